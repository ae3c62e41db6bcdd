#include "ui/shell/helpwindow.h"

#include "ui/kit/layouts.h"
#include "ui/kit/surface.h"
#include "ui/kit/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QDir>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace drawbridge::ui {
namespace {

constexpr auto manualFolder = ":/manual";

QString readManualPage(const QString& page)
{
    QFile file(QDir(manualFolder).filePath(page));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    // The pictures are not built in, since the window that they show is open already.
    static const QRegularExpression picture(R"(^!\[.*\)$)", QRegularExpression::MultilineOption);
    return QString::fromUtf8(file.readAll()).remove(picture);
}

/// The name by which a link points at a heading.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w\- ])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

/// Qt sets Markdown with no room between paragraphs or within a table's cells, and never wraps a line of code.
void spaceOut(QTextDocument& document)
{
    for (QTextBlock block = document.begin().next(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        const bool isLineOfCode = format.hasProperty(QTextFormat::BlockCodeLanguage);
        if (isLineOfCode) {
            format.setNonBreakableLines(false);
        } else if (!QTextCursor(block).currentTable()) {
            format.setTopMargin(format.headingLevel() > 0 ? 20 : 8);
            format.setBottomMargin(8);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (!table)
            continue;
        QTextTableFormat format = table->format();
        format.setCellPadding(5);
        format.setCellSpacing(0);
        format.setBorderCollapse(true);
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setBorderBrush(color(Color::Divider));
        format.setTopMargin(8);
        format.setBottomMargin(8);
        table->setFormat(format);
    }
}

} // namespace

HelpWindow::HelpWindow(QWidget* parent) : QDialog(parent), m_pages(new QListWidget), m_text(new QTextBrowser)
{
    setWindowTitle(tr("Manual"));
    m_pages->setAccessibleName(tr("Pages of the manual"));
    m_pages->setFrameShape(QFrame::NoFrame);
    m_pages->setFixedWidth(220);
    m_pages->setWordWrap(true);
    m_pages->setSpacing(2);
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const QString& page : QDir(manualFolder).entryList()) {
        const QString title = readManualPage(page).section('\n', 0, 0).remove("# ");
        auto* item = new QListWidgetItem(title, m_pages);
        item->setData(Qt::UserRole, page);
    }
    m_pages->sortItems();
    m_text->setAccessibleName(windowTitle());
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(20);

    QHBoxLayout* row = rowOf(this, 0);
    row->addWidget(m_pages);
    row->addWidget(makeDivider(Qt::Vertical));
    row->addWidget(m_text, 1);
    resize(1040, 720);

    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            load(item->data(Qt::UserRole).toString());
    });
    connect(m_text, &QTextBrowser::anchorClicked, this, &HelpWindow::follow);
}

void HelpWindow::showPage(const QString& link)
{
    show();
    raise();
    activateWindow();
    const QString page = link.section('#', 0, 0);
    for (int row = 0; row < m_pages->count(); ++row) {
        if (m_pages->item(row)->data(Qt::UserRole) == page)
            m_pages->setCurrentRow(row);
    }
    scrollToHeading(link.section('#', 1));
}

void HelpWindow::load(const QString& page)
{
    m_text->setMarkdown(readManualPage(page));
    spaceOut(*m_text->document());
}

void HelpWindow::follow(const QUrl& link)
{
    if (link.isRelative())
        showPage(link.toString());
    else
        QDesktopServices::openUrl(link);
}

void HelpWindow::scrollToHeading(const QString& anchor)
{
    const QTextDocument& document = *m_text->document();
    // Asking for the size finishes the layout, without which the scroll bar would stop short.
    document.size();
    int top = 0;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor)
            top = int(document.documentLayout()->blockBoundingRect(block).top());
    }
    m_text->verticalScrollBar()->setValue(top);
}

} // namespace drawbridge::ui
