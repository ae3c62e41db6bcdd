#pragma once

#include "lib/server/agents/apirefusal.h"
#include "lib/server/agents/replyreader.h"

#include <QNetworkReply>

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
    static constexpr qint64 maxStreamBytes = 128 << 20;

    /// Retries and the idle limit run on `clock`.
    ModelReply(const engine::Prompt& prompt, Briefing briefing, std::shared_ptr<RefusalMemory> refused,
               std::function<QNetworkAccessManager&()> network, Clock& clock);
    ~ModelReply() override;

    Chunk next() override;

private:
    void send();
    void dropRequest();
    /// False when there was nothing to read.
    bool advance();
    void watchForSilence();
    void handleProgress(const Result<ModelApi::Progress>& progress);
    void handleErrorInStream(const QString& message);
    void handleEndOfStream();
    void handleRefusal();
    /// Each of these is true when it has arranged for another request.
    bool retryLater();
    bool sendChanged(const ApiRefusal& refusal);
    void end();
    void complete();
    void fail(QString message);

    const workspace::AgentSpec& m_spec;
    Briefing m_briefing;
    std::shared_ptr<RefusalMemory> m_refused;
    /// What the latest change to a refused request left out. It is to blame only if the reply then comes.
    QList<Omission> m_suspects;
    std::unique_ptr<ModelApi> m_api;
    ReplyReader m_reader;
    std::function<QNetworkAccessManager&()> m_network;
    QByteArray m_key;
    QNetworkReply* m_http = nullptr;
    Timer m_timer;
    int m_retries = 0;
    int m_recoveries = 0;
    int m_pauses = 0;
    qint64 m_streamBytes = 0;
    /// The bytes of the chunk that next() gave last.
    QByteArray m_current;
    bool m_ended = false;
};

} // namespace drawbridge::agents
