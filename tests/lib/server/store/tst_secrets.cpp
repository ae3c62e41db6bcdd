#include "lib/server/store/backup.h"
#include "lib/server/store/queries.h"
#include "lib/server/store/store.h"
#include "tests/lib/server/rig.h"

#include <QDir>
#include <QProcess>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

namespace {

Rig::Parts signingIn(const QByteArray& approval)
{
    return {.scenarios = "{when: in, steps: [{call: sign_in, args: {name: ann, password: canary-asked}},"
                         " {say: '{{result}}'}]}",
            .top = "session: {file_hosts: [127.0.0.1]}, tools: {sign_in: {approval: " + approval +
                   ", result: {used: '{{args.password}}', access_token: canary-result}}}"};
}

QByteArray bytesOfStoreIn(const QString& folder)
{
    QByteArray bytes;
    for (const QFileInfo& entry : QDir(folder, "store.sqlite*").entryInfoList()) {
        // Closing a descriptor of the file would drop the locks that SQLite holds on it in this process.
        QProcess cat;
        cat.start("cat", {entry.filePath()});
        cat.waitForFinished();
        bytes += cat.readAllStandardOutput();
    }
    return bytes;
}

} // namespace

class StoredSecretsTest : public QObject
{
    Q_OBJECT
private slots:
    void whatIsMasked_data()
    {
        QTest::addColumn<QByteArray>("args");
        QTest::addColumn<QString>("result");
        QTest::addColumn<QString>("said");
        QTest::addColumn<QString>("kept");
        const auto row = [](const char* name, const char* args, const char* result, const char* said,
                            const char* kept) {
            QTest::newRow(name) << QByteArray(args) << QString(result).replace('\'', '"') << said
                                << QString(kept).replace('\'', '"');
        };
        row("nothing", "{'key':1.50}", "{ 'a': 1 }", "hi", "{'key':1.50}|{ 'a': 1 }|hi");
        row("nested", "{'a':[{'api_key':'sk-12345'}]}", "used sk-12345", "It is sk-12345.",
            "{'a':[{'api_key':'***'}]}|used ***|It is ***.");
        row("short", "{'pin':1234}", "order 1234", "1234", "{'pin':'***'}|order 1234|1234");
        row("a result", "{}", "{'access_token':'abc\\'defg'}", "abc\"defg or abc\\\"defg",
            "{}|{'access_token':'***'}|*** or ***");
        row("a page's step", "{'steps':[{'target':'password','value':'hunter2'}]}", "ok", "hunter2",
            "{'steps':[{'target':'password','value':'***'}]}|ok|***");
        row("a signed link", "{}", "See https://a.example/f?sig=0123456789abcdef", "/f?sig=0123456789abcdef",
            "{}|See https://a.example/f?sig=***|/f?sig=***");
        row("a coupon", "{}", "https://a.example/?code=SUMMER24", "Use SUMMER24",
            "{}|https://a.example/?code=***|Use SUMMER24");
    }
    void whatIsMasked()
    {
        QFETCH(QByteArray, args);
        QFETCH(QString, result);
        QFETCH(QString, said);
        const store::MessageRecord call{.role = store::Role::Assistant, .calls = {{"1", "tool", json(args)}}};
        const store::MessageRecord answer{.role = store::Role::Tool, .text = result};
        store::TurnSecrets secrets;
        secrets.learnFrom(call);
        secrets.learnFrom(answer);
        const QStringList kept{secrets.maskedIn(call).calls[0].args.text(), secrets.maskedIn(answer).text,
                               secrets.maskedIn({.role = store::Role::Assistant, .text = said}).text};
        QTEST(kept.join('|'), "kept");
    }

    void noCallHidesAnArgumentFromTheAuditLog()
    {
        const AuditRecord record{.argsRun = json("{'to':'account-7','password':'account-7'}")};
        QCOMPARE(store::withoutSecrets(record).argsRun, json("{'to':'account-7','password':'***'}"));
    }

    void aTurnHasItsCredentialsUntilItEnds()
    {
        MockServer files;
        files.onRequest = [](transport::HttpExchange& exchange) { exchange.respond(200, {}, "notes"); };
        Rig rig(signingIn("operator"));
        Json frame = chat("in");
        frame.set("content_urls", Json::Array{Json(files.httpUrl("/notes?v=1&sig=canary-link").toString())});
        auto user = rig.user();
        user->send(frame);
        const QString id = rig.nextRequest().conversation.id;
        rig.crash();
        QCOMPARE(rig.nextRequest().call.args["password"].string(), "canary-asked");
        QCOMPARE(rig.decide(rig.nextRequest().key, "{'type':'approve'}"), "ok");
        user = rig.user();
        user->send(about(id, "{'type':'subscribe'}"));
        QVERIFY(blocksOf(user->until("message_stop")).filter("tool_result:").value(0).contains("canary-asked"));

        const QString history = rig.history(id).text();
        QVERIFY2(!history.contains("canary"), qPrintable(history));
        QVERIFY(history.contains("notes?v=1&sig=***"));
        QCOMPARE(rig.audit().value(0).request.call.args, json("{'name':'ann','password':'***'}"));
        QCOMPARE(rig.audit().value(0).argsRun, json("{'name':'ann','password':'***'}"));

        // Replay equals the live stream, so the events hold them until they expire.
        rig.realClock.advance(2h);
        user = rig.user();
        user->send(about(id, "{'type':'subscribe'}"));
        QCOMPARE(user->take("error")["code"].string(), "expired");
        const QString folder = rig.engine().store().dataFolder();
        waitFor([&] { return !bytesOfStoreIn(folder).contains("canary"); }, "a store with no trace of them");
    }

    void aWidgetsTurnLeavesNoTrace_data()
    {
        QTest::addColumn<bool>("killed");
        QTest::newRow("edited") << false;
        QTest::newRow("killed while it waits") << true;
    }
    void aWidgetsTurnLeavesNoTrace()
    {
        QFETCH(bool, killed);
        Rig rig(signingIn("operator"));
        const auto widget = rig.widget();
        widget->send(message("in"));
        const ApprovalRequest request = rig.nextRequest();
        const auto bytes = [&] { return bytesOfStoreIn(rig.engine().store().dataFolder()); };
        QVERIFY(bytes().contains("canary"));
        if (killed) {
            rig.crash();
        } else {
            rig.decide(request.key, "{'type':'edit','args':{'password':'canary-edited'}}");
            QVERIFY(outcomeOf(answer(*widget).last()).contains("canary-edited"));
        }
        rig.settle();
        const QList<store::MessageRecord> history =
            store::readHistory(rig.engine().store().reader(), request.conversation.id, [](auto&) { return true; });
        QCOMPARE(history.size(), killed ? 3 : 4);
        QVERIFY(!encode(history).text().contains("canary"));
        waitFor([&] { return !bytes().contains("canary"); }, "a store with no trace of them");
    }

    void whatWasTypedIntoAPasswordFieldIsMasked_data()
    {
        QTest::addColumn<QByteArray>("target");
        QTest::addColumn<QString>("ending");
        for (const char* target : {"e1", "rows[2].f", "$new", "revealed"}) {
            for (const char* ending : {"done", "rejected", "killed while it waits", "killed while it runs", "backup"})
                QTest::addRow("%s, %s", target, ending) << QByteArray(target) << QString(ending);
        }
    }
    void whatWasTypedIntoAPasswordFieldIsMasked()
    {
        QFETCH(QByteArray, target);
        QFETCH(QString, ending);
        Rig rig({.scenarios = "{steps: [{call: do_page_action, args: {steps: [{op: click, target: open},"
                              " {op: fill, target: '" +
                              target +
                              "', value: canary}, {op: fill, target: e2, value: Kyiv},"
                              " {op: fill, target: $new.1, value: Lviv}]}}]}",
                 .top = "tools: {do_page_action: {approval: operator}}"});
        const auto widget = rig.widget();
        widget->send(message("x", "{'page':{'readable':true,'actionable':true}}"));
        widget->take("page_elements_request");
        widget->send("{'type':'page_elements','req_id':'r1','elements':[{'id':'e2','kind':'input'},"
                     "{'id':'e1','kind':'input','list':'rows','field':'f','sensitive':true}]}");
        const ApprovalRequest request = rig.nextRequest();
        QCOMPARE(request.call.args.atPath("steps.1.value").string(), "canary");
        if (ending == u"backup") {
            const QString copy = scratchFolder();
            QVERIFY(store::backUp(rig.engine().store().dataFolder(), store::Store::pathIn(copy)));
            QVERIFY(bytesOfStoreIn(copy).contains("Kyiv"));
            QVERIFY(!bytesOfStoreIn(copy).contains("canary"));
            return;
        }

        if (ending == u"rejected") {
            rig.decide(request.key, "{'type':'reject'}");
        } else if (ending != u"killed while it waits") {
            rig.decide(request.key, "{'type':'approve'}");
            QCOMPARE(widget->take("page_do").atPath("steps.1.value").string(), "canary");
        }
        if (ending == u"done")
            widget->send(
                "{'type':'page_done','req_id':'r2','added':[{'id':'n','kind':'input'}],"
                "'results':[{'ok':true},{'ok':true,'value':'••••••'},{'ok':true},{'ok':true,'value':'Lviv'}]}");
        if (ending.startsWith(u"killed"))
            rig.crash();
        else
            answer(*widget);

        const AuditRecord record = rig.audit().value(0);
        const QList<store::MessageRecord> history =
            store::readHistory(rig.engine().store().reader(), request.conversation.id, [](auto&) { return true; });
        QVERIFY(!encode(record).text().contains("canary") && !encode(history).text().contains("canary"));
        for (const Json& args : {record.request.call.args, history.value(1).calls.value(0).args}) {
            QCOMPARE(args.atPath("steps.1.value").string(), "***");
            QCOMPARE(args.atPath("steps.2.value").string(), "Kyiv");
            QCOMPARE(args.atPath("steps.3.value").string(), ending == u"done" ? "Lviv" : "***");
        }
    }

    void aBackupOfACompletedSessionHasNone()
    {
        Rig rig(signingIn("auto"));
        const auto user = rig.user();
        user->send(chat("in"));
        const QString id = user->take("message_stop")["session_id"].string();
        rig.settle();
        const QString target = scratchFolder();
        QVERIFY(store::backUp(rig.engine().store().dataFolder(), store::Store::pathIn(target)));
        QVERIFY(bytesOfStoreIn(target).contains("sign_in"));
        QVERIFY(!bytesOfStoreIn(target).contains("canary"));

        // A client that resumes is told that the events have expired, and does not silently miss them.
        const auto copy = store::Store::openBeside(target, Database::Access::Read);
        Rows log = (*copy)->query("SELECT expired_through FROM event_logs WHERE conversation = ?", id);
        QVERIFY(log.next());
        QCOMPARE(log.text(0), rig.history(id)["last_event_id"].string());
    }

    void aBackupOfAWaitingTurnHasNone()
    {
        Rig rig(signingIn("operator"));
        const auto widget = rig.widget();
        widget->send(message("in"));
        rig.nextRequest();
        const QString target = scratchFolder();
        QVERIFY(store::backUp(rig.engine().store().dataFolder(), store::Store::pathIn(target)));
        QVERIFY(bytesOfStoreIn(target).contains("sign_in"));
        QVERIFY(!bytesOfStoreIn(target).contains("canary"));
    }
};

DRAWBRIDGE_TEST(StoredSecretsTest)
#include "tst_secrets.moc"
