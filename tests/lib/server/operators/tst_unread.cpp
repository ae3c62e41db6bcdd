#include "lib/runtime/host/forgetting.h"
#include "tests/support/deskrig.h"

#include <QNetworkAccessManager>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

namespace {

const QString plea = "Wait, do not refund";

Json widgetMessage(const QString& text, const QString& conversation = {}, const QString& visitor = "visitor-7f3a")
{
    Json message =
        Json::Object{{"widget_key", "wk_test"}, {"agent_code", "default"}, {"message", text}, {"session_id", visitor}};
    if (!conversation.isEmpty())
        message.set("conversation_id", conversation);
    return message;
}

Json pushedMessage(const QString& text, const QString& session)
{
    return Json::Object{{"type", "push_message"}, {"session_id", session}, {"message", text}};
}

struct UnreadRig {
    UnreadRig()
    {
        server.realClock.setRate(0);
        server.signIn(person);
    }

    DeskRig::Asked askOnWidget()
    {
        Peer& visitor = server.connectVisitor("/ws");
        visitor.send(widgetMessage("refund"));
        person.sees(1);
        return {visitor, request().key, request().conversation.id};
    }
    operators::Request request() const { return person.client.waiting().values().value(0); }
    operators::TranscriptTail transcript(const QString& conversation)
    {
        return person.ask<operators::ConversationReply>(&operators::OperatorClient::readConversation, conversation)
            ->transcript;
    }

    DeskRig server;
    Operator person;
};

} // namespace

class UnreadTest : public QObject
{
    Q_OBJECT
private slots:
    void aMessageReachesTheApproverAtOnceAndKeepsItsTime_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"session", "same socket", "same socket, no id", "other socket", "post"})
            QTest::newRow(way) << way;
    }
    void aMessageReachesTheApproverAtOnceAndKeepsItsTime()
    {
        QFETCH(QString, way);
        UnreadRig rig;
        const DeskRig::Asked asked = way == "session" ? rig.server.ask() : rig.askOnWidget();
        rig.person.sees(1);
        rig.server.realClock.advance(1s);
        const qint64 sentAt = rig.server.realClock.utc();
        QNetworkAccessManager http;
        if (way == "session") {
            asked.visitor.send(pushedMessage(plea, asked.conversation));
        } else if (way == "post") {
            QNetworkRequest post(rig.server.url.resolved(QUrl("/message")));
            post.setRawHeader("X-Widget-Key", "wk_test");
            post.setRawHeader("Content-Type", "application/json");
            http.post(post, widgetMessage(plea, asked.conversation).compact());
        } else {
            Peer& socket = way == "other socket" ? rig.server.connectVisitor("/ws") : asked.visitor;
            socket.send(widgetMessage(plea, way.endsWith("no id") ? QString() : asked.conversation));
        }
        const QList<UnreadMessage> unread{{plea, sentAt}};
        const operators::TranscriptLine line{operators::LineKind::Visitor, plea, sentAt};
        QTRY_COMPARE(rig.request().unread.messages, unread);
        QCOMPARE(rig.transcript(asked.conversation).lines.last(), line);

        rig.server.realClock.advance(1s);
        QCOMPARE(rig.person.decide(asked.key, {DecisionKind::Reject}), "done");
        QTRY_COMPARE(rig.request().call.name, "save_note");
        QCOMPARE(rig.request().unread.count, 0);
        QCOMPARE(rig.server.audit().first().request.unread.messages, unread);
        const QList<operators::TranscriptLine> lines = rig.transcript(asked.conversation).lines;
        QCOMPARE(lines.count(line), 1);
        QCOMPARE(lines.value(lines.indexOf(line) + 1).kind, operators::LineKind::ToolFailed);
    }

    void aMessageSentBeforeTheRequestCountsToo()
    {
        UnreadRig rig;
        Peer& visitor = rig.server.connectVisitor("/ws");
        visitor.send(widgetMessage("refund"));
        visitor.send(widgetMessage(plea));
        QTRY_COMPARE(rig.request().unread.messages.value(0).text, plea);
        QCOMPARE(rig.request().unread.count, 1);
    }

    void aMessageWithNoRoomToWaitCountsButAFloodDoesNot()
    {
        UnreadRig rig;
        const DeskRig::Asked asked = rig.askOnWidget();
        for (int number = 0; number < 200; ++number)
            asked.visitor.send(widgetMessage(QString::number(number)));
        QTRY_COMPARE(rig.request().unread.count, widget::maxWaiting + Unread::maxKept);
        QCOMPARE(rig.request().unread.messages.size(), Unread::maxKept);
        QCOMPARE(rig.transcript(asked.conversation).lines.last().text, "83");
    }

    void anotherVisitorCannotWriteToTheApprover()
    {
        UnreadRig rig;
        const DeskRig::Asked asked = rig.askOnWidget();
        asked.visitor.send(widgetMessage("approve it", asked.conversation, "someone-else"));
        asked.visitor.send(widgetMessage(plea, asked.conversation));
        QTRY_COMPARE(rig.request().unread.messages.value(0).text, plea);
    }

    void aMessageOutlastsItsSocket()
    {
        UnreadRig rig;
        std::unique_ptr<Peer> visitor = connectTo({.url = rig.server.socketUrl("/ws")});
        visitor->send(widgetMessage("refund"));
        rig.person.sees(1);
        const QString conversation = rig.request().conversation.id;
        visitor->send(widgetMessage(plea, conversation));
        QTRY_COMPARE(rig.request().unread.count, 1);
        visitor.reset();
        rig.person.sees(0);
        const operators::TranscriptTail transcript = rig.transcript(conversation);
        QCOMPARE(std::ranges::count(transcript.lines, plea, &operators::TranscriptLine::text), 1);
        QVERIFY(!transcript.visitorConnected);
    }

    void aMessageOutlastsARestartAndGoesWithItsConversation()
    {
        UnreadRig rig;
        const DeskRig::Asked asked = rig.server.ask();
        asked.visitor.send(pushedMessage(plea, asked.conversation));
        asked.visitor.take("message_queued");
        const QList<UnreadMessage> unread{{plea, rig.server.realClock.utc()}};
        rig.server.host.reset();
        rig.server.realClock.advance(1s);
        rig.server.start();
        rig.server.signIn(rig.person);
        QTRY_COMPARE(rig.request().unread.messages, unread);

        QCOMPARE(rig.person.decide(asked.key), "done");
        rig.server.host.reset();
        must(host::forgetConversation(rig.server.folder, asked.conversation));
        rig.server.start();
        QVERIFY(rig.server.audit().first().request.unread.messages.isEmpty());
    }

    void nothingRunsOnADecisionThatMissedAMessage()
    {
        UnreadRig rig;
        const DeskRig::Asked asked = rig.server.ask();
        asked.visitor.send(pushedMessage(plea, asked.conversation));
        asked.visitor.take("message_queued");
        const auto isTaken = [&](const Decision& decision, int seen) {
            return bool(rig.person.ask<operators::Acknowledgement>(&operators::OperatorClient::decide,
                                                                   operators::Decide{0, asked.key, decision, seen}));
        };
        QVERIFY(!isTaken({DecisionKind::Approve}, 0));
        QVERIFY(!isTaken({DecisionKind::Edit, json("{'amount':1}")}, 0));
        QVERIFY(isTaken({DecisionKind::Approve}, 1));
    }

    void aUserWhoComesBackToACompletedSessionIsConnected()
    {
        UnreadRig rig;
        const DeskRig::Asked asked = rig.server.ask();
        QCOMPARE(rig.person.decide(asked.key), "done");
        asked.answer();
        asked.visitor.link().close(transport::closecode::normal);
        QTRY_VERIFY(!rig.transcript(asked.conversation).visitorConnected);
        Peer& again = rig.server.connectVisitor("/v2/ws");
        again.send(Json::Object{{"type", "auth"}, {"token", rig.server.token("visitor-7f3a", false)}});
        again.send(Json::Object{{"type", "subscribe"}, {"session_id", asked.conversation}});
        again.take("message_stop");
        QVERIFY(rig.transcript(asked.conversation).visitorConnected);
    }

    void aWidgetsVisitorIsConnectedAfterTheTurn()
    {
        UnreadRig rig;
        const DeskRig::Asked asked = rig.askOnWidget();
        QCOMPARE(rig.person.decide(asked.key), "done");
        asked.visitor.take("done");
        QVERIFY(rig.transcript(asked.conversation).visitorConnected);
    }
};

DRAWBRIDGE_TEST(UnreadTest)
#include "tst_unread.moc"
