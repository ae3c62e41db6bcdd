#include "lib/runtime/host/datafolder.h"
#include "tests/lib/server/rig.h"

#include <QDir>

using namespace drawbridge;
using namespace drawbridge::testing;
using host::findDataFolder;

class DataFolderTest : public QObject
{
    Q_OBJECT

    QString write(const QString& name, const QByteArray& siteKey = "shop") const
    {
        const QString path = m_home + '/' + name;
        QDir().mkpath(QFileInfo(path).path());
        QFile file(path);
        if (file.open(QIODevice::WriteOnly))
            file.write("# " + name.toUtf8() +
                       (siteKey.isEmpty() ? "\nagents: {}" : "\nsites: [{key: " + siteKey + "}]"));
        return path;
    }

    QString point(const QString& link, const QString& target) const
    {
        const QString path = m_home + '/' + link;
        QFile::remove(path);
        QFile::link(target, path);
        return path;
    }

    static QString fill(const QString& folder) { return server::Tokens::forDataFolder(folder) ? folder : QString(); }

    /// As a server would: finds the folder, and leaves something in it.
    static QString run(const QString& workspace, const QString& chosen = {})
    {
        const auto folder = findDataFolder(workspace, chosen);
        return folder ? fill(*folder) : "asked";
    }

    QString m_home;
    const QByteArray m_usualDataHome = qgetenv("XDG_DATA_HOME");
    const QString m_usualWorkingFolder = QDir::currentPath();

private slots:
    void init()
    {
        m_home = scratchFolder();
        qputenv("XDG_DATA_HOME", QFile::encodeName(scratchFolder()));
    }

    void cleanup()
    {
        qputenv("XDG_DATA_HOME", m_usualDataHome);
        QDir::setCurrent(m_usualWorkingFolder);
    }

    void aFolderStaysWithARepointedLink_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"file link", "folder link", "working folder"})
            QTest::newRow(way) << way;
    }
    void aFolderStaysWithARepointedLink()
    {
        QFETCH(QString, way);
        const auto deploy = [&](const QString& file) {
            if (way == "file link")
                return run(point("live.yaml", file));
            const QString current = point("current", QFileInfo(file).path());
            QDir::setCurrent(current);
            return run(way == "folder link" ? current + "/w.yaml" : "w.yaml");
        };
        const QString first = write("releases/1/w.yaml");
        const QString second = write("releases/2/w.yaml");
        const QString folder = deploy(first);
        QCOMPARE(folder, workspace::dataFolderFor(first));
        QCOMPARE(deploy(second), folder);
        QCOMPARE(run(second), folder);
        QCOMPARE(deploy(first), folder);
    }

    void aMovedWorkspaceIsAskedAboutOnce_data()
    {
        QTest::addColumn<QByteArray>("site");
        QTest::addColumn<QString>("target");
        QTest::addColumn<bool>("keep");
        QTest::newRow("renamed and edited") << QByteArray("shop") << "b/other.yaml" << true;
        QTest::newRow("with no sites") << QByteArray() << "b/w.yaml" << true;
        QTest::newRow("begins anew") << QByteArray("shop") << "b/w.yaml" << false;
    }
    void aMovedWorkspaceIsAskedAboutOnce()
    {
        QFETCH(QByteArray, site);
        QFETCH(QString, target);
        QFETCH(bool, keep);
        const QString before = write("a/w.yaml", site);
        const QString folder = run(before);
        QVERIFY(QFile::remove(before));
        const QString moved = write(target, site);
        const auto asked = findDataFolder(moved);
        QVERIFY(!asked);
        QCOMPARE(asked.error().earlier, QStringList{folder});
        QVERIFY(asked.error().message.contains("--data \"" + folder));

        run(moved, scratchFolder());
        QCOMPARE(run(moved), "asked");
        const QString choice = keep ? folder : asked.error().fresh;
        QVERIFY(findDataFolder(moved, choice));
        QCOMPARE(run(moved), choice);
    }

    void aFolderFromAnEarlierVersionOpensOrIsAskedAbout()
    {
        const QString first = write("releases/1/w.yaml");
        const QString folder = fill(workspace::dataFolderFor(first));
        QCOMPARE(run(point("live.yaml", write("releases/2/w.yaml"))), "asked");
        QCOMPARE(run(point("live.yaml", first)), folder);
    }

    void aLinkToAFileWithDataOfItsOwnIsAskedAbout()
    {
        const QString first = write("releases/1/w.yaml");
        run(first);
        const QString newer = run(point("live.yaml", write("releases/2/w.yaml")));
        const QString link = point("live.yaml", first);
        QCOMPARE(run(link), "asked");
        run(link, newer);
        QCOMPARE(run(first), newer);
    }

    void aNewWorkspaceJustStarts()
    {
        const QString staying = write("a/w.yaml");
        run(staying);
        const QString copy = write("b/w.yaml");
        QCOMPARE(run(copy), workspace::dataFolderFor(copy));
        QVERIFY(QFile::remove(copy));
        const QString other = write("c/w.yaml", "blog");
        QCOMPARE(run(other), workspace::dataFolderFor(other));

        for (const QString& starter : {m_home + "/a/new.yaml", m_home + "/b/new.yaml"}) {
            QVERIFY(host::createWorkspace(starter));
            QCOMPARE(run(starter), workspace::dataFolderFor(starter));
            QVERIFY(QFile::remove(starter));
        }
    }
};

DRAWBRIDGE_TEST(DataFolderTest)
#include "tst_datafolder.moc"
