#include "lib/runtime/host/station.h"
#include "lib/trace/lint/analyzer.h"
#include "lib/trace/tap/faultfile.h"
#include "lib/trace/tap/presets.h"
#include "tests/support/entries.h"
#include "tests/support/peers.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class PresetsTest : public QObject
{
    Q_OBJECT

    /// Plays one turn with a page action against the real server, and gives the rules that lint finds broken.
    static QStringList findingsWith(const QList<workspace::FaultRule>& rules, QString* ending = nullptr)
    {
        const QByteArray workspace =
            "listen: {port: 0}\n"
            "sites: [{key: wk_demo, widgets: {default: {agent: shop}}}]\n"
            "agents: {shop: {kind: script, scenarios: [{steps: [\n"
            "  {call: do_page_action, args: {steps: [{op: fill, target: a, value: x}]}}, {say: a b c d e}]}]}}\n";
        auto station = std::move(*host::Station::open(
            {writeFile("presets.yaml", workspace + tap::faultsAsYaml(rules)), scratchFolder(), {.armFaults = true}}));
        const QString path = station->recordingPath();
        const auto widget = connectTo({"ws" + station->listen()->toString().mid(4) + "/ws"});
        bool answered = false;
        widget->onFrame = [&](const Json& frame) {
            const QString type = frame["type"].string();
            if (type == "page_elements_request" || type == "page_do") {
                Json reply =
                    json(type == "page_do" ? "{'type':'page_done','results':[{'ok':true,'target':'a','value':'x'}],"
                                             "'added':[],'removed':[],'addedTotal':0,'removedTotal':0,'pressed':[],"
                                             "'stoppedAt':null,'plannedSteps':1,'rows':{}}"
                                           : "{'type':'page_elements','elements':[{'id':'a','kind':'input','label':'A',"
                                             "'section':'s','in_view':true}]}");
                reply.set("req_id", frame["req_id"]);
                widget->send(reply);
            }
            if (ending && type == "error")
                *ending = frame["code"].string();
            answered = answered || type == "done" || type == "error";
        };
        widget->send("{'widget_key':'wk_demo','agent_code':'default','message':'go',"
                     "'page':{'readable':true,'actionable':true}}");
        waitFor([&] { return answered || !widget->isOpen(); }, "the answer");
        // A delayed frame is delivered before the close that follows it.
        widget->link().close(1000);
        waitFor([&] { return entryLines(path).join(' ').contains(" close "); }, "the close");

        lint::Analyzer analyzer;
        std::ignore = openRecording(path)->scan([&](qint64, const trace::Entry& entry) {
            analyzer.feed(entry);
            return true;
        });
        analyzer.finish();
        QStringList names;
        for (const lint::Finding& finding : analyzer.analysis().findings)
            names.append(lint::ruleInfo(finding.rule).name);
        return names;
    }

private slots:
    void withoutAFaultNothingIsFound() { QCOMPARE(findingsWith({}), QStringList()); }

    void eachGivesItsFinding_data()
    {
        QTest::addColumn<workspace::FaultRule>("rule");
        QTest::newRow("late-reply") << tap::presets::latePrefetch();
        QTest::newRow("no-reply") << tap::presets::silentPageDo();
        QTest::newRow("cut-off") << tap::presets::cutMidStream();
        QTest::newRow("one-answer") << tap::presets::answerTwice();
    }

    void eachGivesItsFinding()
    {
        QFETCH(workspace::FaultRule, rule);
        QCOMPARE(findingsWith({rule}), QStringList(QTest::currentDataTag()));
    }

    void eachErrorCodeReachesTheWidget()
    {
        QStringList codes;
        for (const workspace::FaultRule& rule : tap::presets::errors()) {
            if (rule.match.contains("message") || rule.match.contains("done")) {
                const QStringList findings = findingsWith({rule}, &codes.emplaceBack());
                QVERIFY2(findings.contains("error-answer"), qPrintable(codes.last() + ": " + findings.join(' ')));
            }
        }
        QCOMPARE(codes.join(' '), "bad_request not_found busy unauthorized forbidden no_agent widget_off rate_limited "
                                  "agent_error declined");
    }
};

DRAWBRIDGE_TEST(PresetsTest)
#include "tst_presets.moc"
