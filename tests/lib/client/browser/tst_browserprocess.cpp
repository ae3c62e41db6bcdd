#include "lib/client/browser/address.h"
#include "lib/client/browser/process.h"
#include "lib/client/simulator/browserpage.h"
#include "lib/client/simulator/pagesource.h"
#include "tests/support/peers.h"
#include "tests/support/website.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class BrowserProcessTest : public QObject
{
    Q_OBJECT
private slots:
    void readsWhatIsTyped_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("url");
        QTest::newRow("whole") << " HTTPS://shop.example/a?b#c "
                               << "https://shop.example/a?b#c";
        QTest::newRow("host") << "shop.example/go?to=http://x"
                              << "https://shop.example/go?to=http://x";
        QTest::newRow("own server") << "localhost:3000"
                                    << "http://localhost:3000";
        QTest::newRow("number") << "127.0.0.1:8787/demo"
                                << "http://127.0.0.1:8787/demo";
        QTest::newRow("path") << "/srv/a b.html"
                              << "file:///srv/a b.html";
        for (const char* refused : {"", "javascript:alert(1)", "chrome://settings", "http://", "two words"})
            QTest::addRow("refused: %s", refused) << refused << "";
    }
    void readsWhatIsTyped()
    {
        QFETCH(QString, typed);
        const Result<QUrl> read = browser::readTypedAddress(typed);
        QTEST(read ? read->toString() : "", "url");
    }

    void saysWhatToInstall()
    {
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", scratchFolder().toUtf8());
        const Result<QString> found = browser::findProgram();
        qputenv("PATH", path);
        QVERIFY(!found);
        QVERIFY(found.error().message.contains("apt install chromium"));
    }

    void saysWhyItDidNotStart_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("problem");
        QTest::newRow("missing") << "/no/such/browser"
                                 << "is not a program";
        QTest::newRow("ends") << fakeBrowser("echo 'libnss3 is missing' >&2; exit 1") << "libnss3 is missing";
        QTest::newRow("crashes") << fakeBrowser("kill -KILL $$") << "ended as it started";
        QTest::newRow("refuses") << fakeBrowser("printf 'noise\\0{\"id\":1,\"error\":{\"message\":\"No\"}}\\0' >&4; "
                                                "sleep 600")
                                 << "opened no tab: No";
    }
    void saysWhyItDidNotStart()
    {
        QFETCH(QString, program);
        QFETCH(QString, problem);
        Clock clock;
        client::BrowserPage page(clock);
        page.tab().setProgram(program);
        page.navigate(QUrl("file:///page.html"));
        QVERIFY(!client::lookAndWait(page));
        QVERIFY2(page.problem().contains(problem), qPrintable(page.problem()));
        QCOMPARE(page.tab().state(), browser::Tab::State::Failed);
    }

    void aBrowserThatIsEndedAtOnceLeavesNoFolder()
    {
        const QString program = fakeBrowser("sleep 600");
        const QTemporaryDir temporary;
        const QByteArray usual = QDir::tempPath().toUtf8();
        qputenv("TMPDIR", temporary.path().toUtf8());
        const auto restore = qScopeGuard([&] { qputenv("TMPDIR", usual); });
        for (int attempt = 0; attempt < 20; ++attempt)
            QVERIFY(browser::Process::start(program, 1));
        QCOMPARE(QDir(temporary.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot), QStringList());
    }

    void endsABrowserThatHangsAndRemovesItsProfile()
    {
        const QString report = scratchFolder() + "/report";
        Clock clock;
        browser::Tab tab(clock);
        tab.setProgram(fakeBrowser("trap '' TERM; sleep 600 & echo \"/proc/$!/cwd\n$TMPDIR\" > " + report.toUtf8() +
                                   ".new; mv " + report.toUtf8() + ".new " + report.toUtf8() + "; wait"));
        tab.open(QUrl("file:///page.html"));
        QTRY_VERIFY(QFile::exists(report));
        QFile file(report);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString helperProcess = file.readLine().trimmed();
        const QString profile = file.readLine().trimmed();
        QVERIFY(QFile::exists(helperProcess) && QFile::exists(profile));

        clock.advance(browser::DevTools::patience);
        QCOMPARE(tab.problem(), "The browser did not start within 20 s.");
        QTRY_VERIFY(!QFile::exists(helperProcess) && !QFile::exists(profile));

        tab.reload();
        QCOMPARE(tab.state(), browser::Tab::State::Starting);
    }
};

DRAWBRIDGE_TEST(BrowserProcessTest)
#include "tst_browserprocess.moc"
