#include "lib/client/simulator/notices.h"

#include "lib/protocol/widget/widget.h"

#include <QCoreApplication>

namespace drawbridge::client {
namespace {

struct Explanation {
    const char* code;
    /// Absent for a code that means the same in both.
    std::optional<Protocol> protocol;
    const char* summary;
    const char* advice;
};

const Explanation explanations[] = {
    {"bad_request",
     {},
     QT_TRANSLATE_NOOP("Notices", "The server could not use that message."),
     QT_TRANSLATE_NOOP("Notices", "It must be a JSON object whose text is not blank and not too long.")},
    {"unauthorized", Protocol::Widget, QT_TRANSLATE_NOOP("Notices", "The server does not know this widget key."),
     QT_TRANSLATE_NOOP("Notices", "Use the key of one of the server’s sites.")},
    {"unauthorized", Protocol::Session, QT_TRANSLATE_NOOP("Notices", "The server did not accept the token."),
     QT_TRANSLATE_NOOP("Notices", "It may have expired, or be signed for another server. Use a new one.")},
    {"forbidden", Protocol::Widget, QT_TRANSLATE_NOOP("Notices", "This origin may not use the widget."),
     QT_TRANSLATE_NOOP("Notices", "Use another origin, or add this one to the site’s origins on the server.")},
    {"forbidden", Protocol::Session, QT_TRANSLATE_NOOP("Notices", "The server does not allow this."),
     QT_TRANSLATE_NOOP("Notices", "Check that it lists this origin, and that this user has the right.")},
    {"no_agent",
     {},
     QT_TRANSLATE_NOOP("Notices", "This widget has no agent."),
     QT_TRANSLATE_NOOP("Notices", "Give it one on the server, or use another widget code.")},
    {"not_found", Protocol::Widget,
     QT_TRANSLATE_NOOP("Notices", "The server does not know this widget, agent or conversation."),
     QT_TRANSLATE_NOOP("Notices", "Check the widget and agent codes, or start a new conversation.")},
    {"not_found", Protocol::Session, QT_TRANSLATE_NOOP("Notices", "The server does not know this agent or session."),
     QT_TRANSLATE_NOOP("Notices", "Check the agent code, or start a new conversation.")},
    {"rate_limited",
     {},
     QT_TRANSLATE_NOOP("Notices", "Too many messages in too short a time."),
     QT_TRANSLATE_NOOP("Notices", "Wait a minute, or a day if the daily limit is spent, and send it again.")},
    {widget::LimitReached::type,
     {},
     QT_TRANSLATE_NOOP("Notices", "The site has used up this month’s messages."),
     QT_TRANSLATE_NOOP("Notices", "Raise its monthly limit on the server, or wait for the next month.")},
    {"widget_off",
     {},
     QT_TRANSLATE_NOOP("Notices", "This widget is switched off."),
     QT_TRANSLATE_NOOP("Notices", "Enable it on the server, or use another widget code.")},
    {"agent_error",
     {},
     QT_TRANSLATE_NOOP("Notices", "The agent failed to answer."),
     QT_TRANSLATE_NOOP("Notices", "Send the message again. The conversation is kept.")},
    {"busy",
     {},
     QT_TRANSLATE_NOOP("Notices", "Too many messages were waiting, so this one did not run."),
     QT_TRANSLATE_NOOP("Notices", "Send it again once the agent has finished.")},
    {"declined",
     {},
     QT_TRANSLATE_NOOP("Notices", "The agent declined to answer."),
     QT_TRANSLATE_NOOP("Notices", "Put it another way, or ask something else.")},
    {"expired",
     {},
     QT_TRANSLATE_NOOP("Notices", "The server no longer has the events that were missed."),
     QT_TRANSLATE_NOOP("Notices", "The conversation itself is kept, so you can go on with a new message.")},
    {"already_decided",
     {},
     QT_TRANSLATE_NOOP("Notices", "That request has already ended."),
     QT_TRANSLATE_NOOP("Notices", "The first decision stands. There is nothing more to do.")},
    {"interrupted",
     {},
     QT_TRANSLATE_NOOP("Notices", "The server stopped in the middle of this answer."),
     QT_TRANSLATE_NOOP("Notices", "Send the message again. The conversation is kept.")},
    {"unavailable",
     {},
     QT_TRANSLATE_NOOP("Notices", "The server cannot keep messages just now."),
     QT_TRANSLATE_NOOP("Notices", "Look at its log, and send the message again later.")},
};

class Notices
{
    Q_DECLARE_TR_FUNCTIONS(Notices)
};

} // namespace

namespace notices {

Notice forError(Protocol protocol, const QString& code, const QString& serverMessage)
{
    for (const Explanation& each : explanations) {
        if (code == QLatin1String(each.code) && each.protocol.value_or(protocol) == protocol)
            return {Notice::Level::Error, Notices::tr(each.summary), Notices::tr(each.advice), code, serverMessage};
    }
    if (code.isEmpty())
        return {Notice::Level::Error, Notices::tr("An error came in place of an answer."), {}, {}, serverMessage};
    return {Notice::Level::Error, Notices::tr("The server reported an error."),
            Notices::tr("Its code is not one of the protocol’s: see that server’s own manual."), code, serverMessage};
}

QString forReason(widget::Reason reason)
{
    using enum widget::Reason;
    switch (reason) {
    case NotFound:
        return Notices::tr("It is not on the page.");
    case Covered:
        return Notices::tr("A dialog covers it.");
    case Disabled:
        return Notices::tr("It is disabled or read-only.");
    case Rejected:
        return Notices::tr("The field would not hold that value.");
    case UnknownOp:
        return Notices::tr("The page does not know that operation.");
    case WrongKind:
        return Notices::tr("That cannot be done to this kind of element.");
    case NoSuchOption:
        return Notices::tr("There is no such option.");
    case Sensitive:
        return Notices::tr("The field is sensitive.");
    case SubmitBlocked:
        return Notices::tr("The submit policy forbids it.");
    case Invalid:
        return Notices::tr("A field of the form is in error.");
    case TooManySteps:
        return Notices::tr("The batch has too many steps.");
    case BadRequest:
        break;
    }
    return Notices::tr("The request is malformed.");
}

Notice turnCut()
{
    return {Notice::Level::Error, Notices::tr("The connection ended before the answer did."),
            Notices::tr("The agent may have done part of the work. Check before you send the message again.")};
}

Notice endMissing()
{
    return {Notice::Level::Error, Notices::tr("The server never sent the end of this answer."),
            Notices::tr("It may be incomplete. The trace shows the frames that came.")};
}

Notice unconfirmed()
{
    return {Notice::Level::Error, Notices::tr("The connection ended before the server confirmed this message."),
            Notices::tr("It may have run all the same, so it was not sent again.")};
}

Notice spoken(Millis firstAudio)
{
    return {Notice::Level::Info, Notices::tr("Spoken: the first audio played after %L1 ms.").arg(firstAudio.count())};
}

Notice stopped()
{
    return {Notice::Level::Info, Notices::tr("The answer was stopped.")};
}

Notice declined()
{
    Notice notice = forError(Protocol::Session, "declined", {});
    notice.code = "refusal";
    return notice;
}

Notice truncated()
{
    return {Notice::Level::Info, Notices::tr("The answer reached the model’s length limit."),
            Notices::tr("Ask the agent to go on.")};
}

Notice undecidable(qsizetype actions, qsizetype limit)
{
    return {
        Notice::Level::Error,
        Notices::tr("An approval request came with %1 actions, and only 1 to %2 can be shown.").arg(actions).arg(limit),
        Notices::tr("Stop the turn, or let the request time out.")};
}

Notice unreadableAction(const QString& json)
{
    return {Notice::Level::Error,
            Notices::tr("The answer came with an action that cannot be offered or carried out."),
            Notices::tr("It has a shape of the server’s own. A dialect can say what its fields mean."),
            {},
            json};
}

Notice tooManyUnsent(qsizetype limit)
{
    return {Notice::Level::Error, Notices::tr("%1 messages are waiting to be sent, which is the limit.").arg(limit),
            Notices::tr("Wait for the connection, or start a new conversation.")};
}

} // namespace notices
} // namespace drawbridge::client
