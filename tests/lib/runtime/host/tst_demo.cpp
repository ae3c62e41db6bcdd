#include "lib/client/simulator/provocations.h"
#include "lib/client/simulator/simulatedpage.h"
#include "lib/client/simulator/widgetclient.h"
#include "lib/model/page/page.h"
#include "lib/model/workspace/starter.h"
#include "lib/runtime/host/station.h"
#include "lib/runtime/sampleshop/signin.h"
#include "tests/support/peers.h"

#include <QNetworkReply>
#include <QResource>
#include <QSignalSpy>
#include <mutex>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

namespace {

/// A workspace served with its pauses hurried, a widget on a page, and a note of what the server has sent.
struct DemoRig {
    explicit DemoRig(const QString& workspacePath)
    {
        auto opened = host::Station::open({.workspacePath = workspacePath, .dataFolder = scratchFolder()});
        if (!opened)
            qFatal("%s", qPrintable(opened.error().message));
        station = std::move(*opened);
        url = *station->listen({.port = 0});
        station->runAndWait([this] {
            station->scenarioClock().setRate(100);
            station->tap().observe(&station->tap(), [this](const trace::Entry& entry, const trace::Opening&) {
                const std::scoped_lock lock(mutex);
                frames.append(entry.data.toByteArray());
            });
        });
        widget = std::make_unique<client::WidgetClient>(station->dialer(), simulated, clock);
        QObject::connect(widget.get(), &client::Client::turnEnded,
                         [this](const client::TurnOutcome& outcome) { answer = outcome.answer; });
        widget->configure({.url = *client::socketUrl(url.toString(), Protocol::Widget),
                           .key = station->workspace()->sites.first().key});
        showPage("checkout");
    }

    void showPage(const QString& name) { page.load(*page::loadDescription(":/pages/" + name + ".yaml")); }

    workspace::Suggestion suggestion(const QString& start) const
    {
        for (const workspace::Suggestion& each : station->workspace()->suggestions) {
            if ((each.label.isEmpty() ? each.text : each.label).startsWith(start))
                return each;
        }
        qFatal("no suggestion starts with '%s'", qPrintable(start));
    }

    void say(const QList<client::Outgoing>& messages)
    {
        for (const client::Outgoing& message : messages)
            widget->say(message);
        waitFor([this] { return !widget->isBusy(); }, "the answers");
    }

    QString play(const QString& start)
    {
        const workspace::Suggestion chosen = suggestion(start);
        if (!chosen.page.isEmpty())
            showPage(chosen.page);
        say({client::Outgoing::from(chosen)});
        return answer;
    }

    /// A signed-in user of /v2/ws who has sent the suggestion.
    std::unique_ptr<Peer> chat(const QString& start) const
    {
        const workspace::Suggestion chosen = suggestion(start);
        auto peer = connectTo({*client::socketUrl(url.toString(), Protocol::Session)});
        peer->send(Json::Object{{"type", "auth"}, {"token", station->token("visitor-7f3a", false, 1h)}});
        peer->take("auth_ok");
        peer->send(
            Json::Object{{"type", "chat"}, {"message", chosen.text}, {"content_urls", encode(chosen.contentUrls)}});
        return peer;
    }

    /// The values that a member has had in any frame so far.
    QSet<QString> seen(const std::function<Json(const Json&)>& member)
    {
        const std::scoped_lock lock(mutex);
        QSet<QString> values;
        for (const QByteArray& frame : std::as_const(frames)) {
            if (const Result<Json> parsed = Json::parse(frame))
                values.insert(member(*parsed).string());
        }
        return values;
    }

    std::mutex mutex;
    QList<QByteArray> frames;
    std::unique_ptr<host::Station> station;
    QUrl url;
    Clock clock;
    page::Page page;
    client::SimulatedPage simulated{page};
    std::unique_ptr<client::WidgetClient> widget;
    QString answer;
};

constexpr Millis distantDeadline = 24h;

/// The demo with deadlines that hurrying its clock cannot reach.
QString patientDemo()
{
    const QByteArray far = QByteArray::number(qint64(distantDeadline.count()));
    QByteArray text = QResource(workspace::demoPath).uncompressedData();
    text.detach();
    text.replace("  approval_ms: 120000",
                 "  approval_ms: " + far + "\n  bridge_ms: " + far + "\n  prefetch_ms: " + far);
    return writeFile("demo.yaml", text);
}

QString lastText(Peer& peer)
{
    QString text;
    for (const Json& frame : peer.until("message_stop"))
        text = frame["content_block"]["type"].string() == "text" ? QString() : text + frame["delta"]["text"].string();
    return text;
}

QString missingFrom(const QSet<QString>& seen, const QStringList& wanted)
{
    return (QSet(wanted.begin(), wanted.end()) - seen).values().join(' ');
}

} // namespace

class DemoTest : public QObject
{
    Q_OBJECT

private slots:
    void aSuggestionPlaysItsOwnScenario_data()
    {
        QTest::addColumn<QString>("answer");
        const std::pair<const char*, const char*> rows[] = {
            {"Order this as a gift", "that last press is yours"},
            {"Замовте", "Форму заповнено"},
            {"Đặt hàng", "Tôi đã điền"},
            {"Scroll", "I scrolled to the bottom"},
            {"Press it", "I did not press"},
            {"What do you see", "- **Name**: empty (required)"},
            {"Fill Name with Ada", "I chose “Express” for “Delivery”.\n\nI pressed “Add item”."},
            {"Agree", "two nested areas"},
            {"Give me a long nickname", "so I used “espresso”"},
            {"Change my password", "sensitive"},
            {"Compare", "There are two plans"},
            {"Is Express", "next working day"},
            {"A small refund", "6 EUR for order A-1042"},
            {"A large refund", "could not make the refund"},
            {"Delete my account", "not allowed"},
            {"Track my parcel", "not answering"},
        };
        for (const auto& [suggestion, answer] : rows)
            QTest::newRow(suggestion) << QString(answer);
    }
    void aSuggestionPlaysItsOwnScenario()
    {
        QFETCH(QString, answer);
        const QString said = DemoRig(patientDemo()).play(QTest::currentDataTag());
        QVERIFY2(said.contains(answer), qPrintable(said));
    }

    void anyOtherMessageIsToldWhatToTry()
    {
        DemoRig rig(patientDemo());
        for (const auto& [message, hint] : {std::pair<QString, QString>{"Hello", "Try one of these"},
                                            {"Привіт", "Спробуйте"},
                                            {"Xin chào", "hãy thử"}}) {
            rig.say({{.text = message}});
            QVERIFY2(rig.answer.contains(hint), qPrintable(rig.answer));
        }
    }

    void anOrderWinsOverAKeywordInIt()
    {
        DemoRig rig(patientDemo());
        for (const auto& [message, answer] :
             {std::pair<QString, QString>{"fill Address with 1 Refund Street", "I filled in “Address”"},
              {"scroll to Terms", "I scrolled to “Terms of sale”"},
              {"press Cancel", "no button or link called “Cancel”"},
              {"Check out", "that last press is yours"}}) {
            rig.say({{.text = message}});
            QVERIFY2(rig.answer.contains(answer), qPrintable(rig.answer));
        }
    }

    void theWidgetMeetsEveryFrameAndErrorCode()
    {
        DemoRig rig(patientDemo());
        for (const char* suggestion : {"Order this", "Scroll", "Compare", "Is Express", "widget_off", "no_agent",
                                       "rate_limited", "rate_limited", "limit_reached", "agent_error", "declined"})
            rig.play(suggestion);
        for (const client::Provocation& provocation : client::provocationsFor(*rig.widget))
            rig.say(provocation.messages);
        rig.play("Is Express");
        for (const char* url : {"https://shop.example/checkout", "https://shop.example/pricing"}) {
            QSignalSpy answered(rig.widget.get(), &client::WidgetClient::tickAnswered);
            rig.page.navigate(url);
            rig.widget->tick();
            QVERIFY(answered.wait());
        }

        QCOMPARE(missingFrom(rig.seen([](const Json& frame) { return frame["type"]; }),
                             {"start", "lang", "token", "reasoning", "speakable", "step", "done", "limit_reached",
                              "error", "proactive_teaser", "proactive_none", "page_elements_request", "page_do",
                              "page_scroll", "page_scroll_by"}),
                 "");
        QCOMPARE(missingFrom(rig.seen([](const Json& frame) { return frame["code"]; }),
                             {"bad_request", "unauthorized", "forbidden", "no_agent", "not_found", "rate_limited",
                              "widget_off", "agent_error", "busy", "declined"}),
                 "");
    }

    void aSuggestionWaitsForAnOperator_data()
    {
        QTest::addColumn<QString>("tool");
        for (const char* suggestion : {"The dripper", "A refund with an invisible", "Поверніть", "Tôi muốn"})
            QTest::newRow(suggestion) << "refund_order";
        QTest::newRow("Can you ship") << "ask_person";
    }
    void aSuggestionWaitsForAnOperator()
    {
        QFETCH(QString, tool);
        const DemoRig rig(patientDemo());
        const Json request = rig.chat(QTest::currentDataTag())->take("approval_request")["content_block"];
        QCOMPARE(request["approver"].string(), "operator");
        QCOMPARE(request.atPath("actions.0.name").string(), tool);
    }

    void aSessionMeetsEveryBlockAndApprovalOutcome()
    {
        DemoRig rig(patientDemo());
        const std::pair<const char*, QString> decisions[] = {
            {"{'type':'approve'}", "Takes effect: end of month"},
            {"{'type':'edit','args':{'subscription':'S-2207','when':'now'}}", "Takes effect: now"},
            {"{'type':'reject'}", "Your subscription goes on"},
            {"{'type':'respond','message':'Pause it instead'}", "Pause it instead"}};
        for (const auto& [decision, answer] : decisions) {
            const auto peer = rig.chat("Cancel");
            const Json request = peer->take("approval_request");
            peer->send(Json::Object{{"type", "approval"},
                                    {"session_id", request["session_id"]},
                                    {"approval_key", request["content_block"]["approval_key"]},
                                    {"decisions", Json::Array{json(decision)}}});
            const QString said = lastText(*peer);
            QVERIFY2(said.contains(answer), qPrintable(said));
        }

        const auto stopped = rig.chat("Cancel");
        stopped->send(Json::Object{{"type", "stop"}, {"session_id", stopped->take("approval_request")["session_id"]}});
        stopped->take("message_stop");

        const auto ignored = rig.chat("Cancel");
        ignored->take("approval_request");
        rig.station->post([&] { rig.station->scenarioClock().advance(distantDeadline); });
        QVERIFY(lastText(*ignored).contains("Your subscription goes on"));

        for (const char* suggestion : {"Compare", "I have attached", "agent_error"})
            rig.chat(suggestion)->take("message_stop");
        QCOMPARE(missingFrom(rig.seen([](const Json& frame) { return frame["content_block"]["type"]; }),
                             {"thinking", "text", "tool_use", "tool_result", "file_processing", "approval_request",
                              "approval_result", "approval_timeout", "terminal_user_stopped", "terminal_error"}),
                 "");
    }

    void theSampleShopRefundsOnlyItsCustomersOwnOrder()
    {
        DemoRig rig(patientDemo());
        QVERIFY(rig.play("Refund my kettle").contains("only for a verified customer"));
        client::Settings settings = rig.widget->settings();
        settings.userToken = sampleshop::tokenFor(sampleshop::regularCustomer, 1h);
        rig.widget->configure(settings);
        QVERIFY2(rig.play("Refund the grinder").contains("HTTP 403"), qPrintable(rig.answer));

        const auto customer = rig.chat("Refund my kettle");
        const Json request = customer->take("approval_request");
        const auto desk = connectTo({QUrl("ws://" + rig.url.authority() + "/operator/ws")});
        desk->send(Json::Object{{"type", "auth"}, {"token", rig.station->token("operator-1", true, 1h)}});
        desk->take("waiting");
        desk->send(Json::Object{{"type", "decide"},
                                {"id", 1},
                                {"approval_key", request["content_block"]["approval_key"]},
                                {"decision", json("{'type':'approve'}")}});
        QVERIFY(lastText(*customer).contains("\"refund\":\"R-"));
    }

    void onlyTheDemoSignsInWhoeverAsks()
    {
        const QString starter = scratchFolder() + "/new.yaml";
        QVERIFY(workspace::writeStarter(starter));
        const auto statusOf = [](const QString& workspacePath, const QString& path) {
            const DemoRig rig(workspacePath);
            QNetworkAccessManager network;
            const QNetworkReply* reply = network.get(QNetworkRequest(rig.url.resolved(path)));
            waitFor([&] { return reply->isFinished(); }, "the answer");
            return reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        };
        QCOMPARE(statusOf({}, "/shop/token"), 200);
        QCOMPARE(statusOf(starter, "/shop/token"), 404);
        QCOMPARE(statusOf(starter, "/orders/K-2041"), 404);
    }

    void theStarterAnswersAndNeverReplacesAFile()
    {
        const QString path = scratchFolder() + "/new.yaml";
        QVERIFY(workspace::writeStarter(path));
        QVERIFY(workspace::writeStarter(path).error().message.contains("exists already"));
        QVERIFY(workspace::writeStarter(path + "/below-a-file.yaml").error().message.contains("Cannot write"));

        DemoRig rig(path);
        rig.station->runAndWait([&] { rig.station->scenarioClock().setRate(0); });
        QCOMPARE(rig.play("Fill in"), "I filled in your name. Placing the order is up to you.");
        rig.say({{.text = "fill Name with Ada"}});
        QCOMPARE(rig.answer, "I filled in “Name” with “Ada”.");
    }
};

DRAWBRIDGE_TEST(DemoTest)
#include "tst_demo.moc"
