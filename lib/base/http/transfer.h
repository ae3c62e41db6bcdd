#pragma once

#include "lib/base/core/result.h"
#include "lib/base/http/request.h"

#include <QBasicTimer>
#include <QObject>
#include <array>
#include <memory>

struct curl_slist;

namespace drawbridge::http {

class CurlLoop;

/// One request and its answer as it arrives, on the event loop of the thread that makes it. Destroying it cancels it.
class Transfer : public QObject
{
public:
    /// `progressed` is called when the head or more of the body has come, and when the transfer has ended. It comes
    /// from the event loop, never from inside a call, and may destroy the transfer.
    Transfer(Request request, std::function<void()> progressed, QObject* parent = nullptr);
    ~Transfer() override;

    /// Its body holds what has come and was not yet taken.
    const Answer& answer() const { return m_answer; }
    /// Takes at most `size` bytes from the front of the body.
    QByteArray takeBody(qsizetype size = std::numeric_limits<qsizetype>::max());

    bool hasEnded() const { return m_hasEnded; }
    /// An answer of any status is no failure, once it has come whole.
    const std::optional<Failure>& failure() const { return m_failure; }

    /// For a reader that has all it wants. The last bytes get a moment to come, so that the connection can be kept.
    static void letFinish(std::unique_ptr<Transfer> transfer);

private:
    friend class CurlLoop;

    Result<void> prepare();
    Result<void> prepareHeaders();
    void prepareTrust();
    void prepareCallbacks();
    void noteConnecting();
    void noteSending();
    /// The connection was not made in time.
    void timerEvent(QTimerEvent*) override;
    void readHeadLine(QByteArrayView line);
    /// False when the answer has grown too large.
    bool readBody(QByteArrayView bytes);
    /// Takes libcurl's verdict.
    void end(int code);
    void report();

    Request m_request;
    std::function<void()> m_progressed;
    std::shared_ptr<CurlLoop> m_loop;
    void* m_handle = nullptr;
    curl_slist* m_headerLines = nullptr;

    Answer m_answer;
    qint64 m_answerBytes = 0;
    bool m_wasSent = false;
    bool m_hasEnded = false;
    bool m_awaitsReport = false;
    QBasicTimer m_connecting;
    std::optional<Failure> m_failure;
    std::array<char, 256> m_errorText{};
};

/// Gives the whole answer, once and from the event loop. Destroying `context` first cancels the request.
void fetch(Request request, QObject* context, std::function<void(const Result<Answer, Failure>&)> done);

} // namespace drawbridge::http
