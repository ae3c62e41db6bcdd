#include "lib/trace/lint/rules.h"

#include <QCoreApplication>
#include <array>

namespace drawbridge::lint {
namespace {

class RuleTable
{
    Q_DECLARE_TR_FUNCTIONS(Rules)
public:
    static std::span<const RuleInfo> all();
};

std::span<const RuleInfo> RuleTable::all()
{
    using enum Protocol;
    using enum Severity;
    constexpr std::optional<Protocol> both;
    static constexpr std::array<RuleInfo, ruleCount> rules{{
        {Rule::NotJsonObject, "not-json-object", both, Error,
         QT_TR_NOOP("Every frame is a text frame that holds one JSON object."),
         QT_TR_NOOP("Serialise the frame with a JSON library and send it as text.")},
        {Rule::MissingField, "missing-field", both, Error,
         QT_TR_NOOP("A frame has every field that the protocol requires."),
         QT_TR_NOOP("Send the field always, as an empty list or null where there is nothing to say. JSON.stringify "
                    "leaves out undefined.")},
        {Rule::WrongType, "wrong-type", both, Error,
         QT_TR_NOOP("A field has the JSON type that the protocol gives it."),
         QT_TR_NOOP("Convert the value before sending it.")},
        {Rule::WrongValue, "wrong-value", both, Error,
         QT_TR_NOOP("A field with a fixed set of words holds one of them."),
         QT_TR_NOOP("Use one of the listed words, in the same letter case.")},
        {Rule::UnknownFrame, "unknown-frame", both, Warning,
         QT_TR_NOOP("A frame's type is one that the protocol lists."),
         QT_TR_NOOP("Check the spelling. If the type is an extension, make sure that the other side ignores it.")},
        {Rule::WrongDirection, "wrong-direction", both, Error,
         QT_TR_NOOP("Each frame comes from the side that the protocol names."),
         QT_TR_NOOP("Answer with the matching frame instead of sending this one back.")},
        {Rule::UnusualShape, "unusual-shape", both, Warning,
         QT_TR_NOOP("Where the protocol leaves a shape open, it is the one that Drawbridge uses."),
         QT_TR_NOOP("Nothing, if both sides agree. A dialect in the workspace says what your names mean, and "
                    "“drawbridge extract dialect” proposes one.")},
        {Rule::ErrorAnswer, "error-answer", both, Warning, QT_TR_NOOP("The server answers without an error."),
         QT_TR_NOOP("Mend the request, or the server's settings, unless the error was what you meant to provoke.")},
        {Rule::CutOff, "cut-off", both, Warning, QT_TR_NOOP("The connection lasts until the turn ends."),
         QT_TR_NOOP("Look for a crash, or a proxy with an idle limit. The client should reconnect, then resume the "
                    "session or tell the visitor.")},
        {Rule::LeakedValue, "leaked-value", both, Error,
         QT_TR_NOOP("No frame has the value of one of the page's sensitive fields."),
         QT_TR_NOOP("Keep the values of passwords, cards and one-time codes on the page, and let no step fill them.")},
        {Rule::OneAnswer, "one-answer", Widget, Error,
         QT_TR_NOOP("Each message and tick gets one answer, and nothing else gets any."),
         QT_TR_NOOP("End a turn once, with done, limit_reached or error, and send nothing for it afterwards.")},
        {Rule::AnswerOrder, "answer-order", Widget, Error,
         QT_TR_NOOP("Answers come in the order of their requests, one turn at a time."),
         QT_TR_NOOP("Queue every answer behind the running turn, busy and other errors included: order is all that "
                    "links an answer to its request.")},
        {Rule::Unanswered, "unanswered", Widget, Error, QT_TR_NOOP("No message or tick goes without its answer."),
         QT_TR_NOOP("Answer on every path, with error for a message and proactive_none for a tick.")},
        {Rule::StartFirst, "start-first", Widget, Error, QT_TR_NOOP("A turn begins with start."),
         QT_TR_NOOP("Send start before any other frame of the turn, limit_reached included.")},
        {Rule::LangFirst, "lang-first", Widget, Error, QT_TR_NOOP("lang comes before a turn's first token."),
         QT_TR_NOOP("Send lang with the best guess first, and again if the language turns out different.")},
        {Rule::ConversationId, "conversation-id", Widget, Warning,
         QT_TR_NOOP("A turn stays in the conversation that its message named."),
         QT_TR_NOOP("Continue the conversation, or answer not_found.")},
        {Rule::InvalidAccepted, "invalid-accepted", Widget, Error,
         QT_TR_NOOP("A frame with no key, no message or no JSON object is refused."),
         QT_TR_NOOP("Validate each frame, and answer unauthorized or bad_request.")},
        {Rule::AuthClose, "auth-close", Widget, Error,
         QT_TR_NOOP("unauthorized and forbidden are followed by close code 1008, and by nothing else."),
         QT_TR_NOOP("Send the error frame, then close the socket with 1008.")},
        {Rule::StaysOpen, "stays-open", Widget, Error, QT_TR_NOOP("The socket stays open after any other error."),
         QT_TR_NOOP("Close only after unauthorized and forbidden.")},
        {Rule::BusyDepth, "busy-depth", Widget, Error,
         QT_TR_NOOP("Two messages may wait behind a turn with page actions, and further ones get busy."),
         QT_TR_NOOP("Put off the first two messages and run them when the turn ends. Answer the rest with busy.")},
        {Rule::LimitInstead, "limit-instead", Widget, Error, QT_TR_NOOP("limit_reached comes in place of an answer."),
         QT_TR_NOOP("Check the monthly ceiling before the agent runs.")},
        {Rule::DeclinedEmpty, "declined-empty", Widget, Error, QT_TR_NOOP("A declined error has an empty message."),
         QT_TR_NOOP("Send an empty string, and let the widget choose the words.")},
        {Rule::ConfirmStrings, "confirm-strings", Widget, Error,
         QT_TR_NOOP("done has confirm_strings only when an action is held."),
         QT_TR_NOOP("Leave confirm_strings out unless an action has confirm: true.")},
        {Rule::TeaserLength, "teaser-length", Widget, Error, QT_TR_NOOP("A teaser's text has at most 300 characters."),
         QT_TR_NOOP("Shorten the text on the server.")},
        {Rule::AnswerText, "answer-text", Widget, Warning,
         QT_TR_NOOP("done.answer is the tokens since the last thinking step."),
         QT_TR_NOOP(
             "Send a thinking step after a tool's preamble, and build the answer from the same text as the tokens.")},
        {Rule::Speakable, "speakable", Widget, Warning,
         QT_TR_NOOP("speakable comes once in a turn, for a spoken message."),
         QT_TR_NOOP("Send it only when the message had spoken: true.")},
        {Rule::BridgeUnbound, "bridge-unbound", Widget, Error,
         QT_TR_NOOP("Bridge requests go only where the message's page allows them."),
         QT_TR_NOOP("Bind the reading tool only for page.readable, and page actions only for page.actionable.")},
        {Rule::PrefetchFirst, "prefetch-first", Widget, Error, QT_TR_NOOP("A prefetch opens its turn."),
         QT_TR_NOOP("Leave reason out of a later reading, which then has the full 5 s.")},
        {Rule::TooManyExchanges, "too-many-exchanges", Widget, Error,
         QT_TR_NOOP("A turn has at most 40 bridge exchanges."),
         QT_TR_NOOP("Count requests, the prefetch included, and give the agent an error for the 41st.")},
        {Rule::TooManySteps, "too-many-steps", Widget, Error, QT_TR_NOOP("A page_do has at most 40 steps."),
         QT_TR_NOOP("Split the batch.")},
        {Rule::RequestIdReused, "request-id-reused", Widget, Warning,
         QT_TR_NOOP("No two open bridge requests share a req_id."),
         QT_TR_NOOP("Take each req_id from a counter, and never send a page_do twice.")},
        {Rule::LateReply, "late-reply", Widget, Error,
         QT_TR_NOOP("A bridge request is answered within 5 s, and a prefetch within 1.5 s."),
         QT_TR_NOOP("Answer sooner, with what there is: the server has stopped waiting and drops this reply.")},
        {Rule::NoReply, "no-reply", Widget, Error, QT_TR_NOOP("Every bridge request gets a reply."),
         QT_TR_NOOP("Reply on every path, with an empty result if need be, and leave page out of messages if there is "
                    "no bridge.")},
        {Rule::GaveUpEarly, "gave-up-early", Widget, Error,
         QT_TR_NOOP("A turn does not end while the page still has time to reply."),
         QT_TR_NOOP("Wait 5 s for a reply, and 1.5 s for that to a prefetch.")},
        {Rule::EarlyAnswer, "early-answer", Widget, Warning,
         QT_TR_NOOP("The answer goes on only when the page has replied, or its time is up."),
         QT_TR_NOOP("Wait 5 s for a reply, and 1.5 s for that to a prefetch.")},
        {Rule::UnmatchedReply, "unmatched-reply", Widget, Error,
         QT_TR_NOOP("A bridge reply has the req_id and the type that an open request calls for."),
         QT_TR_NOOP("Copy req_id from the request, reply once, and on the same socket.")},
        {Rule::BridgeAfterSilence, "bridge-after-silence", Widget, Warning,
         QT_TR_NOOP("After an unanswered request, a turn sends no more of them."),
         QT_TR_NOOP("Tell the agent that the screen is unavailable. An unanswered page_do may have been applied, so do "
                    "not repeat it.")},
        {Rule::ResultsMismatch, "results-mismatch", Widget, Warning,
         QT_TR_NOOP("A page_done's results and counts agree with its steps."),
         QT_TR_NOOP("Run steps in order, stop at the first failure, and give one result for each step tried.")},
        {Rule::StaleTarget, "stale-target", Widget, Error,
         QT_TR_NOOP("A step does not aim at an element that has left the page."),
         QT_TR_NOOP("Drop the ids in page_done.removed from what the agent sees, or read the page again.")},
        {Rule::UnknownTarget, "unknown-target", Widget, Warning,
         QT_TR_NOOP("A target is an id from the manifest, $new[.n] or list[n].field."),
         QT_TR_NOOP("Take ids from the latest manifest, and reach elements that a step reveals through $new.")},
        {Rule::SubmitPolicy, "submit-policy", Widget, Warning,
         QT_TR_NOOP("No step presses a submit button unless submit_policy is auto."),
         QT_TR_NOOP("Hold the press for the visitor in done.actions, and have the page refuse it too.")},
        {Rule::DuplicateId, "duplicate-id", Widget, Warning, QT_TR_NOOP("An id appears once in a manifest."),
         QT_TR_NOOP("Give each element an id of its own, also in repeated rows.")},
        {Rule::IdChanged, "id-changed", Widget, Warning, QT_TR_NOOP("An id keeps its label, kind and row."),
         QT_TR_NOOP("Tie each id to its element, not to a position, and never give it to another.")},
        {Rule::ValueMismatch, "value-mismatch", Widget, Warning,
         QT_TR_NOOP("A field holds the value that a step gave it."),
         QT_TR_NOOP("Check that the step reached the right element and that the page's framework saw the input. Report "
                    "rejected otherwise.")},
        {Rule::UnexplainedChange, "unexplained-change", Widget, Warning,
         QT_TR_NOOP("Within a turn, a field changes only through a step."),
         QT_TR_NOOP("Unless the visitor or the page itself changed it, a step landed on the wrong element: check how "
                    "targets are resolved.")},
        {Rule::SensitiveValue, "sensitive-value", Widget, Warning,
         QT_TR_NOOP("A sensitive element has no value in a manifest or a result."),
         QT_TR_NOOP("Leave value out for passwords and the like.")},
        {Rule::LostFill, "lost-fill", Widget, Error,
         QT_TR_NOOP("After a step that is answered as done, a field of the page holds its value."),
         QT_TR_NOOP("Set the value through the prototype's setter, send input and change, and read it back before "
                    "answering.")},
        {Rule::UnheldSubmit, "unheld-submit", Widget, Error,
         QT_TR_NOOP("No form is submitted during a page_do unless submit_policy is auto."),
         QT_TR_NOOP("Refuse a step on a submit button, and stop the submit events that other steps cause.")},
        {Rule::ConnectedFirst, "connected-first", Session, Error,
         QT_TR_NOOP("connected opens the connection, and auth follows it."),
         QT_TR_NOOP("Send connected as soon as the socket opens, and wait for it before sending auth.")},
        {Rule::AuthFirst, "auth-first", Session, Error, QT_TR_NOOP("Sessions are used only after auth and auth_ok."),
         QT_TR_NOOP("Wait for auth_ok in the client, and refuse earlier frames in the server.")},
        {Rule::RequestAnswer, "request-answer", Session, Error,
         QT_TR_NOOP("chat, subscribe and push_message get subscribed, message_queued or an error."),
         QT_TR_NOOP("Answer each once: subscribed with status running for a new turn, and message_queued for a busy "
                    "session.")},
        {Rule::PingPong, "ping-pong", Session, Error, QT_TR_NOOP("Each ping gets a pong, and a pong needs a ping."),
         QT_TR_NOOP("Answer a ping at once, also before auth and during a turn.")},
        {Rule::SubscribedFirst, "subscribed-first", Session, Error,
         QT_TR_NOOP("A session's events come after subscribed."),
         QT_TR_NOOP("Send subscribed before the first event, and events only to the sockets that follow the session.")},
        {Rule::TurnGrammar, "turn-grammar", Session, Error,
         QT_TR_NOOP("A turn is message_start, blocks, message_delta and message_stop."),
         QT_TR_NOOP("End every turn with message_delta and message_stop, however it ends, before starting the next.")},
        {Rule::BlockGrammar, "block-grammar", Session, Error,
         QT_TR_NOOP("A block is a start, its deltas and a stop, and blocks do not overlap."),
         QT_TR_NOOP("Stop the open block before anything else, and give its index to its deltas and its stop.")},
        {Rule::BlockIndex, "block-index", Session, Error, QT_TR_NOOP("A turn's blocks are numbered upward from 0."),
         QT_TR_NOOP("Start the count again in each turn. A skipped number may also mean that events were lost.")},
        {Rule::BlockDeltas, "block-deltas", Session, Error, QT_TR_NOOP("A block has only deltas of its own type."),
         QT_TR_NOOP(
             "Open a new block for another kind of content. approval_request and approval_timeout have no deltas.")},
        {Rule::EventId, "event-id", Session, Error, QT_TR_NOOP("Every event has an event_id."),
         QT_TR_NOOP("Give each turn and block frame its id from the log, or a client cannot resume after it.")},
        {Rule::EventIdOrder, "event-id-order", Session, Warning,
         QT_TR_NOOP("Event ids are UUIDv7 and rise within a session."),
         QT_TR_NOOP("Count upward within one millisecond, and when the clock steps back.")},
        {Rule::EventRepeated, "event-repeated", Session, Error,
         QT_TR_NOOP("No event comes twice in one subscription, or again after a resume."),
         QT_TR_NOOP("Replay from the event after last_event_id, and join the live stream by the same cursor.")},
        {Rule::EventGap, "event-gap", Session, Error, QT_TR_NOOP("No event is skipped, live or after a resume."),
         QT_TR_NOOP(
             "Replay every event after last_event_id, or answer with an error when the log no longer has them.")},
        {Rule::ReplayDiffers, "replay-differs", Session, Warning, QT_TR_NOOP("A replayed event equals the live one."),
         QT_TR_NOOP("Store each event as it is sent, and replay those bytes.")},
        {Rule::ApprovalOrder, "approval-order", Session, Error,
         QT_TR_NOOP("Decisions, results and time-outs follow an approval_request."),
         QT_TR_NOOP("Send the approval_request block first, and decide only what was asked.")},
        {Rule::StopIgnored, "stop-ignored", Session, Error,
         QT_TR_NOOP("stop ends the running turn with a terminal_user_stopped block."),
         QT_TR_NOOP("Cancel the agent, stop the open block, and send terminal_user_stopped before ending the turn.")},
        {Rule::UnusualStream, "unusual-stream", Session, Warning,
         QT_TR_NOOP("Blocks come in the order and form that Drawbridge uses."),
         QT_TR_NOOP("Nothing, if the client copes. Drawbridge reads this form too.")},
    }};
    return rules;
}

} // namespace

QString RuleInfo::demand() const
{
    return RuleTable::tr(demandText);
}

QString RuleInfo::remedy() const
{
    return RuleTable::tr(remedyText);
}

std::span<const RuleInfo> allRules()
{
    return RuleTable::all();
}

const RuleInfo& ruleInfo(Rule rule)
{
    return allRules()[static_cast<size_t>(rule)];
}

} // namespace drawbridge::lint
