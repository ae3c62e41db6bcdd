#pragma once

#include "lib/base/http/transfer.h"
#include "lib/server/agents/recovery.h"
#include "lib/server/agents/replyreader.h"
#include "lib/server/agents/requestlog.h"
#include "lib/server/agents/requestmaker.h"

namespace drawbridge::agents {

/// One streamed reply from a model's HTTP API, with its retries. The stream is parsed only as fast as it is pulled.
class ModelReply : public QObject, public engine::Reply
{
    Q_OBJECT
public:
    static constexpr int maxRepliesPerTurn = 50;
    /// How often the same request is sent again.
    static constexpr int maxRetries = 2;
    /// How often a refused request is changed and sent again.
    static constexpr int maxRecoveries = 12;

    /// Retries and the idle limit run on `clock`.
    ModelReply(const engine::Prompt& prompt, std::shared_ptr<RefusalMemory> refused, Clock& clock);

    Chunk next() override;
    std::optional<engine::ModelWork> work() const override;

private:
    void send();
    void post(const Result<http::Request>& request);
    void dropRequest();
    /// False when there was nothing to read.
    bool advance();
    void watchForSilence();
    void handleProgress(const Result<ModelApi::Progress>& progress);
    void handleErrorInStream(const QString& message);
    void handleEndOfStream();
    void handleRefusal();
    /// Each of these is true when it has arranged for another request.
    bool retryLater(const QString& error);
    bool recover(const ApiRefusal& refusal, const QString& error);
    bool recoverFromEmptyReply();
    bool sendChanged(const std::optional<Lesson>& lesson, const QString& error);
    void end();
    void complete();
    void fail(const QString& message);
    QString describeRefusal(const QByteArray& body) const;
    /// And no longer than an error should be.
    QString withoutKeys(QString message) const;
    /// 0 while no answer has come.
    int httpStatus() const { return m_http ? m_http->answer().status : 0; }

    const workspace::AgentSpec& m_spec;
    engine::EarlierTurns m_earlier;
    std::shared_ptr<RefusalMemory> m_refused;
    /// Of the latest change to a refused request. It is learnt only if the reply then comes.
    Lesson m_lesson;
    QByteArray m_key;
    /// While a request is being made beside the wire, nothing else touches this.
    std::shared_ptr<RequestMaker> m_maker;
    ReplyReader m_reader;
    RequestLog m_log;
    std::unique_ptr<http::Transfer> m_http;
    Clock& m_clock;
    /// For the wait before a retry, and while a request is out, for its silence.
    Timer m_timer;
    Millis m_lastHeardAt{0};
    int m_retries = 0;
    int m_recoveries = 0;
    int m_pauses = 0;
    /// The bytes of the chunk that next() gave last.
    QByteArray m_current;
    bool m_hasHadOutput = false;
    bool m_ended = false;
};

} // namespace drawbridge::agents
