#include "server/history.h"

#include "engine/files.h"
#include "engine/turn.h"
#include "store/queries.h"

namespace drawbridge::server {
namespace {

Json::Array contentOf(const store::Message& message)
{
    using namespace session;
    if (message.role == store::Role::Tool)
        return {blockJson(ToolResultBlock{message.callId, message.tool,
                                          message.isError ? ToolStatus::Error : ToolStatus::Success, message.text})};
    Json::Array content;
    if (!message.thinking.isEmpty())
        content.append(blockJson(ThinkingBlock{message.thinking}));
    if (!message.text.isEmpty())
        content.append(blockJson(TextBlock{message.text}));
    for (const store::Attachment& file : message.attachments) {
        const QString url = file.url.isEmpty() ? "data:" + file.mimeType + ";base64," + file.base64 : file.url;
        content.append(Json(
            Json::Object{{"type", "attachment"}, {"url", url}, {"name", file.name}, {"mime_type", file.mimeType}}));
    }
    for (const store::ToolCall& call : message.calls)
        content.append(blockJson(ToolUseBlock{call.id, call.name, call.args, call.name}));
    return content;
}

} // namespace

Json historyOf(const Session& session, store::Database& database)
{
    QList<store::Message> stored = store::readHistory(
        database, session.id(), store::upTo(engine::Turn::maxBytes + 2 * engine::maxFileBytesPerMessage));
    // A long reply is stored in pieces as it streams, and a client gets those as events after last_event_id.
    if (!stored.isEmpty() && stored.last().turnId == session.runningTurn() &&
        stored.last().role == store::Role::Assistant && stored.last().calls.isEmpty())
        stored.removeLast();
    Json::Array messages;
    for (const store::Message& message : std::as_const(stored))
        messages.append(
            Json(Json::Object{{"uuid", message.id}, {"role", nameOf(message.role)}, {"content", contentOf(message)}}));
    const store::ApprovalRequest* request = session.pendingRequest();
    return Json::Object{
        {"session_id", session.id()},
        {"status", nameOf(session.historyStatus())},
        {"messages", messages},
        {"message_count", messages.size()},
        {"pending_approval", request ? session::blockJson(requestBlock(*request)) : Json()},
        {"last_event_id", session.historyPoint().isNull() ? Json() : Json(session.historyPoint().text())}};
}

} // namespace drawbridge::server
