#include "lib/server/agents/modelreply.h"

#include "lib/base/transport/tls.h"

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
constexpr qint64 bytesPerRead = 16384;
constexpr qsizetype maxErrorCharacters = 600;

/// It is 0 until an answer has come.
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

std::optional<double> millisAskedToWait(const QNetworkReply& reply)
{
    bool isNumber = false;
    const double millis = reply.rawHeader("retry-after-ms").toDouble(&isNumber);
    if (isNumber)
        return millis;
    const QByteArray after = reply.rawHeader("retry-after");
    const double seconds = after.toDouble(&isNumber);
    if (isNumber)
        return seconds * 1000;
    const QDateTime date = QDateTime::fromString(QString(after).replace("GMT", "+0000"), Qt::RFC2822Date);
    if (date.isValid())
        return static_cast<double>(QDateTime::currentDateTimeUtc().msecsTo(date));
    return std::nullopt;
}

Millis retryDelay(const QNetworkReply& reply, int retries)
{
    // The random part keeps conversations that failed together from coming back together.
    const double backOff = (500 << retries) * (1 - QRandomGenerator::global()->bounded(0.25));
    const double millis = millisAskedToWait(reply).value_or(backOff);
    return Millis(static_cast<qint64>(std::clamp(millis, 0.0, 1e9)));
}

Json withExtraBody(Json body, const Json& extraBody)
{
    for (const Json::Member& member : extraBody.members()) {
        if (member.value.isNull())
            body.remove(member.key);
        else
            body.set(member.key, member.value);
    }
    return body;
}

} // namespace

ModelReply::ModelReply(const engine::Prompt& prompt, Briefing briefing, std::shared_ptr<RefusalMemory> refused,
                       std::function<QNetworkAccessManager&()> network, Clock& clock)
    : m_spec(prompt.spec), m_briefing(std::move(briefing)), m_refused(std::move(refused)),
      m_api(m_spec.kind == workspace::AgentKind::Anthropic ? anthropicApi() : openAiApi()), m_reader(*m_api),
      m_network(std::move(network)), m_key(qgetenv(m_spec.apiKeyEnv.toUtf8()).simplified()), m_timer(clock)
{
    const auto repliesSoFar = std::ranges::count(prompt.turn, store::Role::Assistant, &store::MessageRecord::role);
    if (repliesSoFar >= maxRepliesPerTurn)
        fail(tr("The model called tools %1 times in one turn without answering.").arg(maxRepliesPerTurn));
    else if (m_key.isEmpty() && !m_spec.apiKeyEnv.isEmpty())
        fail(tr("The environment variable that api_key_env names is not set on the server."));
    else
        send();
}

ModelReply::~ModelReply()
{
    dropRequest();
}

void ModelReply::send()
{
    dropRequest();
    const ModelRequest wanted = m_api->request(m_spec, m_key, m_briefing);
    QNetworkRequest request(wanted.url);
    for (const auto& [name, value] : wanted.headers)
        request.setRawHeader(name, value);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setRawHeader("Accept", "text/event-stream");
    // A redirect would carry the key to another host.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    if (!m_spec.caFile.isEmpty()) {
        const Result<QSslConfiguration> tls = transport::clientTls(m_spec.caFile);
        if (!tls) {
            // The reason names a path on the server, which is not for a visitor to see.
            qCWarning(modelLog).noquote() << tls.error().message;
            return fail(tr("The server cannot read the certificates that ca_file names."));
        }
        request.setSslConfiguration(*tls);
    }

    m_reader.beginStream();
    m_http = m_network().post(request, withExtraBody(wanted.body, m_spec.extraBody).compact());
    // With a limit on its buffer, Qt would go on reading a chunked body where it cannot be counted.
    connect(m_http, &QNetworkReply::readyRead, this, [this] {
        if (m_streamBytes + m_http->bytesAvailable() > maxStreamBytes)
            fail(tr("The model's reply is too long."));
        wake();
    });
    connect(m_http, &QNetworkReply::finished, this, [this] { wake(); });
}

void ModelReply::dropRequest()
{
    m_timer.stop();
    if (!m_http)
        return;
    m_http->disconnect(this);
    m_http->abort();
    m_http->deleteLater();
    m_http = nullptr;
}

engine::Reply::Chunk ModelReply::next()
{
    while (true) {
        if (std::optional<ModelApi::Piece> piece = m_reader.takePiece()) {
            m_current = std::move(piece->utf8);
            return {piece->kind, m_current};
        }
        if (m_ended)
            return {Chunk::End};
        if (!advance())
            return {Chunk::Pending};
    }
}

bool ModelReply::advance()
{
    if (!m_http)
        return false;
    const bool isStreaming = statusOf(*m_http) == 200;
    if (isStreaming && m_http->bytesAvailable() > 0) {
        m_timer.stop();
        const QByteArray bytes = m_http->read(bytesPerRead);
        m_streamBytes += bytes.size();
        handleProgress(m_reader.read(bytes));
        return true;
    }
    const bool waitsForMore = !m_http->isFinished() && m_http->bytesAvailable() < maxRefusalBytes;
    if (waitsForMore) {
        watchForSilence();
        return false;
    }
    if (isStreaming)
        handleEndOfStream();
    else
        handleRefusal();
    return true;
}

void ModelReply::watchForSilence()
{
    if (m_timer.isActive())
        return;
    m_timer.start(idleLimit, [this] {
        fail(tr("The model sent nothing for five minutes."));
        wake();
    });
}

void ModelReply::handleProgress(const Result<ModelApi::Progress>& progress)
{
    if (!progress) {
        handleErrorInStream(progress.error().message);
    } else if (*progress == ModelApi::Progress::Complete) {
        complete();
    } else if (*progress == ModelApi::Progress::Paused) {
        ++m_pauses;
        if (m_pauses > maxPauses)
            fail(tr("The model paused %1 times without answering.").arg(m_pauses));
        else
            send();
    }
}

void ModelReply::handleErrorInStream(const QString& message)
{
    // Some servers answer 200 before they look at the request, and only then refuse it.
    if (!m_reader.streamHasBegun() && sendChanged({500, QString::fromUtf8(m_reader.opening())}))
        return;
    fail(tr("The model failed while answering: %1").arg(message));
}

void ModelReply::handleEndOfStream()
{
    if (m_http->error() == QNetworkReply::NoError) {
        const Result<ModelApi::Progress> progress = m_reader.readLastEvent();
        if (!progress || *progress != ModelApi::Progress::Open)
            return handleProgress(progress);
    }
    if (m_api->mayEndHere())
        return complete();
    const Result<Json> plainBody = Json::parse(m_reader.opening());
    const QString message = plainBody ? errorMessageIn(*plainBody) : QString();
    if (message.isEmpty())
        fail(tr("The model's reply was cut off."));
    else
        handleErrorInStream(message);
}

void ModelReply::handleRefusal()
{
    const int status = statusOf(*m_http);
    const QByteArray body = m_http->isOpen() ? m_http->read(maxRefusalBytes) : QByteArray();
    if (sendChanged({status, QString::fromUtf8(body)}) || retryLater())
        return;
    if (status == 0)
        return fail(tr("The model cannot be reached: %1").arg(m_http->errorString()));
    // These answers quote parts of the key.
    if (status == 401 || status == 403)
        return fail(tr("The model's API refused the server's key (HTTP %1).").arg(status));
    fail(tr("The model's API answered HTTP %1. %2").arg(status).arg(errorMessageInBody(body)).trimmed());
}

bool ModelReply::retryLater()
{
    const Millis delay = retryDelay(*m_http, m_retries);
    if (m_retries == maxRetries || !isWorthRetrying(*m_http) || delay > longestRetryDelay)
        return false;
    ++m_retries;
    dropRequest();
    m_timer.start(delay, [this] {
        send();
        wake();
    });
    return true;
}

bool ModelReply::sendChanged(const ApiRefusal& refusal)
{
    if (m_recoveries == maxRecoveries)
        return false;
    const std::optional<QList<Omission>> omissions = recoverFrom(refusal, m_briefing);
    if (!omissions)
        return false;
    ++m_recoveries;
    m_suspects = *omissions;
    qCWarning(modelLog).noquote() << m_spec.model << "refused a request, which is changed and sent again.";
    send();
    return true;
}

void ModelReply::end()
{
    dropRequest();
    m_ended = true;
    m_reader.finish();
}

void ModelReply::complete()
{
    end();
    m_reader.detectLanguage();
    completion = m_api->completion();
    m_briefing.adopt(completion.calls);
    for (const Omission& omission : std::as_const(m_suspects))
        m_refused->add(m_spec.model, omission);
}

void ModelReply::fail(QString message)
{
    end();
    if (!m_key.isEmpty())
        message.replace(QString::fromUtf8(m_key), "[key]");
    // An error may quote the address, and some providers take their key in its query.
    if (const QString query = QUrl(m_spec.baseUrl).query(QUrl::FullyEncoded); !query.isEmpty())
        message.replace(query, "[query]");
    completion = {engine::Ending::Failed, message.left(maxErrorCharacters)};
    qCWarning(modelLog).noquote() << m_spec.model << completion.error;
}

} // namespace drawbridge::agents
