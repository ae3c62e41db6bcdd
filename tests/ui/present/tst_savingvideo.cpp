#include "lib/trace/exchange/exchange.h"
#include "tests/ui/present/presenting.h"
#include "ui/kit/banner.h"

#include <QImageReader>
#include <QMenu>
#include <QProgressDialog>
#include <QToolButton>

using namespace drawbridge;
using namespace drawbridge::testing;

class SavingVideoTest : public Presenting
{
    Q_OBJECT

    QString notice() { return m_screen->findChild<ui::Banner*>()->text(); }
    QProgressDialog* dialog() { return m_screen->findChild<QProgressDialog*>(); }

private slots:
    void theChosenDemoIsSavedBehindAProgressDialog()
    {
        m_screen->open(writeFile("two.yaml", "title: T\nscenes: [{caption: One}, {caption: Two}]\n"));
        player().setSpeed(2);
        const QString path = scratchFolder() + "/demo.gif";
        m_screen->saveVideo(path);
        QVERIFY(dialog()->isVisible());
        QVERIFY(waitFor([&] { return !dialog(); }, "the end of the dialog"));
        QCOMPARE(notice(), "The video is saved as " + path + '.');
        QCOMPARE(QImage(path).size(), QSize(1280, 720));
        QCOMPARE(performance().pacer().scene(), -1);
    }

    void aRecordedConversationIsSavedToo()
    {
        QByteArray jsonl;
        const auto add = [&](const char* from, const char* frame) {
            const Json line = Json::Object{
                {"time", isoTime(jsonl.size())}, {"connection", "c1"}, {"from", from}, {"text", json(frame).text()}};
            jsonl += line.compact() + '\n';
        };
        add("client", "{'widget_key':'k','agent_code':'a','message':'Hello'}");
        add("server", "{'type':'start','conversation_id':'a'}");
        add("server", "{'type':'done','answer':'Welcome'}");
        const QDir folder(scratchFolder());
        QVERIFY(trace::importTrace(writeFile("talk.jsonl", jsonl), folder.filePath("talk"), trace::Secrets::Keep));
        m_screen->playRecording(folder.filePath("talk"), {});
        QVERIFY(waitFor([&] { return player().performance(); }, "the recording"));
        player().setSpeed(2);
        m_screen->saveVideo(folder.filePath("talk.gif"));
        QVERIFY(waitFor([&] { return !dialog(); }, "the end of the dialog"));
        // At least the title, the message and the answer.
        QVERIFY(QImageReader(folder.filePath("talk.gif")).imageCount() > 3);
    }

    void cancellingLeavesNoFile_data()
    {
        QTest::addColumn<bool>("byKey");
        QTest::newRow("the button") << false;
        QTest::newRow("Escape") << true;
    }

    void cancellingLeavesNoFile()
    {
        QFETCH(bool, byKey);
        const QDir folder(scratchFolder());
        player().setSpeed(1);
        m_screen->saveVideo(folder.filePath("demo.mp4"));
        QVERIFY(waitFor([&] { return dialog()->value() > 0; }, "some progress"));
        if (byKey)
            QTest::keyClick(dialog(), Qt::Key_Escape);
        else
            click(*dialog(), "Cancel");
        QVERIFY(waitFor([&] { return !dialog(); }, "the end of the dialog"));
        QCOMPARE(folder.entryList(QDir::Files | QDir::Hidden), QStringList());
    }

    void theButtonSaysThatFfmpegIsMissingBeforeItAsksForAName()
    {
        qputenv("DRAWBRIDGE_FFMPEG", "/nowhere/ffmpeg");
        named<QToolButton>(*m_screen, "Save as a video")->menu()->actions().first()->trigger();
        qunsetenv("DRAWBRIDGE_FFMPEG");
        QVERIFY2(notice().contains("sudo apt install ffmpeg"), qPrintable(notice()));
    }
};

DRAWBRIDGE_TEST(SavingVideoTest)
#include "tst_savingvideo.moc"
