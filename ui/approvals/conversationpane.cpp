#include "ui/approvals/conversationpane.h"

#include "lib/model/desk/arguments.h"
#include "lib/model/desk/hiddentext.h"
#include "ui/approvals/revealedtext.h"
#include "ui/approvals/wording.h"
#include "ui/kit/layouts.h"
#include "ui/kit/toolbutton.h"

#include <QScrollArea>
#include <QScrollBar>

namespace drawbridge::ui {

ConversationPane::ConversationPane(operators::OperatorClient& client, QWidget* parent)
    : Surface(Color::Window, {}, 0, parent), m_client(client), m_presenceIcon(new IconLabel("dot")),
      m_presence(new Label({}, Color::Secondary, textFont(textSize::small))),
      m_unverified(new Surface(Color::WarningFill)), m_scroll(new QScrollArea),
      m_stop(new ToolButton({}, tr("Stop turn"), ToolButton::Look::Link))
{
    auto* header = new PaneHeader({}, metric::tallHeaderHeight);
    auto* title = new Label(tr("Conversation so far"), Color::Text, textFont(textSize::reading, QFont::DemiBold));
    title->setElideMode(Qt::ElideRight);
    header->row()->setContentsMargins(16, 0, 16, 0);
    header->row()->setSpacing(4);
    header->row()->addWidget(title, 1);
    header->row()->addWidget(m_presenceIcon);
    header->row()->addWidget(m_presence);

    rowOf(m_unverified, 0, {16, 8, 16, 8})
        ->addWidget(iconNote("warning", tr("Unverified visitor. Anyone can give this name, so do not rely on it."),
                             Color::Warning, textFont(textSize::small)));

    auto* content = new QWidget;
    m_column = columnOf(content, 16, {16, 16, 16, 16});
    m_scroll->setWidget(content);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setAccessibleName(title->text());
    QScrollBar* bar = m_scroll->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, bar, [bar](int, int end) { bar->setValue(end); });

    auto* footer = new Surface(Color::Window);
    footer->setDividers(Qt::TopEdge);
    footer->setMinimumHeight(40);
    QHBoxLayout* note = rowOf(footer, 8, {16, 4, 12, 4});
    note->addWidget(
        iconNote("lock", tr("Read-only. Use Reply to answer the agent."), Color::Secondary, textFont(textSize::small)),
        1, Qt::AlignVCenter);
    note->addWidget(m_stop);
    connect(m_stop, &ToolButton::clicked, this, &ConversationPane::stopRequested);

    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(header);
    column->addWidget(m_unverified);
    column->addWidget(m_scroll, 1);
    column->addWidget(footer);
    connect(&client, &operators::OperatorClient::stateChanged, this, &ConversationPane::reload);
    m_nextBatch.setSingleShot(true);
    m_nextBatch.setInterval(1);
    m_nextBatch.callOnTimeout(this, &ConversationPane::showEarlierLines);
    present(nullptr);
}

void ConversationPane::present(const ShownRequest* shown)
{
    const bool isSameRequest = shown && m_shown && shown->request.key == m_shown->request.key;
    if (!isSameRequest) {
        clear();
        showPresence({});
    }
    // Forgetting the lines makes the pane fill again, this time without the card that says the agent is waiting.
    if (shown && m_shown && shown->ended != m_shown->ended)
        m_lines.reset();
    m_shown = shown ? std::optional(*shown) : std::nullopt;
    m_unverified->setVisible(shown && shown->request.conversation.protocol == Protocol::Widget);
    releaseFocus(*m_stop);
    m_stop->setVisible(shown && !shown->ended);
    reload();
}

void ConversationPane::reload()
{
    if (m_client.state() != operators::OperatorClient::State::Live) {
        showPresence({});
        return;
    }
    // One question at a time, so that running down a long queue does not ask for every conversation on the way.
    if (!m_shown || m_reloading)
        return;
    m_reloading = true;
    const QString asked = m_shown->request.conversation.id;
    const int unread = m_shown->request.unread.count;
    m_client.readConversation(asked, this, [this, asked, unread](const auto& reply) {
        m_reloading = false;
        const bool isUpToDate =
            m_shown && m_shown->request.conversation.id == asked && m_shown->request.unread.count == unread;
        if (isUpToDate)
            takeReply(reply);
        else
            reload();
    });
}

void ConversationPane::takeReply(const Result<operators::ConversationReply, operators::ErrorFrame>& reply)
{
    if (reply) {
        fill(reply->transcript);
        return;
    }
    // Lines that are on show outlast a failure, unless their conversation is gone.
    if (m_column->isEmpty() || reply.error().code == operators::ErrorCode::NotFound) {
        clear();
        m_column->addWidget(iconNote("info", reply.error().message, Color::Secondary, textFont()));
        m_column->addStretch(1);
    }
}

void ConversationPane::fill(const operators::TranscriptTail& transcript)
{
    showPresence(transcript.visitorConnected);
    if (m_lines == transcript.lines)
        return;
    clear();
    m_lines = transcript.lines;
    m_unshown = transcript.lines;
    if (transcript.hasEarlier)
        m_column->addWidget(
            iconNote("more", tr("Earlier messages are not shown."), Color::Secondary, textFont(textSize::small)));
    m_firstLineAt = m_column->count();
    if (!m_shown->ended)
        addWaitingCard();
    m_column->addStretch(1);
    showEarlierLines();
}

void ConversationPane::clear()
{
    m_lines.reset();
    m_unshown.clear();
    emptyLayout(*m_column);
}

void ConversationPane::showEarlierLines()
{
    constexpr qsizetype bulkOfABubble = 800;
    qsizetype room = mostBulk / 2;
    while (room > 0 && !m_unshown.isEmpty()) {
        const operators::TranscriptLine line = m_unshown.takeLast();
        const bool spoken = line.kind == operators::LineKind::Visitor || line.kind == operators::LineKind::Agent;
        m_column->insertWidget(m_firstLineAt, spoken ? makeMessage(line) : makeToolLine(line));
        room -= bulkOfABubble + bulkOf(line.text);
    }
    if (!m_unshown.isEmpty())
        m_nextBatch.start();
}

QWidget* ConversationPane::makeToolLine(const operators::TranscriptLine& line)
{
    const bool done = line.kind == operators::LineKind::ToolSucceeded;
    const QString tool = operators::glimpse(operators::nameInWords(line.text));
    const QString words = done ? tr("%1 · done").arg(tool) : tr("%1 · not done").arg(tool);
    return iconNote(done ? "check" : "close", words, Color::Secondary, textFont(textSize::small),
                    done ? Color::Success : Color::Error);
}

QWidget* ConversationPane::makeMessage(const operators::TranscriptLine& line) const
{
    const bool visitor = line.kind == operators::LineKind::Visitor;
    const ConversationRecord& conversation = m_shown->request.conversation;
    const QString speaker = visitor ? Wording::visitor(conversation) : Wording::agent(conversation);
    auto* caption = new Label(speaker + " · " + Wording::moment(line.time), Color::Secondary,
                              textFont(textSize::small, QFont::Medium));
    caption->setElideMode(Qt::ElideMiddle);
    caption->setAlignment(visitor ? Qt::AlignRight : Qt::AlignLeft);

    auto* text = new RevealedText(line.text.trimmed());
    text->setAccessibleName(speaker);
    auto* bubble = visitor ? new Surface(Color::Selection, {}, metric::cardRadius)
                           : new Surface(Color::Base, Color::Divider, metric::cardRadius);
    rowOf(bubble, 0, {12, 6, 12, 9})->addWidget(text);
    QHBoxLayout* side = rowOf(nullptr, 0, visitor ? QMargins(48, 0, 0, 0) : QMargins(0, 0, 48, 0));
    side->addWidget(bubble);
    side->insertStretch(visitor ? 0 : 1, 0);

    auto* message = new QWidget;
    QVBoxLayout* column = columnOf(message, 6);
    column->addWidget(caption);
    column->addLayout(side);
    return message;
}

void ConversationPane::addWaitingCard()
{
    auto* title =
        new Label(Wording::title(m_shown->request), Color::Text, textFont(textSize::reading, QFont::DemiBold));
    title->setElideMode(Qt::ElideRight);
    QVBoxLayout* words = columnOf(nullptr, 2);
    words->addWidget(title);
    words->addWidget(
        wrappedLabel(tr("The agent is waiting for this decision"), Color::Secondary, textFont(textSize::small)));
    auto* card = new Surface(Color::Base, Color::Accent, metric::cardRadius);
    QHBoxLayout* row = rowOf(card, 10, {13, 12, 12, 12});
    row->addWidget(new IconLabel("pause", Color::Accent, 16));
    row->addLayout(words, 1);
    m_column->addWidget(card);
}

void ConversationPane::showPresence(std::optional<bool> connected)
{
    m_presenceIcon->setVisible(connected.has_value());
    if (!connected.has_value()) {
        m_presence->clear();
    } else if (*connected) {
        m_presenceIcon->setIcon("dot", Color::Success);
        m_presence->setText(tr("Visitor connected"));
    } else {
        m_presenceIcon->setIcon("unplug", Color::Secondary);
        m_presence->setText(tr("Visitor away"));
    }
}

} // namespace drawbridge::ui
