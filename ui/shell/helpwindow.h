#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace drawbridge::ui {

/// The manual, which is built into the program: its pages in a list, beside the one that is read. It is not modal.
class HelpWindow : public QDialog
{
    Q_OBJECT

public:
    explicit HelpWindow(QWidget* parent = nullptr);

    /// `link` is as the manual's pages write theirs: "console.md", "console.md#the-window" or "#the-window".
    void showPage(const QString& link);

private:
    void load(const QString& page);
    void follow(const QUrl& link);
    void scrollToHeading(const QString& anchor);

    QListWidget* m_pages;
    QTextBrowser* m_text;
};

} // namespace drawbridge::ui
