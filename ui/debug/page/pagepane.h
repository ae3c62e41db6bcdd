#pragma once

#include "lib/base/files/filewatch.h"
#include "lib/client/simulator/browserpage.h"
#include "lib/client/simulator/simulatedpage.h"
#include "ui/kit/surface.h"

class QMenu;
class QStackedLayout;

namespace drawbridge::ui {

class Banner;
class BrowserView;
class FramedPage;
class PageView;
class ToolButton;

/// The Page pane of the console: the simulated page or a real one, under a header that chooses it. It starts with the
/// page file that was open last, or else the built-in checkout, and loads a file again whenever it is saved.
class PagePane : public Surface
{
    Q_OBJECT

public:
    /// The simulated page must outlive the pane.
    explicit PagePane(page::Page& page, QWidget* parent = nullptr);
    ~PagePane() override;

    /// Opens a page file, or the address of a real page. On a mistake the page stays as it is and the pane shows the
    /// mistake; a file opens once it is saved mended.
    bool open(const QString& pathOrAddress);
    /// Asks for a file to open.
    void chooseFile();
    /// Of the simulated page, whether or not it is on show.
    QString path() const { return m_path; }
    /// Puts the simulated page back as its file describes it, or opens a real one in a new browser.
    void reset();

    /// The one that is on show.
    client::BridgedPage& page();
    FramedPage& view() const;
    /// Its browser runs only while it is on show.
    client::BrowserPage& realPage() { return m_real; }
    /// Goes into the header, before Reset.
    void setFaultsButton(QWidget* button);

signals:
    /// The pane has changed from the simulated page to a real one, or back.
    void pageSwitched();
    /// As PageFrame's, for whichever is on show.
    void picked(const QString& target, const drawbridge::widget::Element& element);
    void pickingChanged(bool picking);

private:
    bool isReal() const;
    void adopt(FramedPage* frame);
    void switchTo(FramedPage* frame);
    void showHeader();
    bool openFile(const QString& path);
    void openAddress(const QUrl& url);
    void enterAddress(const QString& typed);
    void changePageUrlOnly(const QUrl& url);
    void showMistake(const QString& text);
    void showNote(const QString& text);
    void showOffer(const QString& text, const QString& button, std::function<void()> action);
    void offerPopUp(const QString& address);
    void fillMenu();
    void addPageAction(const QString& page);
    void savePageFile();

    page::Page& m_page;
    client::SimulatedPage m_simulated{m_page};
    Clock m_clock;
    client::BrowserPage m_real{m_clock};
    PaneHeader* m_header;
    ToolButton* m_chooser;
    ToolButton* m_ids;
    ToolButton* m_reset;
    QMenu* m_menu;
    Banner* m_banner;
    QStackedLayout* m_views;
    PageView* m_simulatedView;
    /// Made when it is first needed.
    BrowserView* m_realView = nullptr;
    QString m_path;
    /// The address that was last opened, which Reset returns to.
    QUrl m_address;
    /// The file last asked for, which differs from m_path while it has a mistake.
    QString m_watched;
    /// That file has a mistake, and no real page has been opened since.
    bool m_awaitsMending = false;
    FileWatch m_watch;
};

} // namespace drawbridge::ui
