#include "lib/server/tools/jsonrpcexchange.h"

#include <QPointer>

namespace drawbridge::tools {
namespace {

bool isEventStream(const http::Answer& answer)
{
    const QByteArray type = transport::header(answer.headers, "Content-Type").value_or(QByteArray());
    return answer.isSuccess() && type.toLower().startsWith("text/event-stream");
}

} // namespace

JsonRpcExchange::JsonRpcExchange(http::Request request, Callbacks callbacks) : m_callbacks(std::move(callbacks))
{
    // A stream may last for months, so the limit is on each of its messages.
    request.maxAnswerBytes = std::numeric_limits<qint64>::max();
    m_transfer = std::make_unique<http::Transfer>(std::move(request), [this] { onProgress(); });
}

void JsonRpcExchange::onProgress()
{
    const QPointer<JsonRpcExchange> self(this);
    const Callbacks callbacks = m_callbacks;
    if (m_transfer->answer().isSuccess() && !m_hasOpened) {
        m_hasOpened = true;
        if (callbacks.opened)
            callbacks.opened(m_transfer->answer());
    }
    const QList<Json> messages = self ? takeMessages() : QList<Json>();
    for (const Json& message : messages) {
        if (self && callbacks.received)
            callbacks.received(message);
    }
    if (!self || (!m_transfer->hasEnded() && !m_isTooLarge))
        return;

    Ending ending{m_transfer->answer(), m_transfer->failure(), m_lastEventId};
    if (m_isTooLarge)
        ending = {.failure = http::Failure{http::Failure::Kind::TooLarge, "it sent a message of more than 16 MiB"}};
    m_transfer.reset();
    callbacks.ended(ending);
}

QList<Json> JsonRpcExchange::takeMessages()
{
    const http::Answer& answer = m_transfer->answer();
    QList<QByteArray> texts;
    if (isEventStream(answer))
        texts = takeEventData();
    else if (answer.body.size() > maxBodyBytes)
        m_isTooLarge = true;
    else if (answer.isSuccess() && m_transfer->hasEnded())
        texts = {m_transfer->takeBody()};

    QList<Json> messages;
    for (const QByteArray& text : std::as_const(texts)) {
        // A stream may begin with an empty event, which only gives it an id.
        const Result<Json> message = Json::parse(text);
        if (!message)
            continue;
        // Revision 2025-03-26 allows several messages in a list.
        if (message->isArray())
            messages += message->items();
        else
            messages.append(*message);
    }
    return messages;
}

QList<QByteArray> JsonRpcExchange::takeEventData()
{
    Result<QList<transport::SseEvent>> events = m_reader.feed(m_transfer->takeBody());
    if (!events) {
        m_isTooLarge = true;
        return {};
    }
    if (m_transfer->hasEnded() && !m_transfer->failure()) {
        if (const std::optional<transport::SseEvent> last = m_reader.finish())
            events->append(*last);
    }
    QList<QByteArray> data;
    for (const transport::SseEvent& event : std::as_const(*events)) {
        m_lastEventId = event.id;
        data.append(event.data);
    }
    return data;
}

} // namespace drawbridge::tools
