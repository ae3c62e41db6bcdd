#pragma once

#include "lib/base/core/footprint.h"
#include "lib/base/core/systemsockets.h"
#include "lib/base/http/curlmemory.h"
#include "lib/base/http/pairedacks.h"

#include <QSocketNotifier>
#include <QTimer>
#include <curl/curl.h>
#include <deque>
#include <memory>

namespace drawbridge::http {

class Transfer;

/// Runs libcurl on one thread's event loop, and keeps that thread's connections between requests.
///
/// Waking for a token costs more than handling it. So while many transfers run, their sockets are looked at on a beat
/// of some milliseconds, and each look handles all that has come since the last.
class CurlLoop : public QObject
{
public:
    static std::shared_ptr<CurlLoop> ofThisThread();
    /// A parent that lasts until this thread ends.
    static QObject* ownerOfLeftTransfers();

    CurlLoop();
    ~CurlLoop() override;

    Result<void> add(Transfer& transfer);
    /// Does nothing for a transfer that was never added.
    void remove(Transfer& transfer);
    /// Has the transfer report once libcurl has returned, since nothing may be cancelled from inside libcurl.
    void noteProgress(Transfer& transfer);

private:
    struct SocketsMemory {
        Footprint footprint;
        /// Set while the socket is watched. libcurl makes its records of a socket just before it asks for that, and
        /// looks through them all for each token.
        std::optional<CurlBlocks> curlsRecords;
        PairedAcks acks;
    };

    Result<void> beginWatching();
    void watch(curl_socket_t socket, int wanted);
    void serveReadySockets();
    void serve(const system::SocketSet::Readiness& ready);
    std::chrono::milliseconds beat() const;
    void setTimer(long millis);
    void act(curl_socket_t socket, int readiness);

    CURLM* m_multi = nullptr;
    QTimer m_timer;
    std::unique_ptr<system::SocketSet> m_sockets;
    std::unique_ptr<QSocketNotifier> m_anyIsReady;
    /// Runs while the notifier is off, until the next beat.
    QTimer m_rest;
    int m_runningTransfers = 0;
    std::deque<Transfer*> m_toReport;
    /// By socket. A deque, as it may grow during a visit.
    std::deque<SocketsMemory> m_memory;
};

} // namespace drawbridge::http
