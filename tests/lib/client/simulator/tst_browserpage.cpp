#include "lib/client/simulator/browserpage.h"
#include "lib/client/simulator/pagesource.h"
#include "lib/client/simulator/widgetclient.h"
#include "tests/support/chatting.h"
#include "tests/support/website.h"

#include <QSignalSpy>

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

constexpr auto realForm = "<form action=/thanks><input aria-label=Name name=name><button>Send</button></form>";

struct CrashRenderer : browser::NoFields {
    static constexpr auto method = "Page.crash";
};

/// A chat on a real page, whose server the test plays.
struct RealChat {
    RealChat(client::BrowserPage& page, std::optional<widget::SubmitPolicy> policy) : client(dialer, page, clock)
    {
        const QUrl url = *client::socketUrl(server.httpUrl().toString(), Protocol::Widget);
        client.configure({.url = url, .key = "wk_1", .submitPolicy = policy});
        peer = &server.nextPeer();
        client.say({"hi"});
    }

    Json request(const QByteArray& frame) const
    {
        peer->send(json(frame));
        return peer->next();
    }
    Json click(const QByteArray& id) const
    {
        return request("{'type':'page_do','req_id':7,'steps':[{'op':'click','target':'" + id + "'}]}");
    }

    Clock clock;
    MockServer server;
    transport::DirectDialer dialer;
    client::WidgetClient client;
    Peer* peer;
};

} // namespace

/// One browser serves all of these, but for those that end it.
class BrowserPageTest : public QObject
{
    Q_OBJECT

    bool show(const QByteArray& body, const QByteArray& headers = {})
    {
        m_page.navigate(m_site.put(QString("/page%1").arg(++m_pages), body, headers));
        return client::lookAndWait(m_page);
    }
    QByteArray idOf(const QString& label) const
    {
        for (const widget::Element& element : m_page.manifest()) {
            if (element.label == label)
                return element.id.toUtf8();
        }
        return {};
    }
    QString press(const QString& label)
    {
        std::optional<QString> outcome;
        m_page.pressHeld(idOf(label), widget::SubmitPolicy::Confirm, this,
                         [&](const QString& problem) { outcome = problem; });
        waitFor([&] { return outcome.has_value(); }, "the end of a press");
        return outcome.value_or("no answer");
    }

    Clock m_clock;
    Website m_site;
    client::BrowserPage m_page{m_clock};
    int m_pages = 0;

private slots:
    void aMessageWaitsForThePageAndDescribesIt()
    {
        m_page.navigate(m_site.put("/strict", realForm, "Content-Security-Policy: default-src 'none'\r\n"));
        QVERIFY(waitFor([&] { return m_page.tab().state() == browser::Tab::State::Running; }, "the browser"));
        const RealChat chat(m_page, {});
        const Json message = chat.peer->next();
        QCOMPARE(message["page_url"], m_site.url("/strict").toString());
        QCOMPARE(message["page_lang"], "uk");
        QCOMPARE(message["page"]["counts"]["input"], 1);
        QCOMPARE(message["page"]["submit_policy"], "confirm");

        const Json done =
            chat.request("{'type':'page_do','req_id':7,'submit_policy':'auto','steps':[{'op':'fill',"
                         "'target':'" +
                         idOf("Name") + "','value':'Ada %2'},{'op':'click','target':'" + idOf("Send") + "'}]}");
        QCOMPARE(done["req_id"], 7);
        QCOMPARE(done.atPath("results.0.value"), "Ada %2");
        QCOMPARE(done.atPath("results.1.reason"), "submit_blocked");
    }

    void thePageSeesNothingOfOurs()
    {
        QVERIFY(show("<input id=out><script>out.ariaLabel = typeof drawbridgePost + typeof drawbridgeCall</script>"));
        QVERIFY(!idOf("undefinedundefined").isEmpty());
    }

    void aClickThatNavigatesIsAnsweredAndTheNextRequestWaits()
    {
        QVERIFY(show("<a href=/slow>Next</a>"));
        const RealChat chat(m_page, {});
        chat.peer->next();
        QCOMPARE(chat.click(idOf("Next")).atPath("results.0.ok"), true);
        chat.peer->send("{'type':'page_elements_request','req_id':'r2'}");
        QVERIFY(waitFor([&] { return m_site.requested.contains("/slow"); }, "the request for the next page"));
        m_site.put("/slow", "<button>Arrived</button>");
        QCOMPARE(chat.peer->next().atPath("elements.0.label"), "Arrived");

        QTRY_VERIFY(m_page.tab().canGoBack());
        m_page.tab().goBack();
        QTRY_VERIFY(m_page.tab().canGoForward());
        QVERIFY(client::lookAndWait(m_page));
        QVERIFY(!idOf("Next").isEmpty());
    }

    void stepsThatOutwaitTheirDeadlineAreNotBegun()
    {
        m_page.navigate(m_site.url("/late"));
        QVERIFY(waitFor([&] { return m_site.requested.contains("/late"); }, "the request for the page"));
        QString outcome;
        m_page.answer({.request = json("{'type':'page_do','req_id':7,'steps':[{'op':'click','target':'buy'}]}"),
                       .reply = [&](const Json&) { outcome = "answered"; },
                       .fail = [&](const QString& problem) { outcome = problem; }});
        m_clock.advance(widget::bridgeDeadline + Millis(1));
        m_site.put("/late", "<button data-drawbridge-id=buy onclick=\"this.textContent = 'Bought'\">Buy</button>");
        QVERIFY(client::lookAndWait(m_page));
        QCOMPARE(outcome, "The page was not ready in time, so nothing was done.");
        QCOMPARE(idOf("Buy"), "buy");
    }

    void aHeldPressIsNamedByThePage_data()
    {
        QTest::addColumn<bool>("never");
        QTest::newRow("confirm") << false;
        QTest::newRow("never") << true;
    }
    void aHeldPressIsNamedByThePage()
    {
        QFETCH(bool, never);
        m_site.put("/thanks", "Thanks");
        QVERIFY(show(realForm));
        m_site.requested.clear();
        RealChat chat(m_page, never ? std::optional(widget::SubmitPolicy::Never) : std::nullopt);
        chat.peer->next();
        chat.peer->send(json("{'type':'done','answer':'ok','actions':[{'kind':'press','label':'Cancel','target':'" +
                             idOf("Send") + "','confirm':true}]}"));
        QCOMPARE(latest<client::HeldAction>(chat.client).action.label, "Send");
        chat.client.resolve(idsOf<client::HeldAction>(chat.client).last(), true);
        QVERIFY(waitFor([&] { return !chat.client.isBusy(); }, "the press"));
        QVERIFY(client::lookAndWait(m_page));
        using enum client::HeldAction::State;
        QCOMPARE(latest<client::HeldAction>(chat.client).state, never ? Failed : Done);
        QCOMPARE(m_site.requested.contains("/thanks?name="), !never);
    }

    void aHeldPressNeedsAnElementThatThePageHasNamed()
    {
        QVERIFY(show("<button onclick=\"this.insertAdjacentHTML('afterend', "
                     "'<button data-drawbridge-id=late>Pay</button>')\">Go</button>"));
        m_page.tab().devTools().send(browser::cdp::Evaluate{"document.querySelector('button').click()"});
        QString problem;
        m_page.pressHeld("late", widget::SubmitPolicy::Confirm, this, [&](const QString& why) { problem = why; });
        QVERIFY(!problem.isEmpty());
        QVERIFY(client::lookAndWait(m_page));
        QCOMPARE(press("Pay"), "");
    }

    void aHeldPressIsMadeOnlyUnderTheNameThatWasShown_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::newRow("renamed") << QByteArray("<button data-drawbridge-id=it>Cancel</button>");
        QTest::newRow("absent at first") << QByteArray("<button data-drawbridge-id=it hidden>Pay</button>");
    }
    void aHeldPressIsMadeOnlyUnderTheNameThatWasShown()
    {
        QFETCH(QByteArray, before);
        QVERIFY(show(before));
        const QStringList pressedBefore = m_page.pressed();
        RealChat chat(m_page, {});
        chat.peer->next();
        chat.peer->send("{'type':'done','actions':[{'kind':'press','label':'Cancel','target':'it','confirm':true}]}");
        QCOMPARE(latest<client::HeldAction>(chat.client).action.label, "Cancel");

        m_page.tab().devTools().send(browser::cdp::Evaluate{
            "Object.assign(document.querySelector('button'), {hidden: false, textContent: 'Pay'})"});
        QVERIFY(client::lookAndWait(m_page));
        QCOMPARE(idOf("Pay"), "it");
        chat.client.resolve(idsOf<client::HeldAction>(chat.client).last(), true);
        QVERIFY(waitFor([&] { return !chat.client.isBusy(); }, "the refusal"));
        QCOMPARE(latest<client::HeldAction>(chat.client).problem, "The page now gives it another name.");
        QCOMPARE(m_page.pressed(), pressedBefore);
    }

    void aServerLeavesThePagesSiteOnlyWithConsent()
    {
        Website other;
        const QUrl elsewhere = other.put("/private", "Private");
        const QUrl nearby = m_site.put("/nearby", "Nearby");
        QVERIFY(show("Start"));
        RealChat chat(m_page, {});
        const auto answerWithNavigation = [&](const QUrl& url) {
            chat.peer->next();
            chat.peer->send(json("{'type':'done','actions':[{'kind':'navigate','url':'" + url.toEncoded() + "'}]}"));
            return waitFor([&] { return !chat.client.isBusy(); }, "the answer") && client::lookAndWait(m_page);
        };
        QVERIFY(answerWithNavigation(nearby));
        QCOMPARE(m_page.url(), nearby.toString());

        chat.client.say({"and now"});
        QVERIFY(answerWithNavigation(elsewhere));
        QCOMPARE(latest<client::HeldAction>(chat.client).state, client::HeldAction::State::Held);
        QVERIFY(other.requested.isEmpty());

        chat.client.resolve(idsOf<client::HeldAction>(chat.client).last(), true);
        QVERIFY(client::lookAndWait(m_page));
        QCOMPARE(m_page.url(), elsewhere.toString());
    }

    void aTeaserIsAskedForOnceThePageIsThereAndWithNoPassword()
    {
        QUrl address = m_site.put("/private", "Hello");
        address.setUserInfo("ada:hush");
        m_page.navigate(address);
        MockServer server;
        transport::DirectDialer dialer;
        client::WidgetClient chat(dialer, m_page, m_clock);
        chat.configure({.url = *client::socketUrl(server.httpUrl().toString(), Protocol::Widget), .ticks = true});
        const Json tick = server.nextPeer().take("proactive_tick");
        QCOMPARE(tick["page_url"], m_site.url("/private").toString());
        QCOMPARE(tick["page_lang"], "uk");
    }

    void nothingKeepsThePageWaiting_data()
    {
        QTest::addColumn<QByteArray>("control");
        QTest::addColumn<QString>("note");
        const auto button = [](const QByteArray& script) { return "<button onclick=\"" + script + "\">Go</button>"; };
        QTest::newRow("alert") << QByteArray(button("alert('Saved')")) << "said “Saved”";
        QTest::newRow("confirm") << QByteArray(button("if (confirm('Sure?')) this.remove()")) << "asked “Sure?”";
        QTest::newRow("prompt") << QByteArray(button("prompt('Who?')")) << "asked “Who?”";
        QTest::newRow("pop-up") << QByteArray(button("window.open('/other')?.alert(1)")) << "new window";
        QTest::newRow("download") << QByteArray("<a href=/file>Go</a>") << "“file.txt” was refused";
        QTest::newRow("print") << QByteArray(button("print(); alert('Printed')")) << "Printed";
    }
    void nothingKeepsThePageWaiting()
    {
        QFETCH(QByteArray, control);
        QFETCH(QString, note);
        m_site.put("/file", {}, "Content-Disposition: attachment; filename=file.txt\r\n");
        QVERIFY(show(control));
        const QSignalSpy notes(&m_page, &client::BridgedPage::noted);
        QCOMPARE(press("Go"), "");
        QTRY_VERIFY(!notes.isEmpty());
        QVERIFY2(notes[0][0].toString().contains(note), qPrintable(notes[0][0].toString()));
        QVERIFY(client::lookAndWait(m_page));
        QVERIFY(!idOf("Go").isEmpty());
    }

    void aDialogWaitsForAPersonUntilAnAgentNeedsThePage()
    {
        QVERIFY(show("<button onclick=\"this.textContent = prompt('Who?'); alert('Hello')\">Go</button>"));
        m_page.setAttended(true);
        const auto restore = qScopeGuard([&] { m_page.setAttended(false); });
        std::optional<QString> problem;
        QObject context;
        m_page.pressHeld(idOf("Go"), widget::SubmitPolicy::Confirm, &context,
                         [&](const QString& why) { problem = why; });
        browser::Interruptions& interruptions = m_page.interruptions();
        QTRY_VERIFY(interruptions.dialog());
        m_clock.advance(browser::DevTools::patience + browser::World::patience);
        interruptions.answerDialog(true, "Ada");
        QTRY_VERIFY(interruptions.dialog());
        QVERIFY(client::lookAndWait(m_page));
        QVERIFY(!idOf("Ada").isEmpty());
        QCOMPARE(problem.value_or("no answer"), "");
    }

    void aPageThatDoesNotLoadIsToldAndCanBeTriedAgain()
    {
        const QSignalSpy errorPage(&m_page.world(), &browser::World::ready);
        m_page.navigate(QUrl::fromLocalFile(scratchFolder() + "/absent.html"));
        QVERIFY(!client::lookAndWait(m_page));
        QVERIFY(waitFor([&] { return !errorPage.isEmpty(); }, "the browser's own error page"));
        QTRY_VERIFY2(m_page.tab().problem().contains("ERR_FILE_NOT_FOUND"), qPrintable(m_page.tab().problem()));

        m_page.navigate(m_site.url("/silent"));
        QVERIFY(waitFor([&] { return m_site.requested.contains("/silent"); }, "the request"));
        m_clock.advance(browser::Tab::loadingPatience);
        QVERIFY(!client::lookAndWait(m_page));
        QCOMPARE(m_page.problem(), "The page’s server did not answer within 30 s.");

        m_site.put("/silent", "<button>Awake</button>");
        m_page.tab().reload();
        QVERIFY2(client::lookAndWait(m_page), qPrintable(m_page.problem()));
        QVERIFY(!idOf("Awake").isEmpty());
    }

    void aFailureIsNotLaidToTheNextAddress()
    {
        m_page.navigate(QUrl::fromLocalFile(scratchFolder() + "/absent.html"));
        QVERIFY(!client::lookAndWait(m_page));
        QVERIFY2(show("<button>Here</button>"), qPrintable(m_page.problem()));
        QVERIFY(!idOf("Here").isEmpty());
    }

    void noMessageRepeatsTheSecretsOfAnAddress()
    {
        QTcpServer hangsUp;
        QVERIFY(hangsUp.listen(QHostAddress::LocalHost));
        connect(&hangsUp, &QTcpServer::newConnection, &hangsUp, [&] { hangsUp.nextPendingConnection()->abort(); });
        const QString plain = QString("http://127.0.0.1:%1/account").arg(hangsUp.serverPort());
        QUrl address(plain + "?token=CANARY#CANARY");
        address.setUserInfo("ada:CANARY");
        m_page.navigate(address);
        QVERIFY(!client::lookAndWait(m_page));
        QVERIFY2(m_page.problem().contains(plain), qPrintable(m_page.problem()));
        QVERIFY2(!m_page.problem().contains("CANARY"), qPrintable(m_page.problem()));

        QVERIFY(show("<button onclick=\"window.open('/other?token=CANARY')\">Go</button>"));
        const QSignalSpy notes(&m_page, &client::BridgedPage::noted);
        QCOMPARE(press("Go"), "");
        QTRY_VERIFY(!notes.isEmpty());
        QVERIFY2(notes[0][0].toString().endsWith("/other"), qPrintable(notes[0][0].toString()));
    }

    void aPageThatHangsOrCrashesIsStartedAgain()
    {
        QVERIFY(show("<button onclick=\"navigator.sendBeacon('/spinning'); for (;;);\">Spin</button>"));
        QString problem;
        m_page.pressHeld(idOf("Spin"), widget::SubmitPolicy::Confirm, this, [&](const QString& why) { problem = why; });
        QVERIFY(waitFor([&] { return m_site.requested.contains("/spinning"); }, "the loop"));
        m_clock.advance(browser::DevTools::patience + Millis(3000));
        QTRY_COMPARE(problem, "The page did not respond for 20 s, so its browser was ended.");

        m_page.tab().reload();
        QVERIFY(client::lookAndWait(m_page));
        QVERIFY(!idOf("Spin").isEmpty());

        m_page.tab().devTools().send(CrashRenderer());
        QVERIFY(waitFor([&] { return m_page.tab().state() == browser::Tab::State::Failed; }, "the crash"));
        QCOMPARE(m_page.tab().problem(), "The page crashed.");
        const RealChat chat(m_page, {});
        QVERIFY(chat.peer->next()["page"].isNull());
    }
};

DRAWBRIDGE_TEST(BrowserPageTest)
#include "tst_browserpage.moc"
