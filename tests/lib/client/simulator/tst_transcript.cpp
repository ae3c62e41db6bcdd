#include "lib/client/simulator/transcript.h"
#include "tests/support/testing.h"

using namespace drawbridge;
using client::Transcript;

class TranscriptTest : public QObject
{
    Q_OBJECT
private slots:
    void theOldestItemsGoButNoWaitingMessage()
    {
        Transcript transcript;
        const client::ItemId waiting = transcript.addWaiting({"hi"});
        const client::ItemId oldest = transcript.add(client::Notice());
        for (qsizetype count = 0; count < Transcript::maxItems; ++count)
            transcript.add(client::Notice());
        QVERIFY(!transcript.find(oldest));
        QCOMPARE(transcript.ids().size(), Transcript::maxItems + 1);
        QCOMPARE(transcript.ids().last(), waiting);
    }

    void anEndlessTextIsCutAndSaysSo()
    {
        Transcript transcript;
        const client::ItemId id = transcript.add(client::Prose());
        for (int piece = 0; piece < 4; ++piece)
            transcript.stream(id, QString(Transcript::maxTextCharacters / 2, 'a'));
        const QString rest = transcript.get<client::Prose>(id)->text.mid(Transcript::maxTextCharacters).trimmed();
        QVERIFY(rest.startsWith("[Cut here") && rest.endsWith(']'));
    }

    void textsThatGrowPushTheOldestOut()
    {
        Transcript transcript;
        QList<client::ItemId> ids;
        for (int count = 0; count < 5; ++count)
            ids.append(transcript.add(client::Prose()));
        transcript.stream(ids.last(), QString(Transcript::maxStreamedCharacters + 1, 'a'));
        QCOMPARE(transcript.ids(), ids);
        for (const client::ItemId id : ids.first(3))
            transcript.stream(id, QString(Transcript::maxTextCharacters, 'a'));
        QCOMPARE(transcript.ids(), ids.mid(1));
    }

    void aFileBecomesADataUrlUpToALimit()
    {
        QCOMPARE(*client::attachmentUrl(testing::writeFile("a.txt", "hi")), "data:text/plain;base64,aGk=");
        const auto large =
            client::attachmentUrl(testing::writeFile("b.txt", QByteArray(client::maxAttachmentBytes + 1, 'a')));
        QVERIFY(!large && large.error().message.contains("b.txt"));
    }
};

DRAWBRIDGE_TEST(TranscriptTest)
#include "tst_transcript.moc"
