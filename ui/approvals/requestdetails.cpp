#include "ui/approvals/requestdetails.h"

#include "lib/model/desk/hiddentext.h"
#include "lib/protocol/operators/erasedrecord.h"
#include "ui/approvals/argumentpane.h"
#include "ui/approvals/longtext.h"
#include "ui/approvals/revealedtext.h"
#include "ui/approvals/wording.h"
#include "ui/kit/flowlayout.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace drawbridge::ui {
namespace {

QString whoMayDecide(const operators::Request& request, const QString& operatorName)
{
    const ConversationRecord& conversation = request.conversation;
    const bool session = conversation.protocol == Protocol::Session;
    const bool isRelayed = !conversation.otherServer.isEmpty();
    if (isRelayed && request.approver == Approval::Operator)
        return RequestDetails::tr("Only the other server's own operators. You cannot decide it from here.");
    if (isRelayed)
        return RequestDetails::tr("The visitor, or you. The other server takes your decision as the visitor's.");
    if (session && request.approver == Approval::User)
        return RequestDetails::tr("The visitor or any operator, including you. The first decision counts.");
    if (session && conversation.owner == operatorName)
        return RequestDetails::tr("Another operator. You cannot, as this conversation is your own.");
    return RequestDetails::tr("Operators only, including you. The visitor cannot. The first decision counts.");
}

QWidget* smallFact(const QString& name, const QString& value, const QFont& font)
{
    auto* fact = new QWidget;
    auto* shown = new Label(value, Color::Secondary, font);
    shown->setElideMode(Qt::ElideMiddle);
    shown->setMaximumWidth(200);
    QHBoxLayout* row = rowOf(fact, 4, {0, 0, 12, 0});
    row->addWidget(new Label(name, Color::Secondary, textFont(textSize::small)));
    row->addWidget(shown);
    return fact;
}

} // namespace

class RequestDetails::Countdown : public QWidget
{
public:
    Countdown() { setFixedSize(148, 44); }

    operators::Request request;

    void setLeft(Millis left)
    {
        m_left = left;
        setAccessibleName(tr("%1 left").arg(Wording::countdown(left)));
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        constexpr int baseline = 25;
        QPainter painter(this);
        int x = width();
        const auto prepend = [&](const QString& text, const QFont& font, Color role) {
            painter.setFont(font);
            painter.setPen(color(role));
            x -= painter.fontMetrics().horizontalAdvance(text);
            painter.drawText(x, baseline, text);
            x -= 5;
        };
        prepend(RequestDetails::tr("left", "after a countdown"), textFont(textSize::reading), Color::Secondary);
        prepend(Wording::countdown(m_left), textFont(textSize::title, QFont::DemiBold),
                isUrgent(m_left) ? Color::Warning : Color::Text);
        paintTimeBar(painter, QRect(0, height() - 4, width(), 4), request, m_left, Color::Accent);
    }

private:
    Millis m_left{0};
};

RequestDetails::RequestDetails(QWidget* parent)
    : QWidget(parent), m_asker(wrappedLabel({}, Color::Secondary, textFont(textSize::reading))),
      m_title(new RevealedText({}, Color::Text, textFont(textSize::title, QFont::DemiBold))),
      m_countdown(new Countdown), m_description(columnOf(nullptr, 0)), m_arguments(new ArgumentPane),
      m_argumentsRun(new ArgumentPane), m_notes(rowOf(nullptr, 24, {0, 17, 0, 0})), m_facts(new FlowLayout)
{
    m_title->setAccessibleName(tr("Request"));
    m_argumentsRun->setHeading(tr("What it ran with"));
    m_arguments->setContentsMargins(0, 15, 0, 0);

    QVBoxLayout* naming = columnOf(nullptr, 0);
    naming->addWidget(m_asker);
    naming->addWidget(m_title);
    QHBoxLayout* header = rowOf(nullptr, 24);
    header->addLayout(naming, 1);
    header->addWidget(m_countdown, 0, Qt::AlignTop);

    QVBoxLayout* column = columnOf(this, 14, {40, 29, 40, 14});
    column->addLayout(header);
    column->addLayout(m_description);
    column->addWidget(m_arguments);
    column->addWidget(m_argumentsRun);
    column->addLayout(m_notes);
    column->addStretch(1);
    column->addLayout(m_facts);
}

void RequestDetails::present(const ShownRequest& shown, const QString& operatorName)
{
    const operators::Request& request = shown.request;
    const ConversationRecord& conversation = request.conversation;
    const bool erased = operators::isErased(request);
    if (m_key != request.key || erased) {
        m_key = request.key;
        m_title->reveal(Wording::title(request));
        showDescription(request);
        m_arguments->setArguments(request.call.args, request.schema);
        m_arguments->setVisible(!shown.ended || !erased);
        m_countdown->request = request;
    }
    const QString asker = conversation.otherServer.isEmpty()
                              ? Wording::agent(conversation)
                              : tr("An agent on %1").arg(operators::glimpse(conversation.otherServer));
    const QString asking = shown.ended ? tr("%1 asked for permission to") : tr("%1 is asking for permission to");
    m_asker->setText(asking.arg(asker));
    m_arguments->setHeading(shown.ended ? tr("What it asked to use") : tr("What it will use"));
    m_countdown->setVisible(!shown.ended);

    const bool edited = shown.record && shown.record->verdict == Verdict::Edit && !shown.record->argsRun.isNull();
    m_argumentsRun->setVisible(edited);
    if (edited)
        m_argumentsRun->setArguments(shown.record->argsRun, request.schema);

    emptyLayout(*m_notes);
    if (shown.ended) {
        explainEnding(shown);
    } else {
        addNote("shield", tr("Who may decide"), whoMayDecide(request, operatorName));
        addNote("clock", tr("If nobody decides"),
                tr("The request ends at %1 and the tool does not run. History records a time-out.")
                    .arg(Wording::moment(request.expiresAt, true)));
    }

    emptyLayout(*m_facts);
    m_facts->addWidget(smallFact(tr("Tool"), operators::glimpse(request.call.name), monoFont()));
    m_facts->addWidget(smallFact(tr("Request"), request.key, monoFont()));
    m_facts->addWidget(smallFact(tr("Asked at"), Wording::moment(request.askedAt, true), textFont(textSize::small)));
}

void RequestDetails::showDescription(const operators::Request& request)
{
    emptyLayout(*m_description);
    if (request.description.isEmpty() || request.description == request.title)
        return;
    QWidget* text = makeTextView(request.description.trimmed(), Color::Text, textFont(textSize::reading), mostBulk);
    text->setAccessibleName(tr("What it does"));
    m_description->addWidget(text);
}

void RequestDetails::explainEnding(const ShownRequest& shown)
{
    if (!shown.record) {
        addNote("info", tr("What happened"), tr("History shows how it ended."));
        return;
    }
    QString happened = Wording::outcome(*shown.record);
    if (operators::isErased(shown.request))
        happened += u'\n' + tr("Its values were erased with the conversation.");
    addNote("info", tr("What happened"), happened);
    if (shown.record->message)
        addNote("chat", tr("Message to the agent"), *shown.record->message);
}

void RequestDetails::addNote(const QString& iconName, const QString& heading, const QString& text)
{
    auto* note = new QWidget;
    QHBoxLayout* top = rowOf(nullptr, 8);
    top->addWidget(new IconLabel(iconName, Color::Secondary, 16));
    top->addWidget(wrappedLabel(heading, Color::Text, textFont(textSize::reading, QFont::DemiBold)), 1);
    auto* body = makeTextView(text, Color::Secondary, textFont(textSize::reading), mostBulk);
    body->setAccessibleName(heading);
    QVBoxLayout* column = columnOf(note, 5);
    column->addLayout(top);
    column->addWidget(body);
    column->addStretch();
    m_notes->addWidget(note, 1);
}

void RequestDetails::setTimeLeft(Millis left)
{
    m_countdown->setLeft(left);
}

} // namespace drawbridge::ui
