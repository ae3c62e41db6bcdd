#include "ui/debug/inspector/jsonview.h"

#include "ui/kit/label.h"
#include "ui/kit/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QTextBlock>
#include <QToolTip>
#include <algorithm>

namespace drawbridge::ui {
namespace {

constexpr int gutterPadding = 12;
constexpr int textMargin = 8;
constexpr int lineGap = 4;

/// Adds a gap below each line, because QPlainTextEdit ignores a block's line height.
class SpacedLinesLayout : public QPlainTextDocumentLayout
{
public:
    using QPlainTextDocumentLayout::QPlainTextDocumentLayout;

    QRectF blockBoundingRect(const QTextBlock& block) const override
    {
        return QPlainTextDocumentLayout::blockBoundingRect(block).adjusted(0, 0, 0, lineGap);
    }
};

} // namespace

JsonView::JsonView(QWidget* parent) : QPlainTextEdit(parent), m_gutter(new QWidget(this))
{
    setAccessibleName(tr("The frame's text"));
    auto* text = new QTextDocument(this);
    text->setDocumentLayout(new SpacedLinesLayout(text));
    text->setDocumentMargin(textMargin);
    text->setDefaultFont(monoFont());
    setDocument(text);
    setFrameShape(NoFrame);
    setFont(monoFont());
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_gutter->installEventFilter(this);
    layOutGutter();

    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &JsonView::followCursor);
    connect(&Theme::instance(), &Theme::changed, this, &JsonView::recolor);
}

void JsonView::setListing(const lint::Listing& listing)
{
    if (listing.text == m_listing.text) {
        m_listing = listing;
        return;
    }
    // New text moves the cursor. With no listing in place, that cannot be taken for the choice of a step.
    m_listing = {};
    m_step = -1;
    setPlainText(listing.text);
    m_listing = listing;
    layOutGutter();
    recolor();
}

void JsonView::markStep(int index)
{
    m_step = index < m_listing.stepLines.size() ? index : -1;
    if (m_step >= 0 && !isMarked(textCursor().blockNumber()))
        setTextCursor(QTextCursor(document()->findBlockByNumber(m_listing.stepLines[m_step].first)));
    viewport()->update();
    m_gutter->update();
}

bool JsonView::isMarked(int line) const
{
    if (m_step < 0 || m_step >= m_listing.stepLines.size())
        return false;
    const lint::Listing::Lines& marked = m_listing.stepLines[m_step];
    return line >= marked.first && line <= marked.last;
}

void JsonView::followCursor()
{
    const int line = textCursor().blockNumber();
    const auto& steps = m_listing.stepLines;
    const auto found = std::ranges::lower_bound(steps, line, {}, &lint::Listing::Lines::last);
    const bool isInStep = found != steps.end() && found->first <= line;
    if (isInStep && !isMarked(line))
        emit stepChosen(static_cast<int>(found - steps.begin()));
}

void JsonView::recolor()
{
    m_colors.restart();
    m_coloredLines = 0;
    viewport()->update();
}

void JsonView::colorVisibleLines()
{
    if (!m_listing.isJson)
        return;
    // A line's colours depend on the lines above it, so none of those can be skipped.
    const int linesInView = viewport()->height() / fontMetrics().height() + 2;
    const int end = std::min(blockCount(), firstVisibleBlock().blockNumber() + linesInView);
    QTextBlock block = document()->findBlockByNumber(m_coloredLines);
    while (m_coloredLines < end) {
        ++m_coloredLines;
        block.layout()->setFormats(m_colors.nextLine(block.text()));
        block = block.next();
    }
}

void JsonView::layOutGutter()
{
    const int digits = std::max(2, static_cast<int>(QString::number(blockCount()).size()));
    const int width = gutterPadding + digits * fontMetrics().horizontalAdvance(u'0') + textMargin / 2;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, height());
}

void JsonView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    m_gutter->resize(m_gutter->width(), height());
}

void JsonView::forVisibleLines(const std::function<void(int, const QRect&)>& visit) const
{
    QPointF offset = contentOffset();
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && offset.y() < height(); block = block.next()) {
        const qreal lineHeight = blockBoundingRect(block).height();
        visit(block.blockNumber(), QRectF(0, offset.y(), width(), lineHeight).toRect().translated(0, -lineGap / 2));
        offset.ry() += lineHeight;
    }
}

void JsonView::paintEvent(QPaintEvent* event)
{
    colorVisibleLines();
    forVisibleLines([this](int line, const QRect& area) {
        if (isMarked(line))
            QPainter(viewport()).fillRect(area, color(Color::Selection));
    });
    QPlainTextEdit::paintEvent(event);
}

void JsonView::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), color(Color::Base));
    painter.setPen(color(Color::Secondary));
    painter.setFont(font());
    forVisibleLines([&](int line, const QRect& area) {
        if (isMarked(line)) {
            painter.fillRect(area, color(Color::Selection));
            painter.fillRect(QRect(area.topLeft(), QSize(2, area.height())), color(Color::Accent));
        }
        if (!m_listing.text.isEmpty())
            painter.drawText(QRect(0, area.top() + lineGap / 2, m_gutter->width() - textMargin / 2, area.height()),
                             Qt::AlignRight | Qt::AlignTop, QString::number(line + 1));
    });
}

bool JsonView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

bool JsonView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int position = cursorForPosition(help->pos()).position();
    const auto key = std::ranges::find_if(std::as_const(m_listing.keys), [&](const lint::Listing::Key& held) {
        return position >= held.position && position < held.position + held.length;
    });
    const bool isOnKey = key != m_listing.keys.cend();
    QToolTip::showText(help->globalPos(), isOnKey ? plainToolTip(m_listing.notes[key->note].meaning) : QString(), this);
    return true;
}

} // namespace drawbridge::ui
