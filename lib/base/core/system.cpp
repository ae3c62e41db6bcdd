#include "lib/base/core/system.h"

#include <QFile>
#include <QSocketNotifier>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <malloc.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

namespace drawbridge::system {
namespace {

/// A signal handler may do next to nothing, so it passes the signal to the event loop through this pipe.
int signalPipe[2];
std::atomic<int> signalCount;

void noteSignal(int number)
{
    const int errorBefore = errno;
    const int count = ++signalCount;
    if (count == 2) {
        // This ends a process that is stuck in its shutdown too.
        std::signal(SIGALRM, [](int) { ::_exit(EXIT_SUCCESS); });
        ::alarm(1);
    }
    const auto signal = static_cast<char>(number);
    [[maybe_unused]] const auto written = ::write(signalPipe[1], &signal, 1);
    errno = errorBefore;
}

} // namespace

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

void onTermination(QObject* context, std::function<void()> end, std::function<void()> windDown, Interrupt interrupt)
{
    if (::pipe2(signalPipe, O_CLOEXEC) != 0)
        return;
    auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context,
                     [end = std::move(end), windDown = std::move(windDown), interrupt] {
                         char signal = 0;
                         if (::read(signalPipe[0], &signal, 1) != 1)
                             return;
                         const bool isUrgent = signalCount > 1 || (signal == SIGINT && interrupt == Interrupt::Ends);
                         if (windDown && !isUrgent)
                             windDown();
                         else
                             end();
                     });
    struct sigaction handler = {};
    handler.sa_handler = noteSignal;
    handler.sa_flags = SA_RESTART;
    ::sigaction(SIGINT, &handler, nullptr);
    ::sigaction(SIGTERM, &handler, nullptr);
    struct sigaction former = {};
    const bool isUnderNohup = ::sigaction(SIGHUP, nullptr, &former) != 0 || former.sa_handler == SIG_IGN;
    if (!isUnderNohup)
        ::sigaction(SIGHUP, &handler, nullptr);
}

void leaveTerminal()
{
    ::setsid();
}

void raiseResourceLimits()
{
    if (rlimit limit{}; ::getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        ::setrlimit(RLIMIT_NOFILE, &limit);
    }
    std::signal(SIGXFSZ, SIG_IGN);
}

void preferHugePages()
{
    // These are the most that glibc would choose by itself. With them, the blocks below come from this thread's heap,
    // and stay part of it once they are freed.
    constexpr int largestBlockInAHeap = 32 << 20;
    ::mallopt(M_MMAP_THRESHOLD, largestBlockInAHeap);
    ::mallopt(M_TRIM_THRESHOLD, 2 * largestBlockInAHeap);

    constexpr size_t blockBytes = 30'000'000;
    const auto pageBytes = static_cast<size_t>(::getpagesize());
    std::array<void*, 2> blocks{};
    for (void*& block : blocks) {
        if (::posix_memalign(&block, pageBytes, blockBytes) == 0)
            ::madvise(block, blockBytes, MADV_HUGEPAGE);
    }
    for (void* block : blocks)
        ::free(block);
}

Result<qintptr, NoConnection> acceptConnection(qintptr listening)
{
    const int descriptor = ::accept4(int(listening), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK);
    if (descriptor >= 0)
        return qintptr(descriptor);
    const bool isHarmless = errno == EAGAIN || errno == EINTR || errno == ECONNABORTED;
    return isHarmless ? NoConnection::NoneWaiting : NoConnection::OutOfResources;
}

bool lockExclusively(QFile& file)
{
    return ::flock(file.handle(), LOCK_EX | LOCK_NB) == 0;
}

} // namespace drawbridge::system
