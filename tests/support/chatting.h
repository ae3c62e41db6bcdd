#pragma once

// For tests of the chat's clients against a MockServer. A test that includes this links `client`.

#include "lib/client/simulator/client.h"
#include "lib/client/simulator/simulatedpage.h"
#include "lib/model/page/page.h"
#include "tests/support/peers.h"

namespace drawbridge::testing {

/// A server that the test plays, and what a client needs, with the clock held.
struct ChatWorld {
    ChatWorld() { clock.setRate(0); }

    static page::Description smallPage()
    {
        const Json page = json("{'title':'Shop','url':'https://shop.example/cart','lang':'uk','sections':[{'id':'all',"
                               "'label':'All','elements':[{'id':'name','kind':'input','label':'Name'},"
                               "{'id':'pin','kind':'input','type':'password','label':'PIN'},"
                               "{'id':'send','kind':'button','label':'Place order','submit':true}]}]}");
        return *decode<page::Description>(page, Keys::Strict);
    }

    Clock clock;
    MockServer server;
    transport::DirectDialer dialer;
    page::Page page{smallPage()};
    client::SimulatedPage simulated{page};
};

/// Plays a session server's greeting, and gives the token that the client sent.
inline QString signIn(Peer& peer)
{
    peer.send("{'type':'connected'}");
    QString token = peer.take("auth")["token"].string();
    peer.send("{'type':'auth_ok'}");
    return token;
}

/// Answers a `chat` and begins its turn, in the session s1.
inline void beginTurn(Peer& peer)
{
    peer.take("chat");
    peer.send("{'type':'subscribed','session_id':'s1','status':'running'}");
    peer.send("{'type':'message_start','session_id':'s1','message_id':'m1','event_id':'e1'}");
}

/// A whole block, with a delta if one is given. Both are JSON in which ' stands for ".
inline void sendBlock(Peer& peer, const QByteArray& block, const QByteArray& delta = {})
{
    peer.send(json("{'type':'content_block_start','index':0,'content_block':" + block + "}"));
    if (!delta.isEmpty())
        peer.send(json("{'type':'content_block_delta','index':0,'delta':" + delta + "}"));
    peer.send("{'type':'content_block_stop','index':0}");
}

/// Returns once a session client has read all that was sent, and all that it sent before has arrived.
inline QList<Json> roundTrip(Peer& peer)
{
    peer.send("{'type':'ping'}");
    QList<Json> frames = peer.until("pong");
    frames.removeLast();
    return frames;
}

template <class T>
QList<client::ItemId> idsOf(client::Client& client)
{
    QList<client::ItemId> ids = client.transcript().ids();
    ids.removeIf([&](client::ItemId id) { return !client.transcript().get<T>(id); });
    return ids;
}

/// Waits for an item of that type, and gives the newest.
template <class T>
T latest(client::Client& client)
{
    if (!waitFor([&] { return !idsOf<T>(client).isEmpty(); }, "an item"))
        return {};
    return *client.transcript().get<T>(idsOf<T>(client).last());
}

/// The transcript as one short line an item.
inline QStringList outline(client::Client& client)
{
    using namespace client;
    const QStringList states{"unsent", "sent", "queued", "you", "failed"};
    const QStringList progress{"waiting", "running", "ok", "failed", "skipped"};
    const Overloaded describe{
        [&](const UserMessage& said) -> QString { return states[int(said.state)] + ": " + said.message.text; },
        [](const Prose& prose) -> QString { return (prose.role == Prose::Role::Answer ? "" : "~") + prose.text; },
        [&](const ToolCallItem& tool) -> QString {
            return QStringList{tool.name, tool.input.text(), progress[int(tool.progress)], tool.result}.join(' ');
        },
        [&](const Activity& activity) -> QString {
            QStringList tasks;
            for (const Task& task : activity.tasks)
                tasks.append(task.caption + ' ' + progress[int(task.progress)]);
            return tasks.join(", ");
        },
        [](const Links&) -> QString { return "links"; },
        [](const TeaserItem& teaser) -> QString { return "teaser: " + teaser.teaser.text; },
        [](const HeldAction& held) -> QString { return held.question() + ' ' + held.status(); },
        [](const ApprovalCard& card) -> QString { return "card " + card.request.approvalKey; },
        [](const Notice& notice) -> QString { return '!' + notice.code; },
    };
    QStringList lines;
    for (const ItemId id : client.transcript().ids())
        lines.append(std::visit(describe, *client.transcript().find(id)));
    return lines;
}

inline bool reaches(client::Client& client, client::ReconnectingSocket::State state)
{
    return waitFor([&] { return client.connection().state() == state; }, "a state of the connection");
}

/// Lets the client's back-off pass once it has noticed a break, and gives its next socket.
inline Peer& reconnected(ChatWorld& world, client::Client& client)
{
    reaches(client, client::ReconnectingSocket::State::Retrying);
    world.clock.advance(client::ReconnectingSocket::longestRetry);
    return world.server.nextPeer();
}

} // namespace drawbridge::testing

/// Waits for the transcript's outline to be these lines.
#define TRY_OUTLINE(client, ...)                                                                                       \
    do {                                                                                                               \
        const QStringList wanted{__VA_ARGS__};                                                                         \
        const QDeadlineTimer limit(15'000);                                                                            \
        while (drawbridge::testing::outline(client) != wanted && !limit.hasExpired())                                  \
            QTest::qWait(1);                                                                                           \
        QCOMPARE(drawbridge::testing::outline(client).join(" | "), wanted.join(" | "));                                \
    } while (false)
