#include "lib/server/agents/modelreply.h"

#include "lib/base/core/footprint.h"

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

bool isWorthRetrying(const http::Answer& answer)
{
    if (const std::optional<QByteArray> advice = transport::header(answer.headers, "x-should-retry"))
        return *advice == "true";
    const int status = answer.status;
    return status == 0 || status == 408 || status == 409 || status == 429 || status >= 500;
}

std::optional<double> millisAskedToWait(const http::Answer& answer)
{
    bool isNumber = false;
    const double millis = transport::header(answer.headers, "retry-after-ms").value_or("").toDouble(&isNumber);
    if (isNumber)
        return millis;
    const QByteArray after = transport::header(answer.headers, "retry-after").value_or("");
    const double seconds = after.toDouble(&isNumber);
    if (isNumber)
        return seconds * 1000;
    const QDateTime date = QDateTime::fromString(QString(after).replace("GMT", "+0000"), Qt::RFC2822Date);
    if (date.isValid())
        return static_cast<double>(QDateTime::currentDateTimeUtc().msecsTo(date));
    return std::nullopt;
}

Millis retryDelay(const http::Answer& answer, int retries)
{
    // The random part keeps conversations that failed together from coming back together.
    const double backOff = (500 << retries) * (1 - QRandomGenerator::global()->bounded(0.25));
    const double millis = millisAskedToWait(answer).value_or(backOff);
    return Millis(static_cast<qint64>(std::clamp(millis, 0.0, 1e9)));
}

} // namespace

ModelReply::ModelReply(const engine::Prompt& prompt, std::shared_ptr<RefusalMemory> refused, Clock& clock)
    : m_spec(prompt.spec), m_earlier(prompt.earlier), m_refused(std::move(refused)),
      m_key(qgetenv(m_spec.apiKeyEnv.toUtf8()).simplified()),
      m_maker(std::make_shared<RequestMaker>(prompt, m_key, m_refused)),
      m_reader(*m_maker->api, prompt.wantsLanguage ? std::optional(LanguageWatch()) : std::nullopt), m_log(m_spec),
      m_clock(clock), m_timer(clock)
{
    const auto repliesSoFar = std::ranges::count(prompt.turn, store::Role::Assistant, &store::MessageRecord::role);
    if (repliesSoFar >= maxRepliesPerTurn)
        fail(tr("The model called tools %1 times in one turn without answering.").arg(maxRepliesPerTurn));
    else if (m_key.isEmpty() && !m_spec.apiKeyEnv.isEmpty())
        fail(tr("The environment variable that api_key_env names is not set on the server."));
    else
        send();
}

void ModelReply::send()
{
    dropRequest();
    m_reader.beginStream();
    if (m_maker->turnIsShort() && m_earlier.areShort())
        return post(m_maker->make(m_earlier.reader()));

    const auto request = std::make_shared<Result<http::Request>>(Error());
    const auto make = [maker = m_maker, request](const engine::EarlierTurns::Reader& read) {
        *request = maker->make(read);
    };
    m_earlier.readAside(make, this, [this, request] {
        post(*request);
        if (m_ended)
            wake();
    });
}

void ModelReply::post(const Result<http::Request>& request)
{
    if (!request)
        return fail(request.error().message);
    m_log.beginAttempt(m_maker->briefing);
    m_http = std::make_unique<http::Transfer>(*request, [this] {
        Footprint::note(this, pullNow, m_reader, m_http, m_lastHeardAt, m_current, m_ended);
        m_lastHeardAt = m_clock.now();
        // A copy is called, as the call may destroy this reply.
        const std::function<void()> pull = pullNow;
        pull();
    });
    m_lastHeardAt = m_clock.now();
    watchForSilence();
}

void ModelReply::dropRequest()
{
    m_timer.stop();
    m_http.reset();
}

engine::Reply::Chunk ModelReply::next()
{
    while (true) {
        if (std::optional<ModelApi::Piece> piece = m_reader.takePiece()) {
            m_current = std::move(piece->utf8);
            return {piece->kind, m_current};
        }
        // Freed now, its memory is still in the cache, and serves the next stream.
        m_current.clear();
        if (m_ended)
            return {Chunk::End};
        if (!advance())
            return {Chunk::Pending};
    }
}

std::optional<engine::ModelWork> ModelReply::work() const
{
    // Asking for the usage changes nothing, so it may be done while a request is made beside the wire.
    return m_log.work(httpStatus(), m_maker->api->usage());
}

bool ModelReply::advance()
{
    if (!m_http)
        return false;
    const http::Answer& answer = m_http->answer();
    const bool isStreaming = answer.status == 200;
    if (isStreaming && !answer.body.isEmpty()) {
        const Result<ModelApi::Progress> progress = m_reader.read(m_http->takeBody(bytesPerRead));
        if (!m_hasHadOutput && (m_reader.hasPiece() || m_maker->api->hasBegunACall())) {
            m_hasHadOutput = true;
            m_log.noteFirstToken();
        }
        handleProgress(progress);
        return true;
    }
    const bool waitsForMore = !m_http->hasEnded() && answer.body.size() < maxRefusalBytes;
    if (waitsForMore)
        return false;
    if (isStreaming)
        handleEndOfStream();
    else
        handleRefusal();
    return true;
}

/// The timer is not started again for each token. When it fires, it looks at how long the silence has been.
void ModelReply::watchForSilence()
{
    const Millis left = m_lastHeardAt + idleLimit - m_clock.now();
    if (left > Millis(0))
        return m_timer.start(left, [this] { watchForSilence(); });
    fail(tr("The model sent nothing for five minutes."));
    wake();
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
            return fail(tr("The model paused %1 times without answering.").arg(m_pauses));
        m_log.endAttempt(httpStatus(), {}, span::Sequel::Continuation);
        send();
    }
}

void ModelReply::handleErrorInStream(const QString& message)
{
    // Some servers answer 200 before they look at the request, and only then refuse it.
    if (!m_reader.streamHasBegun()) {
        const ApiRefusal refusal = ApiRefusal::inStream(m_reader.opening());
        if (recover(refusal, message))
            return;
        if (refusal.saysItIsBusy() && retryLater(message))
            return;
    }
    fail(tr("The model failed while answering: %1").arg(message));
}

void ModelReply::handleEndOfStream()
{
    const std::optional<http::Failure>& failure = m_http->failure();
    if (failure && failure->kind == http::Failure::Kind::TooLarge)
        return fail(tr("The model's reply is too long."));
    if (!failure) {
        const Result<ModelApi::Progress> progress = m_reader.readLastEvent();
        if (!progress || *progress != ModelApi::Progress::Open)
            return handleProgress(progress);
    }
    if (m_maker->api->mayEndHere())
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
    const int status = m_http->answer().status;
    const QByteArray body = m_http->takeBody(maxRefusalBytes);
    const QString error = describeRefusal(body);
    if (recover({status, QString::fromUtf8(body)}, error))
        return;
    if (isWorthRetrying(m_http->answer()) && retryLater(error))
        return;
    fail(error);
}

QString ModelReply::describeRefusal(const QByteArray& body) const
{
    const int status = httpStatus();
    if (const std::optional<http::Failure>& failure = m_http->failure(); failure && status == 0)
        return tr("The model cannot be reached: %1").arg(failure->message);
    const bool isModerated = ApiRefusal{status, QString::fromUtf8(body)}.isAboutModeration();
    // These answers quote parts of the key.
    if ((status == 401 || status == 403) && !isModerated)
        return tr("The model's API refused the server's key (HTTP %1).").arg(status);
    return tr("The model's API answered HTTP %1. %2").arg(status).arg(errorMessageInBody(body)).trimmed();
}

bool ModelReply::retryLater(const QString& error)
{
    const Millis delay = retryDelay(m_http->answer(), m_retries);
    if (m_retries == maxRetries || delay > longestRetryDelay)
        return false;
    ++m_retries;
    m_log.endAttempt(httpStatus(), withoutKeys(error), span::Sequel::Retry);
    dropRequest();
    m_timer.start(delay, [this] {
        send();
        wake();
    });
    return true;
}

bool ModelReply::recover(const ApiRefusal& refusal, const QString& error)
{
    return m_recoveries < maxRecoveries && sendChanged(recoverFrom(refusal, m_maker->briefing), error);
}

bool ModelReply::recoverFromEmptyReply()
{
    // A model that has counted the prompt has read it, and has nothing to say.
    const bool mayBeARefusal = !m_reader.streamHasBegun() && m_pauses == 0 &&
                               m_maker->api->usage().value_or(TokenUsage()).input == 0 &&
                               m_maker->api->completion().ending == engine::Ending::Finished;
    if (!mayBeARefusal || m_recoveries == maxRecoveries)
        return false;
    return sendChanged(recoverFromSilence(m_maker->briefing, m_recoveries), tr("The model's reply was empty."));
}

bool ModelReply::sendChanged(const std::optional<Lesson>& lesson, const QString& error)
{
    if (!lesson)
        return false;
    ++m_recoveries;
    m_log.endAttempt(httpStatus(), withoutKeys(error), span::Sequel::Recovery);
    m_lesson = *lesson;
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
    if (recoverFromEmptyReply())
        return;
    m_log.endAttempt(httpStatus());
    http::Transfer::letFinish(std::move(m_http));
    end();
    m_reader.detectLanguage();
    completion = m_maker->api->completion();
    completion.usage = m_maker->api->usage();
    m_log.end(completion);
    m_maker->briefing.adopt(completion.calls);
    for (const Omission& omission : std::as_const(m_lesson.omissions))
        m_refused->add(m_spec.model, omission);
    if (m_lesson.quirk)
        m_refused->addQuirk(m_spec, *m_lesson.quirk);
}

void ModelReply::fail(const QString& message)
{
    const QString error = withoutKeys(message);
    m_log.endAttempt(httpStatus(), error);
    end();
    completion = {.ending = engine::Ending::Failed, .error = error, .usage = m_maker->api->usage()};
    m_log.end(completion);
    qCWarning(modelLog).noquote() << m_spec.model << completion.error;
}

QString ModelReply::withoutKeys(QString message) const
{
    if (!m_key.isEmpty())
        message.replace(QString::fromUtf8(m_key), "[key]");
    // An error may quote the address, and some providers take their key in its query.
    if (const QString query = QUrl(m_spec.baseUrl).query(QUrl::FullyEncoded); !query.isEmpty())
        message.replace(query, "[query]");
    return message.left(maxErrorCharacters);
}

} // namespace drawbridge::agents
