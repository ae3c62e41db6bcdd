#include "ui/approvals/longtext.h"

#include "lib/base/text/characters.h"
#include "lib/model/desk/valuesview.h"
#include "ui/approvals/revealedtext.h"
#include "ui/kit/layouts.h"
#include "ui/kit/surface.h"
#include "ui/kit/toolbutton.h"

#include <QScrollBar>

namespace drawbridge::ui {
namespace {

constexpr int longTextHeight = 300;
constexpr int partBarHeight = 32;
/// About as much as the box shows. Qt lays out only the paragraphs in view, but each of those whole.
constexpr qsizetype longestBoxParagraph = 1500;

} // namespace

LongText::LongText(QString text, const QFont& font, QWidget* parent)
    : QPlainTextEdit(parent), m_text(std::move(text)),
      m_partCount(std::max<qsizetype>((m_text.size() + partLength - 1) / partLength, 1)),
      m_bar(new Surface(Color::Window, {}, 0, this)),
      m_place(new Label({}, Color::Text, textFont(textSize::body, QFont::Medium))),
      m_previous(new ToolButton("arrow-left", tr("Previous part"), ToolButton::Look::IconOnly)),
      m_next(new ToolButton("arrow-right", tr("Next part"), ToolButton::Look::IconOnly))
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setFont(withoutLigatures(font));
    setFixedHeight(longTextHeight);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QTextOption option = document()->defaultTextOption();
    option.setTextDirection(Qt::LeftToRight);
    document()->setDefaultTextOption(option);

    m_place->setElideMode(Qt::ElideRight);
    QHBoxLayout* row = rowOf(m_bar, 4, {8, 0, 4, 0});
    row->addWidget(m_place, 1);
    row->addWidget(m_previous);
    row->addWidget(m_next);
    m_bar->setVisible(m_partCount > 1);
    setViewportMargins(0, 0, 0, m_partCount > 1 ? partBarHeight : 0);
    for (ToolButton* button : {m_previous, m_next}) {
        connect(button, &ToolButton::clicked, this, [this, button] {
            // A button that is disabled with the focus would hand it on, perhaps to a decision.
            setFocus();
            showPart(m_part + (button == m_next ? 1 : -1));
        });
    }
    showPart(0);
}

QString LongText::advice() const
{
    if (m_partCount == 1)
        return tr("This is very long (characters: %L1). Scroll inside the box to read all of it.").arg(m_text.size());
    return tr("This is very long (characters: %L1). The box shows one part at a time: its arrows lead to the others.")
        .arg(m_text.size());
}

void LongText::showPart(qsizetype part)
{
    if (m_part == part)
        return;
    m_part = part;
    m_place->setText(tr("Part %L1 of %L2").arg(part + 1).arg(m_partCount));
    m_previous->setEnabled(part > 0);
    m_next->setEnabled(part + 1 < m_partCount);
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    const qsizetype from = characterStart(m_text, part * partLength);
    const qsizetype to = characterStart(m_text, (part + 1) * partLength);
    insertInParagraphs(cursor, operators::escapeHidden(m_text, from, to), longestBoxParagraph);
    setTextCursor(QTextCursor(document()));
    cursor.endEditBlock();
}

void LongText::keyPressEvent(QKeyEvent* event)
{
    const QScrollBar* bar = verticalScrollBar();
    const bool isAtTop = bar->value() == 0;
    const bool isAtBottom = bar->value() == bar->maximum();
    if (event->matches(QKeySequence::MoveToNextPage) && isAtBottom && m_next->isEnabled()) {
        showPart(m_part + 1);
        return;
    }
    if (event->matches(QKeySequence::MoveToPreviousPage) && isAtTop && m_previous->isEnabled()) {
        showPart(m_part - 1);
        moveCursor(QTextCursor::End);
        return;
    }
    if (event->matches(QKeySequence::MoveToStartOfDocument))
        showPart(0);
    else if (event->matches(QKeySequence::MoveToEndOfDocument))
        showPart(m_partCount - 1);
    QPlainTextEdit::keyPressEvent(event);
}

void LongText::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    m_bar->setGeometry(
        QRect(viewport()->geometry().bottomLeft() + QPoint(0, 1), QSize(viewport()->width(), partBarHeight)));
}

QWidget* makeTextView(const QString& text, Color role, const QFont& font)
{
    if (operators::bulkOf(text) > operators::mostBulk)
        return new LongText(text, font);
    return new RevealedText(text, role, font);
}

} // namespace drawbridge::ui
