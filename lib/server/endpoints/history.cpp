#include "lib/server/endpoints/history.h"

#include "lib/base/core/slice.h"

#include <QUuid>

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

Result<void> HistoryStream::begin(HttpCall* call, const Session& session, store::Store& store)
{
    const Result<store::MessageCursor> messages =
        store.read([&](Database& database) { return store::MessageCursor(database, session.id()); });
    if (!messages)
        return messages.error();
    new HistoryStream(call, session, store, *messages);
    return {};
}

HistoryStream::HistoryStream(HttpCall* call, const Session& session, store::Store& store, store::MessageCursor messages)
    : QObject(call), m_call(*call), m_store(store), m_messages(std::move(messages)),
      m_runningTurn(session.runningTurn())
{
    const ApprovalRequest* request = session.pendingRequest();
    const EventId lastEvent = session.historyPoint();
    m_rest = Json::Object{{"pending_approval", request ? session::blockJson(requestBlock(*request)) : Json()},
                          {"last_event_id", lastEvent.isNull() ? Json() : Json(lastEvent.text())}};
    const Json head = Json::Object{{"session_id", session.id()}, {"status", nameOf(session.historyStatus())}};
    call->beginStream("application/json");
    call->exchange().write(head.compact().chopped(1) + ",\"messages\":[");
    connect(&call->exchange(), &transport::HttpExchange::drained, this, &HistoryStream::pump);
    pump();
}

void HistoryStream::pump()
{
    Slice slice;
    while (!m_messages.atEnd()) {
        if (m_call.exchange().isCongested() || m_pumpSoon.isPosted())
            return;
        if (!writeNext())
            return m_call.deleteLater();
        if (slice.isOver() && !m_messages.atEnd())
            m_pumpSoon.post();
    }
    m_call.exchange().write("],\"message_count\":" + QByteArray::number(m_count) + ',' + m_rest.compact().sliced(1));
    m_call.endStream();
}

Result<void> HistoryStream::writeNext()
{
    const Result<store::MessageRecord> read =
        m_store.read([this](Database& database) { return m_messages.next(database); });
    if (!read)
        return read.error();
    const store::MessageRecord& message = *read;
    // A long reply is stored in pieces as it streams, and a client gets those as events after last_event_id.
    const bool isAReply = message.role == store::Role::Assistant && message.calls.isEmpty();
    const bool isStillStreaming = isAReply && m_messages.atEnd() && message.turnId == m_runningTurn;
    if (isStillStreaming)
        return {};
    // Operators' notes went out as text blocks, before the result that keeps them.
    for (qsizetype index = 0; index < message.notes.size(); ++index) {
        const QString id =
            QUuid::createUuidV5(QUuid(message.id), QString::number(index)).toString(QUuid::WithoutBraces);
        write({.id = id, .role = store::Role::Assistant, .text = message.notes[index].text});
    }
    write(message);
    return {};
}

void HistoryStream::write(const store::MessageRecord& message)
{
    if (m_count > 0)
        m_call.exchange().write(",");
    ++m_count;
    const Json json =
        Json::Object{{"uuid", message.id}, {"role", nameOf(message.role)}, {"content", contentOf(message)}};
    m_call.exchange().write(json.compact());
}

} // namespace drawbridge::server
