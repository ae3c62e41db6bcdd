#include "ui/approvals/conversationpane.h"

#include "ui/approvals/customercard.h"
#include "ui/approvals/revealedtext.h"
#include "ui/approvals/visitorcomposer.h"
#include "ui/approvals/wording.h"
#include "ui/kit/layouts.h"

#include <QScrollArea>
#include <QScrollBar>

namespace drawbridge::ui {
namespace {

/// How much has been said while the request waited.
qsizetype newsOf(const operators::Request& request)
{
    return request.unread.count + request.notes.size();
}

Surface* makeBubble(operators::LineKind speaker)
{
    if (speaker == operators::LineKind::Visitor)
        return new Surface(Color::Selection, {}, metric::cardRadius);
    const Color border = speaker == operators::LineKind::Operator ? Color::Accent : Color::Divider;
    return new Surface(Color::Base, border, metric::cardRadius);
}

} // namespace

ConversationPane::ConversationPane(operators::OperatorClient& client, QWidget* parent)
    : Surface(Color::Window, {}, 0, parent), m_client(client), m_presenceIcon(new IconLabel("dot")),
      m_presence(new Label({}, Color::Secondary, textFont(textSize::small))), m_customer(new CustomerCard),
      m_scroll(new QScrollArea), m_composer(new VisitorComposer(client))
{
    auto* header = new PaneHeader({}, metric::tallHeaderHeight);
    auto* title = new Label(tr("Conversation so far"), Color::Text, textFont(textSize::reading, QFont::DemiBold));
    title->setElideMode(Qt::ElideRight);
    header->row()->setContentsMargins(16, 0, 16, 0);
    header->row()->setSpacing(4);
    header->row()->addWidget(title, 1);
    header->row()->addWidget(m_presenceIcon);
    header->row()->addWidget(m_presence);

    auto* content = new QWidget;
    m_column = columnOf(content, 16, {16, 16, 16, 16});
    m_scroll->setWidget(content);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setAccessibleName(title->text());
    QScrollBar* bar = m_scroll->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, bar, [bar](int, int end) { bar->setValue(end); });

    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(header);
    column->addWidget(m_customer);
    column->addWidget(m_scroll, 1);
    column->addWidget(m_composer);
    connect(m_composer, &VisitorComposer::stopRequested, this, &ConversationPane::stopRequested);
    connect(m_composer, &VisitorComposer::focusReleased, this, &ConversationPane::focusReleased);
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
    m_customer->present(shown ? std::optional(operators::customerView(shown->request)) : std::nullopt);
    m_composer->present(shown);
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
    const qsizetype news = newsOf(m_shown->request);
    m_client.readConversation(asked, this, [this, asked, news](const auto& reply) {
        m_reloading = false;
        const bool isUpToDate =
            m_shown && m_shown->request.conversation.id == asked && newsOf(m_shown->request) == news;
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
    qsizetype room = operators::mostBulk / 2;
    while (room > 0 && !m_unshown.isEmpty()) {
        const operators::TranscriptLine line = m_unshown.takeLast();
        const bool isOfATool =
            line.kind == operators::LineKind::ToolSucceeded || line.kind == operators::LineKind::ToolFailed;
        m_column->insertWidget(m_firstLineAt, isOfATool ? makeToolLine(line) : makeMessage(line));
        room -= bulkOfABubble + operators::bulkOf(line.text);
    }
    if (!m_unshown.isEmpty())
        m_nextBatch.start();
}

QWidget* ConversationPane::makeToolLine(const operators::TranscriptLine& line)
{
    const operators::Status status = operators::toolLineInWords(line);
    return iconNote(status.icon, status.words, Color::Secondary, textFont(textSize::small), colorOf(status.tone));
}

QWidget* ConversationPane::makeMessage(const operators::TranscriptLine& line) const
{
    const bool visitor = line.kind == operators::LineKind::Visitor;
    const QString speaker = operators::speakerOf(line, m_shown->request);
    auto* caption = new Label(speaker + " · " + Wording::moment(line.time), Color::Secondary,
                              textFont(textSize::small, QFont::Medium));
    caption->setElideMode(Qt::ElideMiddle);
    caption->setAlignment(visitor ? Qt::AlignRight : Qt::AlignLeft);

    auto* text = new RevealedText(line.text.trimmed());
    text->setAccessibleName(speaker);
    Surface* bubble = makeBubble(line.kind);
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
        new Label(operators::titleOf(m_shown->request), Color::Text, textFont(textSize::reading, QFont::DemiBold));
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
