#include "lib/server/agents/modelreply.h"

#include <QDateTime>
#include <QLoggingCategory>
#include <QRandomGenerator>

namespace drawbridge::agents {
namespace {

Q_LOGGING_CATEGORY(modelLog, "drawbridge.model", QtWarningMsg)

constexpr Millis idleLimit{300'000};
constexpr Millis longestRetryDelay{60'000};
constexpr int maxPauses = 5;
constexpr qint64 maxRefusalBytes = 1 << 20;

int statusOf(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

bool isWorthRetrying(const QNetworkReply& reply)
{
    if (reply.hasRawHeader("x-should-retry"))
        return reply.rawHeader("x-should-retry") == "true";
    const int status = statusOf(reply);
    return status == 0 || status == 408 || status == 409 || status == 429 || status >= 500;
}

Millis retryDelay(const QNetworkReply& reply, int retries)
{
    const auto inMillis = [](double count) { return Millis(static_cast<qint64>(std::clamp(count, 0.0, 1e9))); };
    bool given = false;
    if (const double millis = reply.rawHeader("retry-after-ms").toDouble(&given); given)
        return inMillis(millis);
    const QByteArray after = reply.rawHeader("retry-after");
    if (const double seconds = after.toDouble(&given); given)
        return inMillis(seconds * 1000);
    if (const QDateTime date = QDateTime::fromString(QString(after).replace("GMT", "+0000"), Qt::RFC2822Date);
        date.isValid())
        return inMillis(static_cast<double>(QDateTime::currentDateTimeUtc().msecsTo(date)));
    return inMillis((500 << retries) * (1 - QRandomGenerator::global()->bounded(0.25)));
}

} // namespace

ModelReply::ModelReply(const engine::Prompt& prompt, Briefing briefing, std::unique_ptr<ModelApi> api,
                       std::function<QNetworkAccessManager&()> network, Clock& clock)
    : m_spec(prompt.spec), m_briefing(std::move(briefing)), m_api(std::move(api)), m_network(std::move(network)),
      m_key(qgetenv(m_spec.apiKeyEnv.toUtf8()).simplified()), m_timer(clock)
{
    if (std::ranges::count(prompt.turn, store::Role::Assistant, &store::MessageRecord::role) >= maxRepliesPerTurn)
        fail(tr("The model called tools %1 times in one turn without answering.").arg(maxRepliesPerTurn));
    else if (m_key.isEmpty() && !m_spec.apiKeyEnv.isEmpty())
        fail(tr("The environment variable that api_key_env names is not set on the server."));
    else
        send();
}

ModelReply::~ModelReply()
{
    drop();
}

void ModelReply::send()
{
    drop();
    QNetworkRequest request = m_api->request(m_spec, m_key);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setRawHeader("Accept", "text/event-stream");
    // A redirect would carry the key to another host.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    Json body = m_api->body(m_spec, m_briefing);
    for (const Json::Member& member : m_spec.extraBody.members())
        member.value.isNull() ? body.remove(member.key) : body.set(member.key, member.value);

    m_events = {};
    m_http = m_network().post(request, body.compact());
    // With a limit on its buffer, Qt would go on reading a chunked body where it cannot be counted.
    connect(m_http, &QNetworkReply::readyRead, this, [this] {
        if (m_streamBytes + m_http->bytesAvailable() > maxStreamBytes)
            fail(tr("The model's reply is too long."));
        wake();
    });
    connect(m_http, &QNetworkReply::finished, this, [this] { wake(); });
}

void ModelReply::drop()
{
    m_timer.stop();
    if (QNetworkReply* http = std::exchange(m_http, nullptr)) {
        http->disconnect(this);
        http->abort();
        http->deleteLater();
    }
}

engine::Reply::Chunk ModelReply::next()
{
    while (true) {
        if (m_pieces.empty()) {
            if (m_ended)
                return {Chunk::End};
            if (!advance())
                return {Chunk::Pending};
            continue;
        }
        const Chunk::Kind kind = m_pieces.front().kind;
        m_current = std::move(m_pieces.front().utf8);
        m_pieces.pop_front();
        if (!m_current.isEmpty())
            return {kind, m_current};
    }
}

bool ModelReply::advance()
{
    if (!m_http)
        return false;
    const bool streaming = statusOf(*m_http) == 200;
    if (streaming && m_http->bytesAvailable() > 0) {
        m_timer.stop();
        const QByteArray bytes = m_http->read(16384);
        const Result<QList<transport::SseEvent>> events = m_events.feed(bytes);
        m_streamBytes += bytes.size();
        events ? readEvents(*events) : fail(events.error().message);
    } else if (!m_http->isFinished() && m_http->bytesAvailable() < maxRefusalBytes) {
        if (!m_timer.isActive())
            m_timer.start(idleLimit, [this] {
                fail(tr("The model sent nothing for five minutes."));
                wake();
            });
        return false;
    } else if (!streaming) {
        handleRefusal();
    } else {
        const QNetworkReply* const finished = m_http;
        if (const std::optional<transport::SseEvent> last = m_events.finish();
            last && m_http->error() == QNetworkReply::NoError)
            readEvents({*last});
        if (m_http == finished)
            m_api->mayEndHere() ? complete() : fail(tr("The model's reply was cut off."));
    }
    return true;
}

void ModelReply::readEvents(const QList<transport::SseEvent>& events)
{
    for (const transport::SseEvent& event : events) {
        std::deque<ModelApi::Piece> pieces;
        const Result<ModelApi::Progress> progress =
            m_api->read({event.type, m_mender.mend(event.data), event.id}, pieces);
        for (ModelApi::Piece& piece : pieces) {
            if (piece.kind == Chunk::Text)
                m_splitter.add(piece.utf8, m_sorted);
            else
                m_sorted.push_back(std::move(piece));
        }
        queueSorted();
        if (!progress)
            return fail(tr("The model failed while answering: %1").arg(progress.error().message));
        if (*progress == ModelApi::Progress::Complete)
            return complete();
        if (*progress == ModelApi::Progress::Paused)
            return ++m_pauses > maxPauses ? fail(tr("The model paused %1 times without answering.").arg(m_pauses))
                                          : send();
    }
}

void ModelReply::queueSorted()
{
    for (ModelApi::Piece& piece : m_sorted) {
        if (piece.kind == Chunk::Text)
            m_pieces.push_back({Chunk::Language, m_language.add(piece.utf8)});
        m_pieces.push_back(std::move(piece));
    }
    m_sorted.clear();
}

void ModelReply::endStream()
{
    drop();
    m_ended = true;
    m_splitter.finish(m_sorted);
    queueSorted();
}

void ModelReply::handleRefusal()
{
    const int status = statusOf(*m_http);
    if (const Millis delay = retryDelay(*m_http, m_retries);
        m_retries < maxRetries && isWorthRetrying(*m_http) && delay <= longestRetryDelay) {
        ++m_retries;
        drop();
        return m_timer.start(delay, [this] {
            send();
            wake();
        });
    }
    if (status == 0)
        return fail(tr("The model cannot be reached: %1").arg(m_http->errorString()));
    // These answers quote parts of the key.
    if (status == 401 || status == 403)
        return fail(tr("The model's API refused the server's key (HTTP %1).").arg(status));
    const Result<Json> body = Json::parse(m_http->readAll());
    fail(
        tr("The model's API answered HTTP %1. %2").arg(status).arg(body ? errorMessageIn(*body) : QString()).trimmed());
}

void ModelReply::complete()
{
    endStream();
    m_pieces.push_back({Chunk::Language, m_language.finish()});
    completion = m_api->completion();
    QSet<QString> ids;
    for (ToolCall& call : completion.calls) {
        call.name = m_briefing.toolNamed(call.name);
        if (call.id.isEmpty() || ids.contains(call.id))
            call.id = engine::newCallId();
        ids.insert(call.id);
    }
}

void ModelReply::fail(QString message)
{
    endStream();
    if (!m_key.isEmpty())
        message.replace(QString::fromUtf8(m_key), "[key]");
    completion = {engine::Ending::Failed, message.left(600)};
    qCWarning(modelLog).noquote() << m_spec.model << completion.error;
}

} // namespace drawbridge::agents
