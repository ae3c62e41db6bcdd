#include "approvals/revealedtext.h"

#include "desk/hiddentext.h"
#include "theme/painting.h"
#include "theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QPaintEvent>
#include <QPainter>
#include <QPlainTextEdit>
#include <QtMath>

namespace drawbridge::ui {
namespace {

// Qt lays out a paragraph in one piece, in time that grows faster than its length.
constexpr int longestParagraph = 4000;
// Each change of format is costly, so past this many the escapes are written as plain text.
constexpr qsizetype mostBoxedRuns = 4000;
constexpr double lineSpacing = 1.45;

void insertInParagraphs(QTextCursor& cursor, QStringView text, const QTextCharFormat& format)
{
    while (!text.isEmpty()) {
        qsizetype length = std::min<qsizetype>(text.size(), longestParagraph);
        if (length < text.size() && text[length].isLowSurrogate())
            ++length;
        if (cursor.positionInBlock() >= longestParagraph)
            cursor.insertBlock();
        cursor.insertText(text.first(length).toString(), format);
        text = text.sliced(length);
    }
}

} // namespace

QWidget* makeScrollingText(const QString& text, const QFont& font)
{
    auto* box = new QPlainTextEdit;
    box->setReadOnly(true);
    box->setUndoRedoEnabled(false);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    box->setTabChangesFocus(true);
    box->setFont(font);
    box->setFixedHeight(300);
    box->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QTextOption option = box->document()->defaultTextOption();
    option.setTextDirection(Qt::LeftToRight);
    box->document()->setDefaultTextOption(option);
    QTextCursor cursor(box->document());
    cursor.beginEditBlock();
    insertInParagraphs(cursor, desk::escapeHidden(text), {});
    cursor.endEditBlock();
    box->moveCursor(QTextCursor::Start);
    return box;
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

void RevealedText::fill()
{
    QTextCharFormat ordinary;
    ordinary.setForeground(color(m_role));
    QTextCharFormat code;
    code.setFont(monoFont(textSize::small, QFont::Medium));
    code.setForeground(color(Color::Warning));
    QTextBlockFormat paragraph;
    paragraph.setLayoutDirection(Qt::LeftToRight);
    paragraph.setLineHeight(font().pixelSize() * lineSpacing, QTextBlockFormat::MinimumHeight);

    clear();
    m_boxes.clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.setBlockFormat(paragraph);
    QList<desk::TextRun> runs = desk::splitHidden(m_text);
    if (runs.size() > mostBoxedRuns)
        runs = {{desk::escapeHidden(m_text)}};
    for (const desk::TextRun& run : std::as_const(runs)) {
        if (!run.hidden) {
            insertInParagraphs(cursor, run.text, ordinary);
            continue;
        }
        const QString times = run.count > 1 ? QStringLiteral("×%1").arg(run.count) : QString();
        const QString padded = QChar::Nbsp + desk::codePointName(*run.hidden) + times + QChar::Nbsp;
        insertInParagraphs(cursor, padded, code);
        m_boxes.append({cursor.position() - int(padded.size()), cursor.position()});
    }
    cursor.endEditBlock();
}

QSize RevealedText::sizeHint() const
{
    constexpr int roomForABox = 64;
    return {fontMetrics().size(0, m_text.left(400)).width() + 2 +
                roomForABox * int(std::min<qsizetype>(m_boxes.size(), 9)),
            height()};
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
