#pragma once

#include "lib/base/core/clock.h"
#include "lib/model/page/page.h"
#include "lib/trace/entries/entry.h"

#include <QSplitter>

namespace drawbridge::host {
class Station;
}

namespace drawbridge::witness {
class BrowserWatch;
}

namespace drawbridge::ui {

class ChatPane;
class FaultsPanel;
class PagePane;
class TracePane;

/// The Debug mode: the page over its chat, beside the trace. It remembers how they share the room.
class DebugScreen : public QSplitter
{
    Q_OBJECT

public:
    /// The station must outlive the screen.
    DebugScreen(host::Station& station, trace::Secrets secrets, QWidget* parent = nullptr);
    ~DebugScreen() override;

    page::Page& page() { return m_page; }
    PagePane& pagePane() const { return *m_pagePane; }
    ChatPane& chat() const { return *m_chat; }
    TracePane& trace() const { return *m_trace; }

    void toggleFaults();
    /// Gives a pane its room again if it, or its column, was dragged shut.
    void unfold(QWidget& pane);
    void resetLayout();
    /// Moves the keyboard to the page, the chat or the trace, whichever comes after the one that has it.
    void focusNextPane();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isShut(QWidget& pane) const;
    void applyWorkspace();
    void openSuggestedPage(const QString& nameOrPath);

    host::Station& m_station;
    Clock m_clock;
    page::Page m_page;
    QSplitter* m_simulator;
    PagePane* m_pagePane;
    ChatPane* m_chat;
    TracePane* m_trace;
    FaultsPanel* m_faults;
    std::unique_ptr<witness::BrowserWatch> m_browserWatch;
};

} // namespace drawbridge::ui
