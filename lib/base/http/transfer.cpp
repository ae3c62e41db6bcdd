#include "lib/base/http/transfer.h"

#include "lib/base/core/footprint.h"
#include "lib/base/core/loopback.h"
#include "lib/base/core/worker.h"
#include "lib/base/http/curlloop.h"

#include <QFile>

namespace drawbridge::http {
namespace {

constexpr Millis timeToFinish{1'000};
constexpr qsizetype maxHeaderCount = 500;

bool holdsLineBreak(const QByteArray& text)
{
    return text.contains('\r') || text.contains('\n') || text.contains('\0');
}

} // namespace

Transfer::Transfer(Request request, std::function<void()> progressed, QObject* parent)
    : QObject(parent), m_request(std::move(request)), m_progressed(std::move(progressed)),
      m_loop(CurlLoop::ofThisThread()), m_handle(curl_easy_init())
{
    Result<void> started = prepare();
    if (started)
        started = m_loop->add(*this);
    if (started)
        return;
    postTo(this, [this, message = started.error().message] {
        m_hasEnded = true;
        m_failure = Failure{Failure::Kind::Unreachable, message, false};
        report();
    });
}

Transfer::~Transfer()
{
    m_loop->remove(*this);
    curl_easy_cleanup(m_handle);
    curl_slist_free_all(m_headerLines);
}

Result<void> Transfer::prepare()
{
    static_assert(std::tuple_size_v<decltype(m_errorText)> >= CURL_ERROR_SIZE);
    if (!m_request.url.isValid() || m_request.url.host().isEmpty())
        return Error{"The address is not valid."};
    curl_easy_setopt(m_handle, CURLOPT_URL, m_request.url.toEncoded().constData());
    curl_easy_setopt(m_handle, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(m_handle, CURLOPT_USERAGENT, "Drawbridge");
    curl_easy_setopt(m_handle, CURLOPT_PRIVATE, this);
    curl_easy_setopt(m_handle, CURLOPT_ERRORBUFFER, m_errorText.data());
    curl_easy_setopt(m_handle, CURLOPT_NOSIGNAL, 1L);
    // Without this, cancelling a transfer would wait for the look-up of its host's name.
    curl_easy_setopt(m_handle, CURLOPT_QUICK_EXIT, 1L);
    curl_easy_setopt(m_handle, CURLOPT_TCP_KEEPALIVE, 1L);
    curl_easy_setopt(m_handle, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    curl_easy_setopt(m_handle, CURLOPT_MAXFILESIZE_LARGE, static_cast<curl_off_t>(m_request.maxAnswerBytes));
    curl_easy_setopt(m_handle, CURLOPT_TIMEOUT_MS, static_cast<long>(m_request.timeLimit.count()));
    if (isLoopback(m_request.url.host()))
        curl_easy_setopt(m_handle, CURLOPT_NOPROXY, "*");
    if (!m_request.mayBeRepeated) {
        curl_easy_setopt(m_handle, CURLOPT_FRESH_CONNECT, 1L);
        curl_easy_setopt(m_handle, CURLOPT_FORBID_REUSE, 1L);
    }

    const QByteArray& method = m_request.method;
    const bool hasBody = !m_request.body.isEmpty() || method == "POST" || method == "PUT" || method == "PATCH";
    if (hasBody) {
        curl_easy_setopt(m_handle, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(m_request.body.size()));
        curl_easy_setopt(m_handle, CURLOPT_POSTFIELDS, m_request.body.constData());
    }
    curl_easy_setopt(m_handle, CURLOPT_NOBODY, method == "HEAD" ? 1L : 0L);
    curl_easy_setopt(m_handle, CURLOPT_CUSTOMREQUEST, method.constData());

    prepareTrust();
    prepareCallbacks();
    return prepareHeaders();
}

Result<void> Transfer::prepareHeaders()
{
    // To libcurl, "Name:" takes a header of its own away, and "Name;" sends an empty one.
    m_headerLines = curl_slist_append(m_headerLines, "Expect:");
    if (!transport::header(m_request.headers, "Content-Type"))
        m_headerLines = curl_slist_append(m_headerLines, "Content-Type:");
    for (const auto& [name, value] : std::as_const(m_request.headers)) {
        if (holdsLineBreak(name) || holdsLineBreak(value))
            return Error{"A header holds a line break."};
        const QByteArray line = value.trimmed().isEmpty() ? name + ';' : name + ": " + value;
        m_headerLines = curl_slist_append(m_headerLines, line.constData());
    }
    curl_easy_setopt(m_handle, CURLOPT_HTTPHEADER, m_headerLines);
    return {};
}

void Transfer::prepareTrust()
{
    // The system's folder of authorities is searched only for the one that is needed. Its bundle holds the same, and
    // would be parsed whole for each connection, which holds the thread for tens of milliseconds.
    const bool hasSystemFolder = curl_version_info(CURLVERSION_NOW)->capath != nullptr;
    if (!m_request.caFile.isEmpty())
        curl_easy_setopt(m_handle, CURLOPT_CAINFO, QFile::encodeName(m_request.caFile).constData());
    else if (hasSystemFolder)
        curl_easy_setopt(m_handle, CURLOPT_CAINFO, nullptr);
}

void Transfer::prepareCallbacks()
{
    const curl_resolver_start_callback aboutToLookUp = [](void*, void*, void* transfer) {
        static_cast<Transfer*>(transfer)->noteConnecting();
        return 0;
    };
    const curl_sockopt_callback aboutToConnect = [](void* transfer, curl_socket_t, curlsocktype) {
        static_cast<Transfer*>(transfer)->noteConnecting();
        return CURL_SOCKOPT_OK;
    };
    const curl_prereq_callback aboutToSend = [](void* transfer, char*, char*, int, int) {
        static_cast<Transfer*>(transfer)->noteSending();
        return CURL_PREREQFUNC_OK;
    };
    const curl_write_callback headLineCame = [](char* bytes, size_t, size_t size, void* transfer) {
        static_cast<Transfer*>(transfer)->readHeadLine({bytes, static_cast<qsizetype>(size)});
        return size;
    };
    const curl_write_callback bodyCame = [](char* bytes, size_t, size_t size, void* transfer) -> size_t {
        const bool fits = static_cast<Transfer*>(transfer)->readBody({bytes, static_cast<qsizetype>(size)});
        return fits ? size : CURL_WRITEFUNC_ERROR;
    };
    curl_easy_setopt(m_handle, CURLOPT_RESOLVER_START_FUNCTION, aboutToLookUp);
    curl_easy_setopt(m_handle, CURLOPT_RESOLVER_START_DATA, this);
    curl_easy_setopt(m_handle, CURLOPT_SOCKOPTFUNCTION, aboutToConnect);
    curl_easy_setopt(m_handle, CURLOPT_SOCKOPTDATA, this);
    curl_easy_setopt(m_handle, CURLOPT_PREREQFUNCTION, aboutToSend);
    curl_easy_setopt(m_handle, CURLOPT_PREREQDATA, this);
    curl_easy_setopt(m_handle, CURLOPT_HEADERFUNCTION, headLineCame);
    curl_easy_setopt(m_handle, CURLOPT_HEADERDATA, this);
    curl_easy_setopt(m_handle, CURLOPT_WRITEFUNCTION, bodyCame);
    curl_easy_setopt(m_handle, CURLOPT_WRITEDATA, this);
}

/// libcurl's own limit would stay in its tree of timers while the answer streams, and be sorted again for each token.
void Transfer::noteConnecting()
{
    if (!m_connecting.isActive())
        m_connecting.start(static_cast<int>(m_request.connectLimit.count()), Qt::PreciseTimer, this);
}

void Transfer::noteSending()
{
    m_connecting.stop();
    m_wasSent = true;
}

void Transfer::timerEvent(QTimerEvent*)
{
    m_connecting.stop();
    m_loop->remove(*this);
    m_hasEnded = true;
    const QString message = QString("Connecting to %1 took too long.").arg(m_request.url.host());
    m_failure = Failure{Failure::Kind::TimedOut, message, m_wasSent};
    report();
}

void Transfer::readHeadLine(QByteArrayView line)
{
    const bool isTrailer = m_answer.status != 0;
    if (isTrailer)
        return;
    if (line.startsWith("HTTP/")) {
        m_answer.headers.clear();
    } else if (line.trimmed().isEmpty()) {
        long status = 0;
        curl_easy_getinfo(m_handle, CURLINFO_RESPONSE_CODE, &status);
        const bool isInterim = status < 200;
        if (isInterim)
            return;
        m_answer.status = static_cast<int>(status);
        m_loop->noteProgress(*this);
    } else if (const qsizetype colon = line.indexOf(':'); colon > 0 && m_answer.headers.size() < maxHeaderCount) {
        m_answer.headers.emplaceBack(line.first(colon).toByteArray(), line.sliced(colon + 1).trimmed().toByteArray());
    }
}

bool Transfer::readBody(QByteArrayView bytes)
{
    Footprint::note(this, m_request.maxAnswerBytes, m_progressed, m_loop, m_answer, m_answerBytes, m_hasEnded);
    Footprint::noteBytes(bytes.data(), bytes.size());
    Footprint::note(m_handle);
    m_answerBytes += bytes.size();
    if (m_answerBytes > m_request.maxAnswerBytes)
        return false;
    m_answer.body.append(bytes);
    m_loop->noteProgress(*this);
    return true;
}

QByteArray Transfer::takeBody(qsizetype size)
{
    if (size >= m_answer.body.size())
        return std::exchange(m_answer.body, {});
    QByteArray front = m_answer.body.first(size);
    m_answer.body.remove(0, size);
    return front;
}

void Transfer::end(int code)
{
    m_connecting.stop();
    m_hasEnded = true;
    if (code == CURLE_OK)
        return;
    const bool hasDetail = m_errorText.front() != '\0';
    const QString message = hasDetail ? m_errorText.data() : curl_easy_strerror(static_cast<CURLcode>(code));
    if (code == CURLE_FILESIZE_EXCEEDED || m_answerBytes > m_request.maxAnswerBytes)
        m_failure =
            Failure{Failure::Kind::TooLarge, QString("The answer is over %1 bytes.").arg(m_request.maxAnswerBytes)};
    else if (code == CURLE_SSL_CACERT_BADFILE)
        m_failure = Failure{Failure::Kind::Unreachable, "The certificates that ca_file names cannot be read.", false};
    else if (code == CURLE_OPERATION_TIMEDOUT)
        m_failure = Failure{Failure::Kind::TimedOut, message, m_wasSent};
    else
        m_failure = Failure{m_wasSent ? Failure::Kind::BrokenOff : Failure::Kind::Unreachable, message, m_wasSent};
}

void Transfer::report()
{
    // A copy is called, as the call may destroy the transfer or give it another reader.
    const std::function<void()> progressed = m_progressed;
    progressed();
}

void Transfer::letFinish(std::unique_ptr<Transfer> transfer)
{
    if (!transfer || transfer->hasEnded())
        return;
    Transfer* left = transfer.release();
    left->setParent(CurlLoop::ownerOfLeftTransfers());
    left->m_progressed = [left] {
        left->takeBody();
        if (left->hasEnded())
            delete left;
    };
    QTimer::singleShot(timeToFinish, left, &QObject::deleteLater);
}

void fetch(Request request, QObject* context, std::function<void(const Result<Answer, Failure>&)> done)
{
    const auto slot = std::make_shared<Transfer*>();
    const auto progressed = [slot, done = std::move(done)] {
        const Transfer* transfer = *slot;
        if (!transfer->hasEnded())
            return;
        const std::optional<Failure> failure = transfer->failure();
        const Answer answer = transfer->answer();
        delete transfer;
        if (failure)
            done(*failure);
        else
            done(answer);
    };
    *slot = new Transfer(std::move(request), progressed, context);
}

} // namespace drawbridge::http
