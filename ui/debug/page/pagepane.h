#pragma once

#include "lib/base/files/filewatch.h"
#include "ui/kit/surface.h"

class QMenu;

namespace drawbridge::page {
class Page;
}

namespace drawbridge::ui {

class Banner;
class PageView;
class ToolButton;

/// The Page pane of the console: a PageView under a header that chooses its file. It loads the page that was open
/// last, or else the built-in checkout, and loads it again whenever it is saved.
class PagePane : public Surface
{
    Q_OBJECT

public:
    /// The page must outlive the pane.
    explicit PagePane(page::Page& page, QWidget* parent = nullptr);

    /// On a mistake the page stays as it is and the pane shows the mistake; the file opens once it is saved mended.
    bool open(const QString& path);
    /// Asks for a file to open.
    void chooseFile();
    /// Of the page on show.
    QString path() const { return m_path; }

    PageView& view() const { return *m_view; }
    /// Goes into the header, before Reset.
    void setFaultsButton(QWidget* button);

private:
    void fillMenu();
    void addFileAction(const QString& path);

    page::Page& m_page;
    PaneHeader* m_header;
    ToolButton* m_chooser;
    ToolButton* m_reset;
    QMenu* m_menu;
    Banner* m_banner;
    PageView* m_view;
    QString m_path;
    /// The file last asked for, which differs from m_path while it has a mistake.
    QString m_watched;
    FileWatch m_watch;
};

} // namespace drawbridge::ui
