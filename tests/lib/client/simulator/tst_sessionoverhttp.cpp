#include "lib/base/transport/sse.h"
#include "lib/client/simulator/sessionclient.h"
#include "tests/support/chatting.h"

using namespace drawbridge;
using namespace drawbridge::client;
using namespace drawbridge::testing;
using transport::HttpExchange;

namespace {

struct HttpChat : ChatWorld {
    HttpChat() { client.configure({.url = server.httpUrl("/api/v2/chat"), .token = "t0"}); }

    /// Takes the next request, and begins its stream.
    HttpExchange& stream()
    {
        HttpExchange& exchange = server.nextRequest();
        exchange.begin(200, {{"Content-Type", "text/event-stream; charset=utf-8"}});
        return exchange;
    }

    SessionClient client{dialer, clock};
};

/// The events of a turn with one block of text, from the one with that number up to, but not with, `end`.
void sendEvents(HttpExchange& stream, int turn, int first, int end = 5)
{
    const QByteArrayList events{"'type':'message_start'",
                                "'type':'content_block_start','index':0,'content_block':{'type':'text'}",
                                "'type':'content_block_delta','index':0,'delta':{'type':'text_delta','text':'Hi'}",
                                "'type':'content_block_stop','index':0", "'type':'message_stop'"};
    for (int index = first; index < end; ++index) {
        const QByteArray id = 'e' + QByteArray::number(turn * 10 + index);
        QByteArray record;
        const Json event = json('{' + events[index] + ",'session_id':'s/1','event_id':'" + id + "'}");
        transport::appendSseRecord(record, {}, id, event.compact());
        stream.write(record);
    }
}

QByteArray headerOf(const HttpExchange& exchange, const char* name)
{
    return transport::header(exchange.request().headers, name).value_or("none");
}

} // namespace

class SessionOverHttpTest : public QObject
{
    Q_OBJECT
private slots:
    void aTurnIsOneRequest()
    {
        HttpChat chat;
        chat.client.say({"Hello"});
        HttpExchange& stream = chat.stream();
        QCOMPARE(*Json::parse(stream.request().body), json("{'message':'Hello'}"));
        QCOMPARE(headerOf(stream, "Authorization"), "Bearer t0");
        sendEvents(stream, 1, 0);
        stream.end();
        TRY_OUTLINE(chat.client, "you: Hello", "Hi");

        chat.client.say({"More"});
        QCOMPARE(*Json::parse(chat.stream().request().body), json("{'message':'More','session_id':'s/1'}"));
    }

    void aStreamThatBreaksOffIsResumed_data()
    {
        QTest::addColumn<bool>("isCut");
        QTest::newRow("cut") << true;
        QTest::newRow("ended early") << false;
    }

    void aStreamThatBreaksOffIsResumed()
    {
        QFETCH(const bool, isCut);
        HttpChat chat;
        chat.client.say({"Hello"});
        HttpExchange& first = chat.stream();
        sendEvents(first, 1, 0, 3);
        TRY_OUTLINE(chat.client, "you: Hello", "Hi");
        if (isCut)
            first.cut();
        else
            first.end();
        QVERIFY(reaches(chat.client, ReconnectingSocket::State::Retrying));
        chat.clock.advance(ReconnectingSocket::firstRetry * 2);

        HttpExchange& second = chat.stream();
        QCOMPARE(headerOf(second, "Last-Event-ID"), "e12");
        QCOMPARE(*Json::parse(second.request().body), json("{'session_id':'s/1'}"));
        sendEvents(second, 1, 2);
        QVERIFY(waitFor([&] { return !chat.client.isBusy(); }, "the end"));
        TRY_OUTLINE(chat.client, "you: Hello", "Hi");
    }

    void aSecondStreamRepeatsNothing()
    {
        HttpChat chat;
        chat.client.say({"One"});
        sendEvents(chat.stream(), 1, 0, 3);
        TRY_OUTLINE(chat.client, "you: One", "Hi");
        chat.client.say({"Two"});
        HttpExchange& second = chat.stream();
        sendEvents(second, 1, 0);
        sendEvents(second, 2, 0);
        TRY_OUTLINE(chat.client, "you: One", "Hi", "you: Two", "Hi");
    }

    void aStopIsARequestOfItsOwn()
    {
        HttpChat chat;
        chat.client.say({"Hello"});
        sendEvents(chat.stream(), 1, 0, 3);
        TRY_OUTLINE(chat.client, "you: Hello", "Hi");
        chat.client.stop();
        QCOMPARE(chat.server.nextRequest().request().target, "/api/v2/sessions/s%2F1/terminate");
    }

    void anAnswerThatIsNoStreamIsExplained_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("words");
        QTest::newRow("ours") << 429 << QByteArray("{'code':'busy','message':'Later'}") << "busy: Later";
        QTest::newRow("a detail") << 401 << QByteArray("{'detail':'Expired'}") << "unauthorized: Expired";
        QTest::newRow("nested") << 500 << QByteArray("{'error':{'type':'oops','message':'Down'}}") << "oops: Down";
        QTest::newRow("a page") << 502 << QByteArray("<html>") << "HTTP 502 Bad Gateway";
        QTest::newRow("a whole answer") << 200 << QByteArray("{'answer':'Hi'}") << "The answer is no text/event-stream";
    }

    void anAnswerThatIsNoStreamIsExplained()
    {
        QFETCH(const int, status);
        QFETCH(QByteArray, body);
        QFETCH(const QString, words);
        HttpChat chat;
        chat.client.say({"Hello"});
        chat.server.nextRequest().respond(status, {}, body.replace('\'', '"'));
        const QString said = latest<Notice>(chat.client).serverWords();
        QVERIFY2(said.startsWith(words), qPrintable(said));
        QVERIFY(!chat.client.isBusy());
    }
};

DRAWBRIDGE_TEST(SessionOverHttpTest)
#include "tst_sessionoverhttp.moc"
