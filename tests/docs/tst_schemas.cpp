#include "lib/base/files/yamlfile.h"
#include "lib/client/conformance/expectations.h"
#include "lib/model/page/description.h"
#include "lib/model/workspace/starter.h"
#include "lib/model/workspace/workspace.h"
#include "lib/runtime/demo/demofile.h"
#include "tests/docs/comparison.h"
#include "tests/support/testing.h"

#include <QDirIterator>

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

QString kindOfFile(const Json& content)
{
    if (content.find("sections"))
        return "page";
    if (content.find("scenes"))
        return "demo";
    return content.find("demos") ? "playlist" : "workspace";
}

QString complaintAbout(const Json& content)
{
    const Mismatch mismatch = Published::schemaOf(kindOfFile(content)).check(content);
    return mismatch ? mismatch->message() : QString();
}

template <class T>
QString differencesFrom(const QString& kind)
{
    return Comparison::differences<T>(Published::schemaOf(kind)).join('\n');
}

} // namespace

class SchemasTest : public QObject
{
    Q_OBJECT

private slots:
    void eachSchemaSaysWhatTheCodeReads_data()
    {
        QTest::addColumn<QString>("differences");
        QTest::newRow("workspace") << differencesFrom<workspace::Workspace>("workspace");
        QTest::newRow("page") << differencesFrom<page::Description>("page");
        QTest::newRow("demo") << differencesFrom<demo::Demo>("demo");
        QTest::newRow("expect") << differencesFrom<conformance::Expectations>("expect");
        QTest::newRow("playlist") << differencesFrom<demo::Playlist>("playlist");
    }

    void eachSchemaSaysWhatTheCodeReads()
    {
        QFETCH(QString, differences);
        QVERIFY2(differences.isEmpty(), qPrintable(differences));
    }

    void aSchemaThatHasDriftedIsNoticed()
    {
        const Json drifted = json("{'type':'object','required':['agent'],'additionalProperties':false,'properties':{"
                                  "'enabled':{'type':'string','default':false},'colour':{},"
                                  "'submit_policy':{'description':'d','enum':['auto'],'default':'confirm'}}}");
        const QStringList expected{
            "/agent: is missing from the schema",
            "/enabled: has no description",
            "/enabled: default should be true, not false",
            "/enabled: type should be boolean, not string",
            "/submit_policy: enum should be " + json("['auto','confirm','never']").text() + ", not " +
                json("['auto']").text(),
            "/submit_labels: is missing from the schema",
            ": required should be null, not " + json("['agent']").text(),
            "/colour: is not read by the code",
        };
        QCOMPARE(Comparison::differences<workspace::WidgetSpec>({{}, drifted}), expected);
    }

    void everyShippedFileValidates_data()
    {
        QTest::addColumn<QString>("path");
        for (QDirIterator files(":/", {"*.yaml"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            QTest::newRow(qPrintable(path)) << path;
        }
    }

    void everyShippedFileValidates()
    {
        QFETCH(QString, path);
        const Result<YamlFile> file = YamlFile::read(path);
        QVERIFY(file);
        QCOMPARE(complaintAbout(file->content()), "");
    }

    void mistakesAreMarked_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("place");
        const auto row = [](const char* name, const char* content, const char* place) {
            QTest::newRow(name) << QByteArray(content) << place;
        };
        row("unknown key", "{'listen':{'prot':1}}", "listen.prot");
        row("out of range", "{'listen':{'port':65536}}", "listen.port");
        row("missing key", "{'sites':[{}]}", "sites[0].key");
        row("within a definition", "{'agents':{'a':{'scenarios':[{'steps':[{'on_error':[{'wait_ms':'x'}]}]}]}}}",
            "agents.a.scenarios[0].steps[0].on_error[0].wait_ms");
        row("unknown word", "{'sections':[{'id':'s','elements':[{'id':'e','kind':'slider'}]}]}",
            "sections[0].elements[0].kind");
        row("within another schema", "{'title':'t','scenes':[{'caption':'c','fault':{'match':'m'}}]}",
            "scenes[0].fault.action");
    }

    void mistakesAreMarked()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, place);
        QCOMPARE(complaintAbout(json(content)).section(':', 0, 0), place);
    }

    void theStarterNamesASchemaThatLiesBesideIt()
    {
        const QDir folder(scratchFolder());
        QVERIFY(workspace::writeStarter(folder.filePath("shop.yaml")));
        QFile starter(folder.filePath("shop.yaml"));
        QVERIFY(starter.open(QIODevice::ReadOnly));
        const QString firstLine = QString::fromUtf8(starter.readLine()).trimmed();
        QCOMPARE(firstLine.section('=', 0, 0), "# yaml-language-server: $schema");

        QFile schema(folder.filePath(firstLine.section('=', 1)));
        QVERIFY(schema.open(QIODevice::ReadOnly));
        const Result<Json> written = Json::parse(schema.readAll());
        QVERIFY(written);
        QCOMPARE(*written, Published::schemaOf("workspace").json);
    }

    void theStarterKeepsASchemaThatIsThere()
    {
        const QFileInfo schema(writeFile("workspace.schema.json", "{}"));
        QVERIFY(workspace::writeStarter(schema.dir().filePath("second.yaml")));
        QCOMPARE(schema.size(), 2);
    }
};

DRAWBRIDGE_TEST(SchemasTest)
#include "tst_schemas.moc"
