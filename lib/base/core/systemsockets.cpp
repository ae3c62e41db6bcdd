#include "lib/base/core/systemsockets.h"

#include <array>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace drawbridge::system {

qsizetype sendNow(qintptr socket, QByteArrayView bytes)
{
    const ssize_t sent = ::send(static_cast<int>(socket), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    return std::max<qsizetype>(sent, 0);
}

void askForPairedAcks(qintptr socket)
{
    const int atOnce = 0;
    ::setsockopt(static_cast<int>(socket), IPPROTO_TCP, TCP_QUICKACK, &atOnce, sizeof atOnce);
}

bool acknowledgesInPairs(qintptr socket)
{
    int atOnce = 1;
    socklen_t size = sizeof atOnce;
    ::getsockopt(static_cast<int>(socket), IPPROTO_TCP, TCP_QUICKACK, &atOnce, &size);
    return atOnce == 0;
}

Result<std::unique_ptr<SocketSet>> SocketSet::create()
{
    const int descriptor = ::epoll_create1(EPOLL_CLOEXEC);
    if (descriptor < 0)
        return Error{qt_error_string()};
    return std::unique_ptr<SocketSet>(new SocketSet(descriptor));
}

SocketSet::~SocketSet()
{
    ::close(m_descriptor);
}

void SocketSet::watch(const Readiness& awaited)
{
    const int socket = static_cast<int>(awaited.socket);
    epoll_event event{0, {.fd = socket}};
    if (awaited.toRead)
        event.events |= EPOLLIN;
    if (awaited.toWrite)
        event.events |= EPOLLOUT;
    const bool wasAdded = ::epoll_ctl(m_descriptor, EPOLL_CTL_ADD, socket, &event) == 0;
    if (!wasAdded)
        ::epoll_ctl(m_descriptor, EPOLL_CTL_MOD, socket, &event);
}

void SocketSet::forget(qintptr socket)
{
    ::epoll_ctl(m_descriptor, EPOLL_CTL_DEL, static_cast<int>(socket), nullptr);
}

std::vector<SocketSet::Readiness> SocketSet::ready() const
{
    std::array<epoll_event, mostAtOnce> events;
    const int count = std::max(::epoll_wait(m_descriptor, events.data(), events.size(), 0), 0);
    std::vector<Readiness> sockets;
    sockets.reserve(count);
    for (int index = 0; index < count; ++index) {
        const epoll_event& event = events[index];
        const bool hasFailed = (event.events & (EPOLLHUP | EPOLLERR)) != 0;
        sockets.push_back(
            {event.data.fd, hasFailed || (event.events & EPOLLIN) != 0, hasFailed || (event.events & EPOLLOUT) != 0});
    }
    return sockets;
}

} // namespace drawbridge::system
