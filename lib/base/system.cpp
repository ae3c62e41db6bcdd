#include "base/system.h"

#include <QFile>
#include <QSocketNotifier>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

namespace drawbridge::system {

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

void onTermination(QObject* context, std::function<void()> action)
{
    static int ends[2];
    if (::pipe2(ends, O_CLOEXEC) != 0)
        return;
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context, [notifier, action = std::move(action)] {
        notifier->setEnabled(false);
        action();
    });
    struct sigaction handler = {};
    handler.sa_handler = [](int) { [[maybe_unused]] const auto written = ::write(ends[1], "", 1); };
    // A second signal ends a process that is stuck in its shutdown.
    handler.sa_flags = SA_RESTART | SA_RESETHAND;
    ::sigaction(SIGINT, &handler, nullptr);
    ::sigaction(SIGTERM, &handler, nullptr);
    // Under nohup it stays ignored.
    if (struct sigaction former = {}; ::sigaction(SIGHUP, nullptr, &former) == 0 && former.sa_handler != SIG_IGN)
        ::sigaction(SIGHUP, &handler, nullptr);
}

void raiseResourceLimits()
{
    if (rlimit limit{}; ::getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        ::setrlimit(RLIMIT_NOFILE, &limit);
    }
    std::signal(SIGXFSZ, SIG_IGN);
}

Result<qintptr, NoConnection> acceptConnection(qintptr listening)
{
    const int descriptor = ::accept4(int(listening), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK);
    if (descriptor >= 0)
        return qintptr(descriptor);
    const bool passing = errno == EAGAIN || errno == EINTR || errno == ECONNABORTED;
    return passing ? NoConnection::NoneWaiting : NoConnection::OutOfResources;
}

bool lockExclusively(QFile& file)
{
    return ::flock(file.handle(), LOCK_EX | LOCK_NB) == 0;
}

} // namespace drawbridge::system
