#pragma once

#include "tests/support/peers.h"

namespace drawbridge::testing {

/// A second connection, for a test that must show that something does not happen on the first.
/// Its frames go through the same event loops, so once they are back the first connection has had its turns too,
/// however slow the machine is.
class Bystander
{
public:
    Bystander() : m_client(connectTo({m_server.url()})), m_far(m_server.nextPeer()) {}
    /// For a connection that lives on the dialer's thread.
    explicit Bystander(transport::Dialer& dialer)
        : m_client(std::make_unique<Peer>(std::move(*dialed(dialer, {m_server.url()})))), m_far(m_server.nextPeer())
    {}

    /// Returns when what was written to other loopback sockets before the call has been dealt with.
    void letOthersCatchUp()
    {
        // A link reads a slice in each pass of its event loop, so a full buffer takes it many passes.
        constexpr int roundTrips = 50;
        for (int trip = 0; trip < roundTrips; ++trip) {
            m_client->link().send("there");
            m_far.nextMessage();
            m_far.link().send("back");
            m_client->nextMessage();
        }
    }

    /// Returns when the other connections have had their turns and have not moved the counter.
    void waitUntilStill(const int& counter)
    {
        int before = 0;
        do {
            before = counter;
            letOthersCatchUp();
        } while (counter != before);
    }

private:
    MockServer m_server;
    std::unique_ptr<Peer> m_client;
    Peer& m_far;
};

} // namespace drawbridge::testing
