#include "ui/approvals/unreadnotice.h"

#include "ui/approvals/revealedtext.h"
#include "ui/approvals/wording.h"
#include "ui/kit/layouts.h"

#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace drawbridge::ui {
namespace {

/// As tall as what it holds, up to a limit. It can give up its room, so it never pushes the buttons below it.
class FittedScrollArea : public QScrollArea
{
public:
    QSize sizeHint() const override
    {
        constexpr int tallest = 150;
        return {0, std::min(widget()->sizeHint().height(), tallest)};
    }
    QSize minimumSizeHint() const override { return {0, 0}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (watched == widget() && event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::eventFilter(watched, event);
    }
};

} // namespace

UnreadNotice::UnreadNotice(QWidget* parent)
    : Surface(Color::WarningFill, {}, 0, parent),
      m_heading(wrappedLabel({}, Color::Warning, textFont(textSize::reading, QFont::DemiBold))),
      m_scroll(new FittedScrollArea)
{
    auto* content = new Surface(Color::WarningFill);
    m_rows = columnOf(content, 4);
    m_scroll->setWidget(content);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setAccessibleName(tr("New messages from the visitor"));

    QHBoxLayout* top = rowOf(nullptr, 8);
    top->addWidget(new IconLabel("chat", Color::Warning, 16));
    top->addWidget(m_heading, 1);
    QVBoxLayout* column = columnOf(this, 4, {40, 12, 40, 14});
    column->addLayout(top);
    column->addWidget(m_scroll);
    setDividers(Qt::TopEdge);
    hide();
}

void UnreadNotice::present(const Unread& unread, const operators::RequestView& view)
{
    m_heading->setText(view.unreadHeading);
    if (m_messages == unread.messages)
        return;
    m_messages = unread.messages;
    releaseFocus(*this);
    emptyLayout(*m_rows);
    for (const operators::Happening& message : view.unread)
        addMessage(message);
    if (unread.count > m_messages.size())
        m_rows->addWidget(wrappedLabel(tr("The earlier ones are in the conversation."), Color::Secondary, textFont()));
    m_scroll->verticalScrollBar()->setValue(0);
    setVisible(!m_messages.isEmpty());
}

void UnreadNotice::addMessage(const operators::Happening& message)
{
    auto* time = new Label(Wording::moment(message.time, true), Color::Secondary, textFont(textSize::small));
    time->setContentsMargins(0, 4, 0, 0);
    auto* text = new RevealedText(message.text.text, Color::Text, textFont(textSize::reading, QFont::Medium));
    text->setAccessibleName(message.what.words);
    auto* line = new QWidget;
    QHBoxLayout* row = rowOf(line, 12, {24, 0, 0, 0});
    row->addWidget(text, 1, Qt::AlignTop);
    row->addWidget(time, 0, Qt::AlignTop);
    m_rows->addWidget(line);
}

} // namespace drawbridge::ui
