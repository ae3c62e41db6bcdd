#pragma once

#include "lib/base/http/transfer.h"
#include "lib/base/json/json.h"
#include "lib/base/transport/sse.h"

namespace drawbridge::tools {

/// One HTTP request whose answer holds JSON-RPC messages, as a JSON body or as an event stream. Destroying it cancels
/// it. Its callbacks come from the event loop, and may destroy it.
class JsonRpcExchange : public QObject
{
public:
    /// Of an answer that is no stream.
    static constexpr qsizetype maxBodyBytes = transport::SseReader::maxEventBytes;

    struct Ending {
        /// Its status is 0 when none came. It has its body only when that is a refusal.
        http::Answer answer;
        std::optional<http::Failure> failure;
        /// Where a stream can be taken up again; empty when its events had no ids.
        QByteArray lastEventId;
    };

    struct Callbacks {
        /// These two are only for an answer with a status of success.
        std::function<void(const http::Answer& head)> opened;
        std::function<void(const Json& message)> received;
        std::function<void(const Ending&)> ended;
    };

    JsonRpcExchange(http::Request request, Callbacks callbacks);

private:
    void onProgress();
    QList<Json> takeMessages();
    QList<QByteArray> takeEventData();

    Callbacks m_callbacks;
    std::unique_ptr<http::Transfer> m_transfer;
    transport::SseReader m_reader;
    bool m_hasOpened = false;
    bool m_isTooLarge = false;
    QByteArray m_lastEventId;
};

} // namespace drawbridge::tools
