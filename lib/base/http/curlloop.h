#pragma once

#include "lib/base/core/result.h"

#include <QSocketNotifier>
#include <QTimer>
#include <curl/curl.h>
#include <deque>
#include <memory>
#include <unordered_map>

namespace drawbridge::http {

class Transfer;

/// Runs libcurl on one thread's event loop, and keeps that thread's connections between requests.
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
    /// A notifier may be given up from inside its own signal.
    struct DeleteLater {
        void operator()(QSocketNotifier* notifier) const;
    };
    using Notifier = std::unique_ptr<QSocketNotifier, DeleteLater>;
    struct Watch {
        Notifier readable;
        Notifier writable;
    };

    void watch(curl_socket_t socket, int wanted);
    void setWatching(Notifier& notifier, curl_socket_t socket, QSocketNotifier::Type type, bool isWanted);
    void setTimer(long millis);
    void act(curl_socket_t socket, int readiness);

    CURLM* m_multi = nullptr;
    QTimer m_timer;
    std::unordered_map<curl_socket_t, Watch> m_watches;
    std::deque<Transfer*> m_toReport;
};

} // namespace drawbridge::http
