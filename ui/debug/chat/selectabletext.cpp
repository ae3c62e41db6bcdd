#include "ui/debug/chat/selectabletext.h"

#include "lib/client/simulator/settings.h"
#include "ui/kit/label.h"
#include "ui/kit/theme.h"

#include <QDesktopServices>
#include <QHelpEvent>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextList>
#include <QTextTable>
#include <QToolTip>
#include <QtMath>

namespace drawbridge::ui {
namespace {

/// Qt would open an image's name as a local file, so each becomes text before the document is ever laid out.
void sanitizeFragments(QTextDocument& document, int pixels)
{
    struct Span {
        int start;
        int length;
        QTextCharFormat format;
    };
    // They are listed from the end, so that replacing one does not move those that are still to come.
    QList<Span> spans;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto at = block.begin(); !at.atEnd(); ++at)
            spans.prepend({at.fragment().position(), at.fragment().length(), at.fragment().charFormat()});
    }
    QTextCursor cursor(&document);
    for (Span& span : spans) {
        QTextCharFormat& format = span.format;
        cursor.setPosition(span.start);
        cursor.setPosition(span.start + span.length, QTextCursor::KeepAnchor);
        if (format.isImageFormat()) {
            cursor.insertText(SelectableText::tr("[image: %1]").arg(format.toImageFormat().name()), QTextCharFormat());
            continue;
        }
        format.clearProperty(QTextFormat::TextToolTip);
        format.clearForeground();
        if (client::isWebUrl(QUrl(format.anchorHref()))) {
            format.setForeground(color(Color::Accent));
            format.setFontUnderline(true);
        } else {
            format.setAnchor(false);
            format.clearProperty(QTextFormat::AnchorHref);
        }
        if (format.fontFixedPitch() || cursor.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.clearProperty(QTextFormat::FontPointSize);
            format.setFont(monoFont(pixels - 1), QTextCharFormat::FontPropertiesSpecifiedOnly);
        }
        // A heading is told by its weight: a chat has no room for large type.
        format.clearProperty(QTextFormat::FontSizeAdjustment);
        cursor.setCharFormat(format);
    }
}

/// Qt before 6.6 counts every list from 1, also one that goes on after a code block or from the chunk before. The items
/// of such a list become paragraphs that start with their numbers.
void numberLists(QTextDocument& document, const QString& source)
{
    static const QRegularExpression itemStart(R"(^[ \t>]*([0-9]{1,9})[.)]\s)", QRegularExpression::MultilineOption);
    QRegularExpressionMatchIterator written = itemStart.globalMatch(source);
    QHash<const QTextList*, int> firstNumbers;
    QList<std::pair<QTextBlock, int>> misnumbered;
    for (QTextBlock block = document.begin(); block.isValid() && written.hasNext(); block = block.next()) {
        const QTextList* list = block.textList();
        if (list && list->format().style() == QTextListFormat::ListDecimal) {
            const int number = written.next().captured(1).toInt();
            if (!firstNumbers.contains(list))
                firstNumbers.insert(list, number);
            if (firstNumbers[list] != 1)
                misnumbered.append({block, firstNumbers[list] + list->itemNumber(block)});
        } else if (!list && itemStart.match(block.text()).hasMatch()) {
            written.next();
        }
    }
    // Something else looked like an item, so the numbers may be those of other lines.
    if (written.hasNext())
        return;
    const QFontMetricsF metrics(document.defaultFont());
    for (const auto& [block, number] : std::as_const(misnumbered)) {
        const QTextListFormat listFormat = block.textList()->format();
        const QString marker = QString::number(number) + ". ";
        QTextBlockFormat format = block.blockFormat();
        format.setObjectIndex(-1);
        format.setIndent(listFormat.indent());
        format.setTextIndent(-std::min(metrics.horizontalAdvance(marker), document.indentWidth()));
        QTextCursor cursor(block);
        cursor.setBlockFormat(format);
        cursor.insertText(marker, QTextCharFormat());
    }
}

void spaceBlocks(QTextDocument& document, int pixels, bool markdown)
{
    const auto isCode = [](const QTextBlock& block) {
        return block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    };
    const auto isItem = [](const QTextBlock& block) {
        return block.textList() || block.blockFormat().textIndent() < 0;
    };
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        // Otherwise each painting shapes the text again.
        block.layout()->setCacheEnabled(true);
        QTextCursor cursor(block);
        const QTextBlock before = block.previous();
        const bool goesOnWithBefore = (isItem(block) && isItem(before)) || (isCode(block) && isCode(before));
        const bool isFirstOrEmpty = !before.isValid() || block.length() <= 1;
        const bool needsGap = markdown && !isFirstOrEmpty && !cursor.currentTable() && !goesOnWithBefore;
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(needsGap ? pixels * 0.6 : 0);
        format.setBottomMargin(0);
        format.setLineHeight(pixels * 0.25, QTextBlockFormat::LineDistanceHeight);
        format.setNonBreakableLines(false);
        if (isCode(block))
            format.setLeftMargin(pixels);
        cursor.setBlockFormat(format);
    }
}

void drawTableBorders(const QTextDocument& document, int pixels)
{
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (!table)
            continue;
        QTextTableFormat format = table->format();
        format.setBorderCollapse(true);
        format.setBorder(1);
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setBorderBrush(color(Color::Divider));
        format.setCellPadding(pixels * 0.3);
        format.setTopMargin(pixels * 0.6);
        format.setBottomMargin(pixels * 0.6);
        table->setFormat(format);
    }
}

} // namespace

void openWebLink(const QUrl& url)
{
    if (client::isWebUrl(url))
        QDesktopServices::openUrl(url);
}

SelectableText::SelectableText(Color role, const QFont& font, QWidget* parent) : QTextBrowser(parent), m_role(role)
{
    setFont(font);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setLineWrapMode(FixedPixelWidth);
    setOpenLinks(false);
    viewport()->setAutoFillBackground(false);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    connect(this, &QTextBrowser::anchorClicked, &openWebLink);
    connect(&Theme::instance(), &Theme::changed, this, &SelectableText::render);
    render();
}

void SelectableText::showPlain(const QString& text, qsizetype limit)
{
    QString shown = text.left(limit);
    if (text.size() > limit)
        shown += '\n' + tr("… %Ln more character(s) are in the trace.", nullptr, int(text.size() - limit));
    m_markdown = false;
    setSourceText(shown);
}

void SelectableText::showMarkdown(const QString& markdown)
{
    m_markdown = true;
    setSourceText(markdown);
}

void SelectableText::setSourceText(const QString& source)
{
    if (m_source == source)
        return;
    m_source = source;
    render();
}

void SelectableText::render()
{
    QPalette tinted;
    tinted.setColor(QPalette::Text, color(m_role));
    setPalette(tinted);

    auto* fresh = new QTextDocument(this);
    fresh->setUndoRedoEnabled(false);
    // Layout waits until the width is known. Shaping the text is most of the work, and each layout does it anew.
    fresh->setLayoutEnabled(false);
    fresh->setDefaultFont(font());
    fresh->setDefaultTextOption(document()->defaultTextOption());
    fresh->setDocumentMargin(0);
    fresh->setIndentWidth(font().pixelSize() * 1.5);
    if (m_markdown) {
        fresh->setMarkdown(m_source, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
        sanitizeFragments(*fresh, font().pixelSize());
        numberLists(*fresh, m_source);
        drawTableBorders(*fresh, font().pixelSize());
    } else {
        fresh->setPlainText(m_source);
    }
    spaceBlocks(*fresh, font().pixelSize(), m_markdown);
    // Qt deletes only the document that it made itself, so an earlier one of ours is deleted here.
    const std::unique_ptr<QTextDocument> stale(document()->parent() == this ? document() : nullptr);
    setDocument(fresh);

    const auto isLink = [](const QTextFormat& format) { return format.toCharFormat().isAnchor(); };
    setFocusPolicy(std::ranges::any_of(fresh->allFormats(), isLink) ? Qt::StrongFocus : Qt::ClickFocus);
    setAccessibleName(fresh->firstBlock().text().left(80));
    m_measured = {};
    updateGeometry();
}

int SelectableText::heightForWidth(int width) const
{
    if (m_measured.width() != width) {
        // The layout made for measuring is the one that gets painted, unless another width is given in the end.
        const_cast<SelectableText*>(this)->wrapAt(width);
        m_measured = {width, qCeil(document()->size().height())};
    }
    return m_measured.height();
}

void SelectableText::wrapAt(int width)
{
    if (lineWrapColumnOrWidth() != width)
        setLineWrapColumnOrWidth(width);
    document()->setLayoutEnabled(true);
}

void SelectableText::resizeEvent(QResizeEvent* event)
{
    // QTextEdit would lay the text out again for a new width, though it wraps at a fixed one.
    QResizeEvent sameWidth(event->size(), event->size());
    QTextBrowser::resizeEvent(&sameWidth);
}

void SelectableText::paintEvent(QPaintEvent* event)
{
    wrapAt(viewport()->width());
    QTextBrowser::paintEvent(event);
}

QSize SelectableText::sizeHint() const
{
    // Enough of the text to fill any width that a pane has.
    constexpr qsizetype sample = 400;
    return {fontMetrics().size(0, m_source.left(sample)).width() + 2, fontMetrics().height()};
}

bool SelectableText::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QTextBrowser::viewportEvent(event);
    // A link's words may say one thing and its address another.
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString address = anchorAt(help->pos());
    QToolTip::showText(help->globalPos(), address.isEmpty() ? QString() : plainToolTip(address), this);
    return true;
}

void SelectableText::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace drawbridge::ui
