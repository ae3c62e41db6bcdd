#include "ui/approvals/revealedtext.h"

#include "lib/base/text/characters.h"
#include "lib/model/desk/hiddentext.h"
#include "ui/kit/painting.h"
#include "ui/kit/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QPaintEvent>
#include <QPainter>
#include <QtMath>

namespace drawbridge::ui {
namespace {

// Qt lays out a paragraph in one piece, in time that grows faster than its length.
constexpr int longestParagraph = 10'000;
constexpr double lineSpacing = 1.45;

/// The start of a text that goes into the current paragraph.
struct TextPiece {
    qsizetype length = 0;
    /// The line goes on, so it must be broken here.
    bool needsBreak = false;
};

TextPiece nextPiece(QStringView text, qsizetype room)
{
    const QStringView fitting = text.first(characterStart(text, room));
    const qsizetype linesEnd = fitting.lastIndexOf(u'\n') + 1;
    if (linesEnd > 0)
        return {linesEnd, false};
    if (fitting.size() == text.size())
        return {text.size(), false};
    if (text[fitting.size()] == u'\n')
        return {fitting.size() + 1, false};
    // The break goes after a space where one is near, so that no word is cut.
    const qsizetype wordsEnd = fitting.lastIndexOf(u' ') + 1;
    return {wordsEnd > fitting.size() / 2 ? wordsEnd : fitting.size(), true};
}

} // namespace

void insertInParagraphs(QTextCursor& cursor, QStringView text, qsizetype longest, const QTextCharFormat& format)
{
    while (!text.isEmpty()) {
        const TextPiece piece = nextPiece(text, std::max<qsizetype>(longest - cursor.positionInBlock(), 0));
        cursor.insertText(text.first(piece.length).toString(), format);
        if (piece.needsBreak)
            cursor.insertBlock();
        text = text.sliced(piece.length);
    }
}

QFont withoutLigatures(QFont font)
{
    font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::PreferNoShaping));
    return font;
}

RevealedText::RevealedText(const QString& text, Color role, const QFont& font, QWidget* parent)
    : QTextEdit(parent), m_role(role)
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(NoFrame);
    setFont(font);
    setFocusPolicy(Qt::ClickFocus);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(0);

    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](const QSizeF& size) { setFixedHeight(qCeil(size.height())); });
    connect(&Theme::instance(), &Theme::changed, this, &RevealedText::fill);
    reveal(text);
}

void RevealedText::reveal(const QString& text)
{
    m_text = text;
    fill();
    updateGeometry();
}

void RevealedText::alignRight()
{
    m_side = Qt::AlignRight;
    fill();
}

void RevealedText::fill()
{
    QTextCharFormat ordinary;
    ordinary.setForeground(color(m_role));
    QTextCharFormat code;
    code.setFont(monoFont(textSize::small, QFont::Medium));
    code.setForeground(color(Color::Warning));
    QTextBlockFormat paragraph;
    paragraph.setLayoutDirection(Qt::LeftToRight);
    paragraph.setAlignment(m_side);
    paragraph.setLineHeight(font().pixelSize() * lineSpacing, QTextBlockFormat::MinimumHeight);

    clear();
    m_boxes.clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.setBlockFormat(paragraph);
    for (const operators::TextRun& run : operators::runsToDraw(m_text)) {
        if (!run.hidden) {
            insertInParagraphs(cursor, run.text, longestParagraph, ordinary);
            continue;
        }
        const QString padded = QChar::Nbsp + operators::boxWords(run) + QChar::Nbsp;
        if (cursor.positionInBlock() >= longestParagraph)
            cursor.insertBlock();
        cursor.insertText(padded, code);
        m_boxes.append({cursor.position() - int(padded.size()), cursor.position()});
    }
    cursor.endEditBlock();
}

QSize RevealedText::sizeHint() const
{
    constexpr int roomForABox = 64;
    // Only the start is measured: more than that is wider than any pane, and wraps.
    const int textWidth = fontMetrics().size(0, m_text.left(400)).width() + 2;
    const int boxes = int(std::min<qsizetype>(m_boxes.size(), 9));
    return {textWidth + roomForABox * boxes, height()};
}

QSize RevealedText::minimumSizeHint() const
{
    return {8, height()};
}

QRect RevealedText::caretAt(int position) const
{
    QTextCursor cursor(document());
    cursor.setPosition(position);
    return cursorRect(cursor);
}

void RevealedText::paintEvent(QPaintEvent* event)
{
    if (!m_boxes.isEmpty()) {
        const int first = cursorForPosition({0, event->rect().top()}).position();
        const int last = cursorForPosition({width(), event->rect().bottom()}).position();
        QPainter painter(viewport());
        for (auto box = std::ranges::lower_bound(m_boxes, first, {}, &Box::end);
             box != m_boxes.end() && box->start <= last; ++box) {
            const QRect from = caretAt(box->start);
            const QRect to = caretAt(box->end);
            const int right = to.top() == from.top() ? to.left() : width();
            paintBox(painter, QRect(from.left() + 2, from.top(), right - from.left() - 4, from.height()),
                     color(Color::Base), color(Color::Warning), metric::badgeRadius);
        }
    }
    QTextEdit::paintEvent(event);
}

} // namespace drawbridge::ui
