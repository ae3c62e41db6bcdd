#pragma once

#include "lib/client/browser/devtools.h"

#include <QSize>
#include <QUrl>

namespace drawbridge::browser {

class Process;

/// The one tab of a browser that is started when an address is first opened. It knows whether the browser lives and
/// where the tab is. Every other job is a class of its own that listens to devTools(), and switches on what it needs
/// each time that attached() is emitted. It lives in the thread of its clock, which must outlive it.
class Tab : public QObject
{
    Q_OBJECT
public:
    enum class State { Closed, Starting, Running, Failed };

    /// A server that sends nothing of a page for this long is given up.
    static constexpr Millis loadingPatience{30'000};
    static constexpr QSize defaultViewport{800, 600};

    explicit Tab(Clock& clock);
    ~Tab() override;

    /// For the next start; see findProgram().
    void setProgram(const QString& program) { m_program = program; }
    /// In CSS pixels. Pictures keep the pixel ratio that the browser was started with.
    void setViewport(QSize size, double pixelRatio);
    QSize viewport() const { return m_viewport; }

    /// Starts the browser first, unless it runs.
    void open(const QUrl& address);
    /// Starts a new browser, with nothing stored, at the present address.
    void restart();
    void close();
    /// Also starts a browser that has failed.
    void reload();
    void goBack() { goBy(-1); }
    void goForward() { goBy(1); }
    bool canGoBack() const { return m_canGoBack; }
    bool canGoForward() const { return m_canGoForward; }

    State state() const { return m_state; }
    /// Why the browser has failed, or else why the page did not load. Empty when there is a page.
    QString problem() const { return m_problem; }
    QString url() const { return m_url; }
    /// True from when another document is asked for until it arrives, or turns out not to come.
    bool isNavigating() const { return m_navigation.isActive(); }
    /// Also the id of the tab's top frame.
    QString id() const { return m_id; }

    /// While a JavaScript dialog is open, the page's silence is no hang.
    void setDialogOpen(bool open);
    bool isDialogOpen() const { return m_isDialogOpen; }

    DevTools& devTools() { return m_devTools; }
    Clock& clock() const { return m_clock; }

signals:
    /// A new browser is ready for commands, and has loaded nothing yet.
    void attached();
    /// Anything that the getters above tell may have changed.
    void changed();
    void resized();
    /// The top document is gone: another has come, or the browser has ended.
    void documentLeft();

private:
    void followNavigation();
    void start();
    void attach(const QString& targetId);
    void prepare();
    void applyViewport();
    void navigate();
    void requestPage();
    void stopLoading();
    void goBy(int steps);
    void beginNavigation();
    void endNavigation();
    void arriveAt(const QString& url);
    /// Emits changed(), and tells the watchdog whether the page now has a reason to be silent.
    void announce();
    void end(State state, const QString& problem);

    Clock& m_clock;
    DevTools m_devTools;
    std::unique_ptr<Process> m_process;
    /// The context of this class's own commands, so that one browser's replies are never taken for the next one's.
    std::unique_ptr<QObject> m_run;
    QString m_program;
    QSize m_viewport = defaultViewport;
    double m_pixelRatio = 1;
    State m_state = State::Closed;
    QString m_problem;
    QString m_id;
    QString m_url;
    bool m_canGoBack = false;
    bool m_canGoForward = false;
    /// The context of our own latest request for a page, until the browser has answered it.
    std::unique_ptr<QObject> m_pageRequest;
    /// The same for our order to stop loading.
    std::unique_ptr<QObject> m_stopRequest;
    /// Runs while another document is expected.
    Timer m_navigation;
    bool m_isDialogOpen = false;
};

} // namespace drawbridge::browser
