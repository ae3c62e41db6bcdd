#include "lib/server/engine/rules.h"
#include "tests/lib/server/rig.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class ToolRulesTest : public QObject
{
    Q_OBJECT
private slots:
    void whatIsInDoubtOnlyTightens_data()
    {
        QTest::addColumn<QByteArray>("when");
        QTest::addColumn<QByteArray>("args");
        QTest::addColumn<bool>("loosens");
        QTest::addColumn<bool>("tightens");
        const auto row = [](const char* when, const char* args, bool loosens, bool tightens) {
            QTest::addRow("%s on %s", when, args) << QByteArray(when) << QByteArray(args) << loosens << tightens;
        };
        const auto holds = [&](const char* when, const char* args) { row(when, args, true, true); };
        const auto fails = [&](const char* when, const char* args) { row(when, args, false, false); };
        const auto inDoubt = [&](const char* when, const char* args) { row(when, args, false, true); };
        holds("n: {below: 20}", "{'n':0}");
        inDoubt("n: {below: 20}", "{'n':-5000}");
        inDoubt("n: {at_most: 20}", "{'n':-0.01}");
        holds("n: {below: 20, above: -10}", "{'n':-5}");
        fails("n: {below: 20, at_least: -10}", "{'n':-11}");
        holds("n: {equals: -1}", "{'n':-1}");
        holds("n: {one_of: [-1, 1]}", "{'n':-1}");

        inDoubt("n: {below: 20}", "{'n':5,'N':5000}");
        inDoubt("n: {below: 20}", "{'N':5,'n':5000}");
        inDoubt("n: {below: 20}", "{'n':5,'n':5000}");
        inDoubt("to: {equals: x}", "{'To':'x'}");
        inDoubt("kind: {equals: x}", "{'kind':'y','\u212Aind':'x'}");
        inDoubt("id: {equals: x}", "{'id':'y','ıd':'x'}");
        inDoubt("a.0.n: {below: 20}", "{'a':[{'n':5,'N':5000}]}");
        inDoubt("a.n: {below: 20}", "{'a':{'n':5},'A':{'n':5000}}");
        inDoubt("a.n: {below: 20}", "{'a.n':5,'a':{'n':5000}}");
        inDoubt("a: {equals: {n: 1}}", "{'a':{'n':2,'N':1}}");
        inDoubt("a: {equals: {n: 1}}", "{'a':{'N':1}}");
        holds("a.n: {below: 20}", "{'a.n':5}");
        holds("n: {below: 20}", "{'n':5,'other':1,'Other':2}");
        fails("n: {below: 20}, to: {equals: x}", "{'n':5,'N':6,'to':'y'}");

        holds("id: {matches: '^A-\\d+$'}", "{'id':'a-1'}");
        fails("id: {matches: '^A-\\d+$'}", "{'id':'A-1\\n'}");
        fails("id: {matches: '^A-\\d+$'}", "{'id':'A-١'}");
        inDoubt("note: {matches: hoàn}", "{'note':'hoa\u0300n'}");
    }
    void whatIsInDoubtOnlyTightens()
    {
        QFETCH(QByteArray, when);
        QFETCH(QByteArray, args);
        const auto tool = [&](const QByteArray& ruled) {
            return "{approval: user, rules: [{when: {" + when + "}, approval: " + ruled + "}]}";
        };
        const auto loaded = workspace::loadWorkspace(
            writeFile("workspace.yaml", "tools: {loose: " + tool("auto") + ", tight: " + tool("deny") + "}"));
        QVERIFY(loaded);
        const auto approvalOf = [&](const char* name) {
            return engine::judge(**loaded, name, json(args), Approval::Operator).approval;
        };
        QTEST(approvalOf("loose") == Approval::Auto, "loosens");
        QTEST(approvalOf("tight") == Approval::Deny, "tightens");
    }
};

DRAWBRIDGE_TEST(ToolRulesTest)
#include "tst_rules.moc"
