#include "lib/server/store/queries.h"
#include "tests/lib/server/rig.h"
#include "tests/support/signer.h"

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

class CustomersTest : public QObject
{
    Q_OBJECT

    /// The site and the sessions share one sign-in, and "refund" waits for an operator.
    Rig::Parts signInAt(const QByteArray& source = {}) const
    {
        const QByteArray file = "jwks_file: '" + writeFile("keys.json", m_signer.keySet()).toUtf8() + "'";
        const QByteArray identity =
            "identity: {issuer: id, audience: shop, " + (source.isEmpty() ? file : source) + '}';
        return {.scenarios = "{when: refund, steps: [{call: refund}, {say: done}]}",
                .top = "tools: {refund: {result: ok}}, session: {" + identity + '}',
                .site = "widgets: {default: {agent: default}}, " + identity};
    }

    static Json sentBy(const QString& token, const QString& text, const char* fields = "{}", const QString& id = {})
    {
        Json frame = message(text, fields);
        frame.set("user_token", token);
        frame.set("conversation_id", id);
        return frame;
    }

    static Json post(Rig& rig, const Json& frame)
    {
        return rig.http("POST", "/message", frame, {{"X-Widget-Key", "k"}}).json();
    }

    static transport::Headers bearing(const QString& token) { return {{"Authorization", "Bearer " + token.toUtf8()}}; }

    const Signer m_signer = Signer::ec("a");

private slots:
    void aConversationBecomesItsCustomers()
    {
        Rig rig(signInAt());
        const auto widget = rig.widget();
        const QString id = post(rig, message("x", "{'session_id':'tab'}"))["conversation_id"].string();
        const auto outcome = [&](const QString& token, const char* fields) {
            widget->send(sentBy(token, "x", fields, id));
            return outcomeOf(answer(*widget).last());
        };
        QCOMPARE(outcome(m_signer.token(), "{'session_id':'other'}"), "not_found");
        QCOMPARE(outcome("no token at all", "{'session_id':'tab'}"), "echo x");
        QCOMPARE(outcome(m_signer.token(), "{'session_id':'tab'}"), "echo x");
        QCOMPARE(outcome(m_signer.token(), "{'session_id':'other'}"), "echo x");
        for (const QString& token : {QString(), m_signer.token("'sub':'bob'"), m_signer.token("'exp':1"),
                                     Signer::ec("a").token(), rig.token("ann")})
            QCOMPARE(outcome(token, "{'session_id':'tab'}"), "not_found");

        rig.crash();
        QCOMPARE(outcomeOf(post(rig, sentBy({}, "x", "{'session_id':'tab'}", id))), "not_found");
        QCOMPARE(outcomeOf(post(rig, sentBy(m_signer.token(), "x", "{}", id))), "echo x");
        QCOMPARE(rig.http("GET", "/v2/sessions/" + id + "/history", {}, bearing(m_signer.token())).status, 404);

        Rig::Parts otherIssuer = signInAt();
        otherIssuer.site.replace("issuer: id", "issuer: other");
        rig.reload(otherIssuer);
        QCOMPARE(outcomeOf(post(rig, sentBy(m_signer.token("'iss':'other'"), "x", "{}", id))), "not_found");
    }

    void aSessionIsNotOfTheServersOwnUserWithTheSameSub()
    {
        Rig rig(signInAt());
        const QString tokens[] = {m_signer.token(), rig.token("ann")};
        for (const QString& owner : tokens) {
            const QString id =
                rig.http("POST", "/v2/chat", chat("x"), bearing(owner)).events()[0]["session_id"].string();
            for (const QString& reader : tokens)
                QCOMPARE(rig.http("GET", "/v2/sessions/" + id + "/history", {}, bearing(reader)).status,
                         reader == owner ? 200 : 404);
        }
        const auto peer = rig.user("ann");
        peer->send(Json::Object{{"type", "auth"}, {"token", m_signer.token()}});
        QCOMPARE(peer->take("error")["code"].string(), "unauthorized");
    }

    void aCustomerIsNeverAnOperator()
    {
        Rig rig(signInAt());
        const auto desk = rig.connect("/operator/ws");
        desk->send(Json::Object{{"type", "auth"}, {"token", m_signer.token("'role':'operator'")}});
        QCOMPARE(desk->take("error")["code"].string(), "unauthorized");

        qputenv("SIGN_IN_SECRET", "a secret for tests");
        const auto isApart =
            rig.tokens.checkNotSharedWith({.session = {.identity = {{.secretEnv = "SIGN_IN_SECRET"}}}});
        qunsetenv("SIGN_IN_SECRET");
        QVERIFY(!isApart);
    }

    void aRequestNamesTheCustomerAndKeepsNoToken()
    {
        Rig rig(signInAt());
        const QString token = m_signer.token("'name':'Ann','email':'a@b.example','tier':'gold'");
        const auto widget = rig.widget();
        Json frame = sentBy(token, "refund");
        frame.set("page_url", "https://shop.example/orders?a=" + token + "&token=canary");
        widget->send(frame);
        const ApprovalRequest request = rig.nextRequest();
        QCOMPARE(encode(request.customer), json("{'iss':'id','sub':'ann','name':'Ann','email':'a@b.example'}"));
        QCOMPARE(request.pageUrl, "https://shop.example/orders?a=***&token=***");
        QCOMPARE(rig.decide(request.key, "{'type':'approve'}"), "ok");
        QCOMPARE(rig.audit().value(0).request.customer, request.customer);
    }

    void aWaitingTurnKeepsItsCustomerOverARestart()
    {
        Rig rig(signInAt());
        const auto peer = rig.connect("/v2/ws");
        peer->send(Json::Object{{"type", "auth"}, {"token", m_signer.token("'tier':'gold'")}});
        peer->send(chat("refund"));
        rig.nextRequest();
        rig.crash();
        QCOMPARE(rig.nextRequest().customer->id.subject, "ann");
        QCOMPARE(store::readOpenTurns(rig.engine().store().reader())[0].customer->claims["tier"], "gold");
    }

    void framesStayInOrderWhileKeysAreFetched()
    {
        MockServer provider;
        Rig rig(signInAt("jwks_url: '" + provider.httpUrl("/keys").toEncoded() + "'"));
        const auto widget = rig.widget();
        widget->send(sentBy(m_signer.token(), "one"));
        widget->send("{'widget_key':'k','type':'nonsense'}");
        widget->send(message("two"));
        const auto user = rig.connect("/v2/ws");
        user->send(Json::Object{{"type", "auth"}, {"token", m_signer.token()}});
        user->send(chat("three"));
        rig.awaitFrames(4);
        QCOMPARE(ask(*rig.widget(), "a stranger"), "echo a stranger");
        QCOMPARE(widget->unread(), 0);

        provider.nextRequest().respond(200, {}, m_signer.keySet());
        for (const char* due : {"echo one", "bad_request", "echo two"})
            QCOMPARE(outcomeOf(answer(*widget).last()), due);
        QCOMPARE(typesOf(user->until("subscribed")), "connected auth_ok subscribed");
    }

    void withoutKeysTheChatGoesOn()
    {
        MockServer provider;
        Rig rig(signInAt("jwks_url: '" + provider.httpUrl("/keys").toEncoded() + "'"));
        const auto widget = rig.widget();
        widget->send(sentBy(m_signer.token(), "refund"));
        provider.nextRequest();
        rig.realClock.advance(2s);
        QVERIFY(!rig.nextRequest().customer);
    }
};

DRAWBRIDGE_TEST(CustomersTest)
#include "tst_customers.moc"
