#include "lib/trace/lint/fieldbuilder.h"

namespace drawbridge::lint {

FieldSpec FieldTable::decisionsField()
{
    using namespace kinds;
    return should("decisions", list, QT_TR_NOOP("One decision for each requested action."))
        .of({
            should("type", string, QT_TR_NOOP("What was decided."))
                .oneOf({
                    {"approve", QT_TR_NOOP("The tool runs with the arguments shown.")},
                    {"edit",
                     QT_TR_NOOP("The tool runs with other arguments."),
                     {should("args", object, QT_TR_NOOP("The tool's arguments."))}},
                    {"reject",
                     QT_TR_NOOP("The tool does not run."),
                     {might("message", string, QT_TR_NOOP("Words for the agent."))}},
                    {"respond",
                     QT_TR_NOOP("The tool does not run, and the message is its result."),
                     {should("message", string, QT_TR_NOOP("Words for the agent."))}},
                }),
        });
}

std::vector<WordSpec> FieldTable::blockTypes()
{
    using namespace kinds;
    const Text opening = QT_TR_NOOP("Empty: the text comes in deltas.");
    const FieldSpec key = should("approval_key", string, QT_TR_NOOP("Names the approval request."));
    const FieldSpec call = should("tool_use_id", string, QT_TR_NOOP("The id of the tool call."));
    const FieldSpec name = should("name", string, QT_TR_NOOP("The tool's name."));
    return {
        {"text", QT_TR_NOOP("The answer, as text."), {might("text", string, opening, "''")}},
        {"thinking", QT_TR_NOOP("The model's reasoning."), {might("thinking", string, opening)}},
        {"tool_use",
         QT_TR_NOOP("The agent calls a tool."),
         {
             should("id", string, QT_TR_NOOP("The id of the tool call.")),
             name,
             might("input", any, QT_TR_NOOP("The tool's arguments.")),
             might("tool_content_message", string, QT_TR_NOOP("A label for people.")),
         }},
        {"tool_result",
         QT_TR_NOOP("What a tool gave back."),
         {
             call,
             might("tool_name", string, QT_TR_NOOP("The tool's name.")),
             might("status", string, QT_TR_NOOP("Whether the tool succeeded.")).oneOf({{"success"}, {"error"}}),
             might("content", any, QT_TR_NOOP("The result, from a server that sends it whole.")),
         }},
        {"file_processing",
         QT_TR_NOOP("An attachment is being read."),
         {might("url", string, QT_TR_NOOP("The attachment's address."))}},
        {"approval_request",
         QT_TR_NOOP("A tool call waits for a person's decision."),
         {
             key,
             should("actions", list, QT_TR_NOOP("The calls to decide."))
                 .of({
                     call,
                     name,
                     might("args", any, QT_TR_NOOP("The tool's arguments.")),
                     might("description", string, QT_TR_NOOP("A label for people.")),
                 }),
             might("review_configs", list, QT_TR_NOOP("How each call is reviewed."))
                 .of({
                     might("require_approval", boolean, QT_TR_NOOP("The call needs a decision.")),
                     might("timeout", number, QT_TR_NOOP("Seconds until the request lapses.")),
                 }),
             might("approver", string, QT_TR_NOOP("Who may decide: user, or only an operator.")),
             might("expires_at", string, QT_TR_NOOP("When the request lapses.")),
         }},
        {"approval_result",
         QT_TR_NOOP("A person has decided."),
         {key, might("decided_by", string, QT_TR_NOOP("Who decided."))}},
        {"approval_timeout", QT_TR_NOOP("Nobody decided in time, so the tool does not run."), {key}},
        {"terminal_user_stopped", QT_TR_NOOP("The user stopped the turn.")},
        {"terminal_error", QT_TR_NOOP("The agent failed, and the turn ends.")},
    };
}

std::vector<WordSpec> FieldTable::deltaTypes()
{
    using namespace kinds;
    const Text append = QT_TR_NOOP("Text to append.");
    return {
        {"text_delta", QT_TR_NOOP("A piece of the answer."), {should("text", string, append, "'Hello '")}},
        {"thinking_delta", QT_TR_NOOP("A piece of the reasoning."), {should("thinking", string, append)}},
        {"input_json_delta", QT_TR_NOOP("A piece of the tool's arguments."), {should("partial_json", string, append)}},
        {"tool_result_delta", QT_TR_NOOP("A piece of the tool's result."), {should("content", string, append)}},
        {"status",
         QT_TR_NOOP("News of the attachment."),
         {
             should("status", string, QT_TR_NOOP("How far the reading has come."))
                 .oneOf({{"processing"}, {"completed"}, {"failed"}}),
             might("reason", string, QT_TR_NOOP("Why it failed.")),
         }},
        {"decisions", QT_TR_NOOP("What was decided."), {decisionsField()}},
        {"terminal_user_stopped", QT_TR_NOOP("The user stopped the turn.")},
        {"terminal_error",
         QT_TR_NOOP("The agent failed, and the turn ends."),
         {
             might("code", string, QT_TR_NOOP("What went wrong.")),
             might("message", string, QT_TR_NOOP("Details, in words.")),
         }},
    };
}

std::vector<FrameSpec> FieldTable::eventFrames()
{
    using namespace kinds;
    const auto event = [](FrameType type, Text meaning, Fields fields) {
        fields.push_back(might("session_id", string, QT_TR_NOOP("The session that this belongs to."), "'session_1'"));
        fields.push_back(might("message_id", string, QT_TR_NOOP("The turn that this belongs to."), "'msg_1'"));
        fields.push_back(may("event_id", string,
                             QT_TR_NOOP("A UUIDv7. A client resumes after the last one that it received."),
                             "'01900000-0000-7000-8000-000000000001'"));
        return FrameSpec{type, TracedProtocol::Session, Sender::Server, meaning, std::move(fields)};
    };
    const FieldSpec index = must("index", number, QT_TR_NOOP("The block's number in its turn, from 0."), "0");
    return {
        event(FrameType::MessageStart, QT_TR_NOOP("A turn begins."),
              {
                  might("timestamp", number, QT_TR_NOOP("Unix seconds."), "1800000000"),
                  might("display_mode", string, QT_TR_NOOP("How the client should show the turn."), "'agent'"),
              }),
        event(FrameType::BlockStart, QT_TR_NOOP("A block of content begins."),
              {
                  index,
                  must("content_block", object, QT_TR_NOOP("The block."))
                      .of({must("type", string, QT_TR_NOOP("What the block holds.")).ourType().oneOf(blockTypes())}),
              }),
        event(FrameType::BlockDelta, QT_TR_NOOP("A piece of the open block."),
              {
                  index,
                  should("delta", object, QT_TR_NOOP("The piece."))
                      .of({should("type", string, QT_TR_NOOP("What the piece is.")).oneOf(deltaTypes())}),
              }),
        event(FrameType::BlockStop, QT_TR_NOOP("The open block ends."), {index}),
        event(FrameType::MessageDelta, QT_TR_NOOP("Says why the turn ends."),
              {
                  should("delta", object, QT_TR_NOOP("How the turn ends."))
                      .of({
                          should("stop_reason", string, QT_TR_NOOP("Why the turn ends."))
                              .oneOf({{"end_turn"}, {"max_tokens"}, {"refusal"}, {"user_stopped"}, {"error"}}),
                      }),
              }),
        event(FrameType::MessageStop, QT_TR_NOOP("The turn has ended."),
              {might("duration_ms", number, QT_TR_NOOP("How long the turn took."), "1200")}),
    };
}

std::vector<FrameSpec> FieldTable::sessionFrames()
{
    using namespace kinds;
    using enum Sender;
    constexpr TracedProtocol session = TracedProtocol::Session;

    const Text sessionId = QT_TR_NOOP("The session that this belongs to.");
    const FieldSpec ourSession = should("session_id", string, sessionId, "'session_1'");
    const Text message = QT_TR_NOOP("What the user wrote.");
    const Text ping = QT_TR_NOOP("Asks whether the other side is still there.");
    const Text pong = QT_TR_NOOP("Answers a ping.");

    std::vector<FrameSpec> frames{
        {FrameType::Auth,
         session,
         Client,
         QT_TR_NOOP("Signs in, after connected."),
         {must("token", string, QT_TR_NOOP("A JWT."), "'JWT'")}},
        {FrameType::Chat,
         session,
         Client,
         QT_TR_NOOP("Starts a turn, or queues a message for a busy session."),
         {
             must("message", string, message, "'Hello'").ourType(),
             may("session_id", string, QT_TR_NOOP("The session to continue. Without it, a new one starts.")),
             might("agent_code", string, QT_TR_NOOP("The agent that should answer.")),
             may("content_urls", list, QT_TR_NOOP("The addresses of attachments.")),
         }},
        {FrameType::Subscribe,
         session,
         Client,
         QT_TR_NOOP("Follows a session, and replays the events that were missed."),
         {
             must("session_id", string, sessionId, "'session_1'"),
             may("last_event_id", string,
                 QT_TR_NOOP("The replay begins after this event. Without it, from the first.")),
         }},
        {FrameType::Stop, session, Client, QT_TR_NOOP("Ends the running turn."), {ourSession}},
        {FrameType::PushMessage,
         session,
         Client,
         QT_TR_NOOP("Queues a message, to run when the session is free."),
         {ourSession, should("message", string, message, "'And one more thing'")}},
        {FrameType::Approval,
         session,
         Client,
         QT_TR_NOOP("Decides an approval request."),
         {
             ourSession,
             should("approval_key", string, QT_TR_NOOP("Names the approval request."), "'session_1_1'"),
             decisionsField(),
         }},
        {FrameType::Ping, session, Client, ping, {}},
        {FrameType::Pong, session, Client, pong, {}},
        {FrameType::Connected,
         session,
         Server,
         QT_TR_NOOP("The socket is open, and the client may sign in."),
         {
             might("connection_id", string, QT_TR_NOOP("Names this connection."), "'connection_1'"),
             might("heartbeat_interval_ms", number, QT_TR_NOOP("How often the server pings."), "30000"),
             might("auth_timeout_ms", number, QT_TR_NOOP("How long the server waits for auth."), "10000"),
             might("max_frame_bytes", number, QT_TR_NOOP("The largest frame that the server takes."), "4194304"),
         }},
        {FrameType::AuthOk,
         session,
         Server,
         QT_TR_NOOP("The token was accepted."),
         {might("user_id", string, QT_TR_NOOP("Whom the token names."), "'visitor-7f3a'")}},
        {FrameType::Subscribed,
         session,
         Server,
         QT_TR_NOOP("This socket now follows the session."),
         {
             ourSession,
             must("status", string, QT_TR_NOOP("The session's state."))
                 .oneOf({
                     {"running", QT_TR_NOOP("The agent is at work, and live events follow.")},
                     {"completed", QT_TR_NOOP("The agent has finished, and only a replay follows.")},
                 }),
         }},
        {FrameType::MessageQueued,
         session,
         Server,
         QT_TR_NOOP("The message will run when the session is free."),
         {ourSession, might("position", number, QT_TR_NOOP("Its place in the queue, from 1."), "1")}},
        {FrameType::Ping, session, Server, ping, {}},
        {FrameType::Pong, session, Server, pong, {}},
        {FrameType::Error,
         session,
         Server,
         QT_TR_NOOP("A frame was refused."),
         {
             should("code", string, QT_TR_NOOP("What went wrong."))
                 .oneOf({
                     {"bad_request", QT_TR_NOOP("The frame was not a JSON object, or failed validation.")},
                     {"unauthorized",
                      QT_TR_NOOP("The token is missing, wrong or expired. The socket closes with 1008.")},
                     {"forbidden",
                      QT_TR_NOOP("The origin is not allowed, or only an operator may decide this request.")},
                     {"not_found",
                      QT_TR_NOOP("The session or the agent is unknown, or the session is someone else's.")},
                     {"expired", QT_TR_NOOP("The log no longer has the events asked for.")},
                     {"already_decided", QT_TR_NOOP("The request was decided, withdrawn or timed out before.")},
                     {"busy", QT_TR_NOOP("The session's queue is full.")},
                     {"unavailable", QT_TR_NOOP("The server could not store the message, so it did not run.")},
                 }),
             might("message", string, QT_TR_NOOP("Details, in words."), "'The frame is not valid.'"),
             might("session_id", string, sessionId),
         }},
    };
    for (FrameSpec& event : eventFrames())
        frames.push_back(std::move(event));
    return frames;
}

} // namespace drawbridge::lint
