#include "lib/base/http/curlloop.h"

#include "lib/base/core/beat.h"
#include "lib/base/http/transfer.h"

#include <QElapsedTimer>
#include <QThreadStorage>

namespace drawbridge::http {
namespace {

/// From so many on, their sockets are read on a beat.
constexpr int manyTransfers = 50;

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
    initialiseCurl();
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
    m_rest.setSingleShot(true);
    m_rest.setTimerType(Qt::PreciseTimer);
    connect(&m_rest, &QTimer::timeout, this, &CurlLoop::serveReadySockets);
}

CurlLoop::~CurlLoop()
{
    curl_multi_cleanup(m_multi);
}

Result<void> CurlLoop::beginWatching()
{
    if (m_sockets)
        return {};
    Result<std::unique_ptr<system::SocketSet>> sockets = system::SocketSet::create();
    if (!sockets)
        return sockets.error();
    m_sockets = std::move(*sockets);
    m_anyIsReady = std::make_unique<QSocketNotifier>(m_sockets->descriptor(), QSocketNotifier::Read);
    connect(m_anyIsReady.get(), &QSocketNotifier::activated, this, &CurlLoop::serveReadySockets);
    return {};
}

Result<void> CurlLoop::add(Transfer& transfer)
{
    if (const Result<void> watching = beginWatching(); !watching)
        return watching;
    // Left to itself, libcurl closes kept connections whenever few transfers run for a moment.
    constexpr long spareConnections = 100;
    curl_multi_setopt(m_multi, CURLMOPT_MAXCONNECTS, m_runningTransfers + spareConnections);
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

void CurlLoop::watch(curl_socket_t socket, int wanted)
{
    if (socket >= std::ssize(m_memory))
        m_memory.resize(socket + 1);
    SocketsMemory& memory = m_memory[socket];
    if (wanted == CURL_POLL_REMOVE) {
        memory.curlsRecords.reset();
        memory.acks = {};
        m_sockets->forget(socket);
        return;
    }
    if (!memory.curlsRecords)
        memory.curlsRecords = CurlBlocks::latest();
    m_sockets->watch({socket, (wanted & CURL_POLL_IN) != 0, (wanted & CURL_POLL_OUT) != 0});
}

void CurlLoop::serveReadySockets()
{
    using Readiness = system::SocketSet::Readiness;
    Beat::endRest();
    QElapsedTimer sinceBeat;
    sinceBeat.start();
    const std::vector<Readiness> ready = m_sockets->ready();
    const auto footprintOf = [this](const Readiness& one) -> Footprint& { return m_memory[one.socket].footprint; };
    Footprint::visitEach(ready, footprintOf, [this](const Readiness& one) { serve(one); });

    // Switching the notifier on has the system go through all the sockets, so it stays off for as long as they are
    // busy.
    const bool staysOnTheBeat = !ready.empty() && m_runningTransfers >= manyTransfers;
    m_anyIsReady->setEnabled(!staysOnTheBeat);
    if (!staysOnTheBeat)
        return;
    const std::chrono::milliseconds rest = beat() - std::chrono::milliseconds(sinceBeat.elapsed());
    const bool isKeepingUp = ready.size() < system::SocketSet::mostAtOnce && rest.count() > 0;
    if (!isKeepingUp)
        return m_rest.start(0);
    m_sockets->settle();
    m_rest.start(rest);
    Beat::restFor(rest);
}

void CurlLoop::serve(const system::SocketSet::Readiness& ready)
{
    SocketsMemory& memory = m_memory[ready.socket];
    Footprint::note(&memory.curlsRecords, memory.curlsRecords, memory.acks);
    if (memory.curlsRecords)
        memory.curlsRecords->noteInFootprint();
    if (m_runningTransfers >= manyTransfers)
        memory.acks.noteRead(ready.socket);
    const int readiness = (ready.toRead ? CURL_CSELECT_IN : 0) | (ready.toWrite ? CURL_CSELECT_OUT : 0);
    act(static_cast<curl_socket_t>(ready.socket), readiness);
}

/// The more transfers there are, the sooner a look finds enough to be worth its waking, and the less time there is to
/// spare. This gives 15 ms for up to 200 of them, 5 ms for 500, and 1 ms for 1,000.
std::chrono::milliseconds CurlLoop::beat() const
{
    constexpr std::chrono::milliseconds longestBeat{15};
    constexpr std::chrono::milliseconds beatTimesTransfers{3500};
    constexpr std::chrono::milliseconds timeOfALook{2};
    return std::min(longestBeat, beatTimesTransfers / m_runningTransfers - timeOfALook);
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
    curl_multi_socket_action(m_multi, socket, readiness, &m_runningTransfers);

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
