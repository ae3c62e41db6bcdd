#include "lib/server/endpoints/history.h"

#include "lib/base/core/slice.h"

namespace drawbridge::server {
namespace {

Json::Array contentOf(const store::MessageRecord& message)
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
    for (const ToolCall& call : message.calls)
        content.append(blockJson(ToolUseBlock{call.id, call.name, call.args, call.name}));
    return content;
}

} // namespace

HistoryStream::HistoryStream(HttpCall* call, const Session& session, Database& database)
    : QObject(call), m_call(*call), m_messages(database, session.id()), m_runningTurn(session.runningTurn())
{
    const ApprovalRequest* request = session.pendingRequest();
    m_rest =
        Json::Object{{"pending_approval", request ? session::blockJson(requestBlock(*request)) : Json()},
                     {"last_event_id", session.historyPoint().isNull() ? Json() : Json(session.historyPoint().text())}};
    const Json head = Json::Object{{"session_id", session.id()}, {"status", nameOf(session.historyStatus())}};
    call->beginStream("application/json");
    call->exchange().write(head.compact().chopped(1) + ",\"messages\":[");
    connect(&call->exchange(), &transport::HttpExchange::drained, this, &HistoryStream::pump);
    pump();
}

void HistoryStream::pump()
{
    for (Slice slice; !m_messages.atEnd();) {
        if (m_call.exchange().isCongested() || m_pumpPosted)
            return;
        if (!guarded([this] { writeNext(); }))
            return m_call.deleteLater();
        if ((m_pumpPosted = slice.isOver()))
            postTo(this, [this] {
                m_pumpPosted = false;
                pump();
            });
    }
    m_call.exchange().write("],\"message_count\":" + QByteArray::number(m_count) + ',' + m_rest.compact().sliced(1));
    m_call.endStream();
}

void HistoryStream::writeNext()
{
    const store::MessageRecord message = m_messages.next();
    // A long reply is stored in pieces as it streams, and a client gets those as events after last_event_id.
    if (m_messages.atEnd() && message.turnId == m_runningTurn && message.role == store::Role::Assistant &&
        message.calls.isEmpty())
        return;
    if (m_count++ > 0)
        m_call.exchange().write(",");
    const Json json =
        Json::Object{{"uuid", message.id}, {"role", nameOf(message.role)}, {"content", contentOf(message)}};
    m_call.exchange().write(json.compact());
}

} // namespace drawbridge::server
