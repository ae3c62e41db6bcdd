#pragma once

#include "lib/server/agents/languagewatch.h"
#include "lib/server/agents/modelapi.h"
#include "lib/server/agents/surrogatemender.h"
#include "lib/server/agents/thinksplitter.h"

#include <QNetworkReply>

namespace drawbridge::agents {

/// One streamed reply from a model's HTTP API, with its retries. The stream is parsed only as fast as it is pulled.
class ModelReply : public QObject, public engine::Reply
{
    Q_OBJECT
public:
    static constexpr int maxRepliesPerTurn = 50;
    static constexpr int maxRetries = 2;
    static constexpr qint64 maxStreamBytes = 128 << 20;

    /// Retries and the idle limit run on `clock`.
    ModelReply(const engine::Prompt& prompt, Briefing briefing, std::unique_ptr<ModelApi> api,
               std::function<QNetworkAccessManager&()> network, Clock& clock);
    ~ModelReply() override;

    Chunk next() override;

private:
    void send();
    void drop();
    /// False when there was nothing to read.
    bool advance();
    void readEvents(const QList<transport::SseEvent>& events);
    /// Moves the sorted pieces to those that next() gives, with any change of language before its text.
    void queueSorted();
    void endStream();
    void handleRefusal();
    void complete();
    void fail(QString message);

    const workspace::AgentSpec& m_spec;
    Briefing m_briefing;
    std::unique_ptr<ModelApi> m_api;
    std::function<QNetworkAccessManager&()> m_network;
    QByteArray m_key;
    QNetworkReply* m_http = nullptr;
    transport::SseReader m_events;
    SurrogateMender m_mender;
    Timer m_timer;
    int m_retries = 0;
    int m_pauses = 0;
    qint64 m_streamBytes = 0;
    ThinkSplitter m_splitter;
    std::deque<ModelApi::Piece> m_sorted;
    std::deque<ModelApi::Piece> m_pieces;
    QByteArray m_current;
    LanguageWatch m_language;
    bool m_ended = false;
};

} // namespace drawbridge::agents
