#include "lib/base/core/reader.h"
#include "lib/base/files/safesave.h"
#include "lib/runtime/demo/scratchserver.h"
#include "tests/lib/runtime/demo/showing.h"
#include "tests/support/peers.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class DemosTest : public QObject
{
    Q_OBJECT

private slots:
    void everyShippedDemoPlaysToItsEnd_data()
    {
        QTest::addColumn<QString>("lastWords");
        QTest::addColumn<QStringList>("pressed");
        QTest::addColumn<QStringList>("findings");
        QTest::newRow("checkout") << "yours to confirm" << QStringList{"Add item", "Place order"} << QStringList();
        QTest::newRow("refund") << "€28" << QStringList() << QStringList();
        QTest::newRow("resume") << "filter with hot water.\n2. Add 15 g of medium-ground coffee.\n3. Wet it with 40 g"
                                << QStringList() << QStringList{"cut-off"};
        QTest::newRow("late-reply") << "next working day" << QStringList() << QStringList{"late-reply"};
        QTest::newRow("ukrainian") << "Усе заповнено" << QStringList{"Підписатися"} << QStringList();
    }

    void everyShippedDemoPlaysToItsEnd()
    {
        QFETCH(QString, lastWords);
        QFETCH(QStringList, pressed);
        QFETCH(QStringList, findings);
        demo::Player player;
        const Result<void> opened = player.open(demo::pathOfDemo(QTest::currentDataTag()));
        QVERIFY2(opened, qPrintable(opened ? QString() : opened.error().message));
        demo::Performance& performance = *player.performance();
        QVERIFY(playToEnd(performance));
        const QStringList lines = spokenLines(performance);
        QVERIFY2(lines.last().contains(lastWords), qPrintable(lines.join('|')));
        QCOMPARE(lines.filter("notice: "), QStringList());
        QCOMPARE(performance.page().pressed(), pressed);
        QCOMPARE(brokenRules(performance), findings);
    }

    void theTourHoldsEveryShippedDemo()
    {
        const auto tour = demo::loadDemos(demo::tourPath);
        QVERIFY(tour);
        QCOMPARE(demo::builtInNames().size(), tour->size() + 1);
    }

    void theTourLeavesTheRealPageOutWhereThereIsNoBrowser()
    {
        const QByteArray browser = qgetenv("DRAWBRIDGE_BROWSER");
        qputenv("DRAWBRIDGE_BROWSER", "/nowhere/chromium");
        const auto tour = demo::loadDemos(demo::tourPath);
        qputenv("DRAWBRIDGE_BROWSER", browser);
        QVERIFY(tour);
        QCOMPARE(tour->size(), 5);
        QVERIFY(std::ranges::none_of(*tour, [](const demo::Demo& each) { return each.page == "sample-shop"; }));
    }

    void everyShippedTextIsInEveryLanguage()
    {
        const auto tour = demo::loadDemos(demo::tourPath);
        QVERIFY(tour);
        QList<LocalText> texts;
        for (const demo::Demo& each : *tour) {
            texts << each.title << each.notes;
            for (const demo::Scene& scene : each.scenes)
                texts << scene.caption << scene.notes << scene.steps.values();
        }
        texts.removeAll(LocalText());
        const QRegularExpression cyrillic("\\p{Cyrillic}");
        // Lint is the name of a command.
        const QRegularExpression latinWord("\\b(?!Lint\\b)[A-Za-z]{2,}");
        for (const LocalText& text : std::as_const(texts)) {
            QVERIFY2(text.byLanguage.keys() == ReaderLanguage::codes(), qPrintable(text.text));
            QVERIFY2(!text.in("uk").contains(latinWord), qPrintable(text.in("uk")));
            QVERIFY2(!(text.in("en") + text.in("vi")).contains(cyrillic), qPrintable(text.text));
        }
    }

    void aPlaylistLendsItsBrandToDemosWithoutOne()
    {
        const QDir folder(scratchFolder());
        const QString logo = folder.filePath("logo.svg");
        const QString list = folder.filePath("list.yaml");
        QVERIFY(saveFile(logo, "<svg/>"));
        QVERIFY(saveFile(folder.filePath("own.yaml"), "title: Own\nbrand: {visitor: Guest}\nscenes: [{caption: C}]\n"));
        QVERIFY(saveFile(list, "demos: [refund, own.yaml]\nbrand: {logo: logo.svg, visitor: Member}\n"));
        const auto demos = demo::loadDemos(list);
        QVERIFY(demos);
        QCOMPARE(demos->first().brand->logo, logo);
        QCOMPARE(demos->first().brand->visitorName.text, "Member");
        QCOMPARE(demos->last().brand->visitorName.text, "Guest");
    }

    void noDeadlineFiresWhileThePageOwesAReply()
    {
        demo::Player player;
        QVERIFY(player.open(writeFile("hasty.yaml", "title: Hasty\n"
                                                    "workspace: " +
                                                        writeFile("hasty-workspace.yaml", hastyWorkspace).toUtf8() +
                                                        "\n"
                                                        "scenes: [{caption: Go, say: Fill}]\n")));
        player.setSpeed(testSpeed);
        QVERIFY(stepTimes(player, 2));
        demo::Performance& performance = *player.performance();
        QCOMPARE(performance.stage().prompt().counter(), "1 / 1");
        QCOMPARE(performance.stage().caption(), "The agent fills in **Name**.");
        QCOMPARE(performance.stage().pointer().target, "name");
        QCOMPARE(performance.stage().sequence().expected().first().name, "page_done");
        QVERIFY(playToEnd(performance));
        QCOMPARE(spokenLines(performance), (QStringList{"Fill", "Filled"}));
        QCOMPARE(brokenRules(performance), QStringList());
    }

    void theServersClockStandsWhileThePageOwesAReply()
    {
        const auto server = demo::ScratchServer::open({});
        QVERIFY(server);
        host::Station& station = (*server)->station();
        const auto serverTime = [&] {
            Millis now{};
            station.runAndWait([&] { now = station.scenarioClock().now(); });
            return now.count();
        };
        (*server)->setRate(1);
        const QUrl url("ws" + (*server)->url().toString().mid(4) + "/ws");
        Peer page(std::move(*dialed(station.dialer(), {url})));
        page.send("{'widget_key':'wk_demo','message':'help','page':{'readable':true,'actionable':true}}");
        const Json request = page.take("page_elements_request");

        const qint64 asked = serverTime();
        const Clock realClock;
        QVERIFY(waitFor([&] { return realClock.now() > Millis(1); }, "the real clock's tick"));
        QCOMPARE(serverTime(), asked);

        page.send(Json::Object{{"type", "page_elements"}, {"req_id", request["req_id"]}, {"elements", Json::Array()}});
        QVERIFY(waitFor([&] { return serverTime() > asked; }, "the server's clock to go on"));
    }

    void goingBackShowsTheSceneBeforeAsItWas()
    {
        demo::Player player;
        QVERIFY(player.open(demo::pathOfDemo("refund")));
        player.setSpeed(testSpeed);
        QVERIFY(playToEnd(*player.performance()));
        for (const int scene : {2, 1}) {
            player.back();
            QVERIFY(awaitPause(player));
            QCOMPARE(player.performance()->pacer().scene(), scene);
        }
        const std::optional<demo::Review>& review = player.performance()->stage().review();
        QVERIFY(review && review->state == demo::Review::State::Waiting);
        QCOMPARE(review->args["amount"], Json(49));
    }

    void aPlaylistPlaysOnByItself()
    {
        const QString second = writeFile("second.yaml", "title: Second\nscenes: [{caption: Only words}]\n");
        demo::Player player;
        QVERIFY(player.open(writeFile("list.yaml", "demos: [late-reply, " + second.toUtf8() + "]\n")));
        player.setSpeed(testSpeed);
        player.play();
        QVERIFY(waitFor([&] { return player.current() == 1 && !player.isPlaying(); }, "the end of the list"));
        QCOMPARE(player.performance()->stage().caption(), "Only words");
        QCOMPARE(spokenLines(*player.performance()), QStringList());
    }

    void aStepDuringTheLastCaptionLeadsToTheNextDemo()
    {
        demo::Player player;
        const QByteArray first = writeFile("first.yaml", "title: First\nscenes: [{caption: Only words}]\n").toUtf8();
        QVERIFY(player.open(writeFile("list.yaml", "demos: [" + first + ", refund]\n")));
        connect(&player.performance()->stage(), &demo::Stage::captionChanged, &player, &demo::Player::step);
        player.step();
        QVERIFY(waitFor([&] { return player.current() == 1; }, "the next demo"));
        QVERIFY(!player.isPlaying());
    }

    void aVisitorDecidesOnTheSessionProtocol()
    {
        demo::Player player;
        QVERIFY(player.open(writeFile("cancel.yaml", "title: Cancel\nprotocol: session\nscenes:\n"
                                                     "- {caption: Ask, say: Cancel my subscription}\n"
                                                     "- {caption: Edit, decide: {type: edit, args: {when: now}}}\n")));
        QVERIFY(playToEnd(*player.performance()));
        QCOMPARE(spokenLines(*player.performance()).last(), "Subscription S-2207 is cancelled. Takes effect: now.");
    }

    void playsOnARealPageOneStepAtATime()
    {
        const QString page = writeFile("real.html", "<input aria-label=Name data-drawbridge-id=name>"
                                                    "<button data-drawbridge-id=add onclick=\"this.after("
                                                    "document.createElement('textarea'))\">Add</button>");
        const QString workspace =
            writeFile("real-workspace.yaml",
                      "sites: [{key: wk, widgets: {default: {agent: a}}}]\n"
                      "agents: {a: {kind: script, scenarios: [{steps: [{call: do_page_action, args: {steps: ["
                      "{op: fill, target: name, value: Ada}, {op: click, target: add}, "
                      "{op: fill, target: $new, value: Note}]}}, {say: Filled}]}]}}\n");
        demo::Player player;
        QVERIFY(player.open(writeFile("real.yaml", "title: Real\npage: file://" + page.toUtf8() + "\nworkspace: " +
                                                       workspace.toUtf8() + "\nscenes: [{caption: Go, say: Fill}]\n")));
        demo::Performance& performance = *player.performance();
        QStringList captions;
        connect(&performance.stage(), &demo::Stage::captionChanged, this,
                [&] { captions.append(performance.stage().caption()); });
        QVERIFY(playToEnd(performance));
        QCOMPARE(spokenLines(performance), (QStringList{"Fill", "Filled"}));
        QVERIFY2(captions.contains("The agent presses **Add**."), qPrintable(captions.join('|')));
        QCOMPARE(brokenRules(performance), QStringList());
        QVERIFY(client::lookAndWait(performance.bridgedPage()));
        QCOMPARE(performance.bridgedPage().manifest().last().value, widget::FieldValue{"Note"});
    }

    void theScratchStoreGoesWithItsServer()
    {
        auto server = demo::ScratchServer::open({});
        QVERIFY(server);
        const QString folder = (*server)->station().dataFolder();
        QVERIFY(folder != workspace::dataFolderFor({}) && QFileInfo::exists(folder));
        server->reset();
        QVERIFY(!QFileInfo::exists(folder));
    }

    void aMistakeNamesItsLineAndKey_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const QByteArray head = "title: T\nscenes:\n- caption: C\n";
        QTest::newRow("unknown key") << head + "  sya: Hi\n"
                                     << "bad.yaml:4: scenes[0].sya";
        QTest::newRow("two actions") << head + "  say: Hi\n  confirm: true\n"
                                     << "only one of";
        QTest::newRow("until") << head + "  until: finished\n"
                               << "bad.yaml:4: scenes[0].until";
        QTest::newRow("hold") << head + "  fault: {match: x, action: hold}\n"
                              << "bad.yaml:4: scenes[0].fault.action";
        QTest::newRow("protocol") << head + "  confirm: true\nprotocol: session\n"
                                  << "bad.yaml:4: scenes[0].confirm";
        QTest::newRow("page") << head + "page: nowhere.yaml\n"
                              << "bad.yaml:4: page";
        QTest::newRow("workspace") << head + "workspace: nowhere.yaml\n"
                                   << "bad.yaml:4: workspace";
        QTest::newRow("logo") << head + "brand: {logo: nowhere.png}\n"
                              << "bad.yaml:4: brand.logo";
        QTest::newRow("colour") << head + "brand: {color: orange}\n"
                                << "bad.yaml:4: brand.color";
        QTest::newRow("name") << head + "brand: {operator: " + QByteArray(41, 'x') + "}\n"
                              << "bad.yaml:4: brand.operator";
        QTest::newRow("language") << head + "  notes: {english: N}\n"
                                  << "bad.yaml:4: scenes[0].notes.english";
        QTest::newRow("shop") << head + "page: sample-shop\nworkspace: ':/demos/order/workspace.yaml'\n"
                              << "bad.yaml:4: page";
        QTest::newRow("list's logo") << QByteArray("demos: [refund]\nbrand: {logo: .}\n") << "bad.yaml:2: brand.logo";
        QTest::newRow("no scenes") << QByteArray("title: T\nscenes: []\n") << "bad.yaml:2: scenes";
        QTest::newRow("list in itself") << QByteArray("demos:\n- refund\n- bad.yaml\n") << "bad.yaml:3: demos[1]";
    }

    void aMistakeNamesItsLineAndKey()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const auto demos = demo::loadDemos(writeFile("bad.yaml", text));
        QVERIFY(!demos);
        QVERIFY2(demos.error().message.contains(expected), qPrintable(demos.error().message));
    }

private:
    static constexpr auto hastyWorkspace =
        "timeouts: {bridge_ms: 1, prefetch_ms: 1}\n"
        "sites: [{key: wk_test, widgets: {default: {agent: a}}}]\n"
        "agents: {a: {kind: script, scenarios: [{steps: [{call: do_page_action, args: {steps: ["
        "{op: fill, target: name, value: A}, {op: check, target: gift}]}, on_error: [{say: Failed}]}, {say: "
        "Filled}]}]}}\n";
};

DRAWBRIDGE_TEST(DemosTest)
#include "tst_demos.moc"
