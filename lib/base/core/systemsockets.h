#pragma once

// Like system.h, this hides what is particular to an operating system.

#include "lib/base/core/result.h"

#include <QByteArrayView>
#include <memory>
#include <vector>

namespace drawbridge::system {

/// Writes what the system takes at once, and says how much that was. A failure counts as nothing taken.
qsizetype sendNow(qintptr socket, QByteArrayView bytes);

/// Has the system acknowledge every second small segment on a socket, and not each one. It goes back by itself as soon
/// as a segment has waited 40 ms for the next.
void askForPairedAcks(qintptr socket);
bool acknowledgesInPairs(qintptr socket);

/// Sockets that are watched as one.
class SocketSet
{
public:
    struct Readiness {
        qintptr socket = -1;
        bool toRead = false;
        bool toWrite = false;
    };
    /// When more are ready, they take turns.
    static constexpr int mostAtOnce = 256;

    static Result<std::unique_ptr<SocketSet>> create();
    ~SocketSet();
    Q_DISABLE_COPY_MOVE(SocketSet)

    /// It is readable while any of the sockets is ready.
    qintptr descriptor() const { return m_descriptor; }
    /// Adds the socket, or changes what is awaited of it.
    void watch(const Readiness& awaited);
    void forget(qintptr socket);
    /// It does not wait. A socket that has failed counts as ready for both.
    std::vector<Readiness> ready() const;
    /// The system looks once more at each socket that was ready. This has it do so now, while they are in the cache.
    void settle() const { std::ignore = ready(); }

private:
    explicit SocketSet(int descriptor) : m_descriptor(descriptor) {}

    int m_descriptor;
};

} // namespace drawbridge::system
