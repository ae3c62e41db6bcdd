#include "lib/base/http/curlloop.h"

#include "lib/base/http/transfer.h"

#include <QThreadStorage>

namespace drawbridge::http {
namespace {

/// Qt destroys this as a thread ends, while the thread still has its event dispatcher.
struct ThreadState {
    std::shared_ptr<CurlLoop> loop = std::make_shared<CurlLoop>();
    QObject ownerOfLeftTransfers;
};

ThreadState& stateOfThisThread()
{
    static QThreadStorage<ThreadState*> states;
    if (!states.hasLocalData())
        states.setLocalData(new ThreadState);
    return *states.localData();
}

} // namespace

std::shared_ptr<CurlLoop> CurlLoop::ofThisThread()
{
    return stateOfThisThread().loop;
}

QObject* CurlLoop::ownerOfLeftTransfers()
{
    return &stateOfThisThread().ownerOfLeftTransfers;
}

CurlLoop::CurlLoop()
{
    [[maybe_unused]] static const CURLcode initialised = curl_global_init(CURL_GLOBAL_DEFAULT);
    m_multi = curl_multi_init();

    const curl_socket_callback socketChanged = [](CURL*, curl_socket_t socket, int wanted, void* loop, void*) {
        static_cast<CurlLoop*>(loop)->watch(socket, wanted);
        return 0;
    };
    const curl_multi_timer_callback timerChanged = [](CURLM*, long millis, void* loop) {
        static_cast<CurlLoop*>(loop)->setTimer(millis);
        return 0;
    };
    curl_multi_setopt(m_multi, CURLMOPT_SOCKETFUNCTION, socketChanged);
    curl_multi_setopt(m_multi, CURLMOPT_SOCKETDATA, this);
    curl_multi_setopt(m_multi, CURLMOPT_TIMERFUNCTION, timerChanged);
    curl_multi_setopt(m_multi, CURLMOPT_TIMERDATA, this);
    // libcurl visits every stream of an HTTP/2 connection whenever one of them has a token, so each gets its own.
    curl_multi_setopt(m_multi, CURLMOPT_PIPELINING, static_cast<long>(CURLPIPE_NOTHING));

    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] { act(CURL_SOCKET_TIMEOUT, 0); });
}

CurlLoop::~CurlLoop()
{
    curl_multi_cleanup(m_multi);
}

Result<void> CurlLoop::add(Transfer& transfer)
{
    if (const CURLMcode code = curl_multi_add_handle(m_multi, transfer.m_handle); code != CURLM_OK)
        return Error{curl_multi_strerror(code)};
    return {};
}

void CurlLoop::remove(Transfer& transfer)
{
    curl_multi_remove_handle(m_multi, transfer.m_handle);
    if (transfer.m_awaitsReport)
        std::erase(m_toReport, &transfer);
}

void CurlLoop::noteProgress(Transfer& transfer)
{
    if (transfer.m_awaitsReport)
        return;
    transfer.m_awaitsReport = true;
    m_toReport.push_back(&transfer);
}

void CurlLoop::DeleteLater::operator()(QSocketNotifier* notifier) const
{
    notifier->setEnabled(false);
    notifier->deleteLater();
}

void CurlLoop::watch(curl_socket_t socket, int wanted)
{
    if (wanted == CURL_POLL_REMOVE) {
        m_watches.erase(socket);
        return;
    }
    Watch& watch = m_watches[socket];
    setWatching(watch.readable, socket, QSocketNotifier::Read, (wanted & CURL_POLL_IN) != 0);
    setWatching(watch.writable, socket, QSocketNotifier::Write, (wanted & CURL_POLL_OUT) != 0);
}

void CurlLoop::setWatching(Notifier& notifier, curl_socket_t socket, QSocketNotifier::Type type, bool isWanted)
{
    if (notifier) {
        notifier->setEnabled(isWanted);
    } else if (isWanted) {
        const int readiness = type == QSocketNotifier::Read ? CURL_CSELECT_IN : CURL_CSELECT_OUT;
        notifier.reset(new QSocketNotifier(socket, type, this));
        connect(notifier.get(), &QSocketNotifier::activated, this, [=, this] { act(socket, readiness); });
    }
}

void CurlLoop::setTimer(long millis)
{
    if (millis < 0)
        m_timer.stop();
    else
        m_timer.start(std::chrono::milliseconds(millis));
}

void CurlLoop::act(curl_socket_t socket, int readiness)
{
    int stillRunning = 0;
    curl_multi_socket_action(m_multi, socket, readiness, &stillRunning);

    int stillQueued = 0;
    while (const CURLMsg* message = curl_multi_info_read(m_multi, &stillQueued)) {
        Transfer* transfer = nullptr;
        curl_easy_getinfo(message->easy_handle, CURLINFO_PRIVATE, &transfer);
        transfer->end(message->data.result);
        noteProgress(*transfer);
    }

    while (!m_toReport.empty()) {
        Transfer* transfer = m_toReport.front();
        m_toReport.pop_front();
        transfer->m_awaitsReport = false;
        transfer->report();
    }
}

} // namespace drawbridge::http
