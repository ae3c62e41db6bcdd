#include "lib/base/transport/sse.h"
#include "tests/support/testing.h"

using namespace drawbridge;
using namespace drawbridge::transport;

class SseTest : public QObject
{
    Q_OBJECT
private slots:
    void readsTheSameHoweverItIsCut_data()
    {
        QTest::addColumn<QString>("stream");
        QTest::addColumn<QString>("events");
        QTest::newRow("line ends") << "data: a\r\ndata:b\rdata:  ї\n\r\n"
                                   << "[message||a\nb\n ї]";
        QTest::newRow("byte order mark") << QChar(0xFEFF) + QString("data: a\n\n") << "[message||a]";
        QTest::newRow("type resets, id stays") << "event: e\nid: 1\ndata: a\n\ndata\n\n"
                                               << "[e|1|a][message|1|]";
        QTest::newRow("no data") << ": comment\nevent: e\nretry: 5\n\ndata: a\n\n"
                                 << "[message||a]";
        QTest::newRow("id cleared") << "id: 1\n\nid\ndata: a\n\n"
                                    << "[message||a]";
        QTest::newRow("error line") << "error: {}\n\n"
                                    << "[error||{}]";
        QTest::newRow("no blank line") << "data: [DONE]\n"
                                       << "unfinished [DONE]";
        QTest::newRow("no line end") << "data: [DONE]"
                                     << "unfinished [DONE]";
    }

    void readsTheSameHoweverItIsCut()
    {
        QFETCH(const QString, stream);
        QFETCH(const QString, events);
        const QByteArray bytes = stream.toUtf8();
        for (qsizetype size = 1; size <= bytes.size(); ++size) {
            SseReader reader;
            QByteArray seen;
            for (qsizetype at = 0; at < bytes.size(); at += size) {
                const Result<QList<SseEvent>> read = reader.feed(bytes.mid(at, size));
                for (const SseEvent& event : *read)
                    seen += '[' + event.type + '|' + event.id + '|' + event.data + ']';
            }
            if (const std::optional<SseEvent> last = reader.finish())
                seen += "unfinished " + last->data;
            QCOMPARE(QString::fromUtf8(seen), events);
        }
    }

    void anEndlessEventIsRefused()
    {
        SseReader reader;
        const QByteArray line = "data: " + QByteArray(SseReader::maxEventBytes / 2, 'x') + '\n';
        QVERIFY(reader.feed(line));
        QVERIFY(!reader.feed(line));
    }

    void writesRecords()
    {
        QByteArray out;
        appendSseRecord(out, "token", "7", "a\r\nb\n");
        appendSseRecord(out, "", "", "");
        QCOMPARE(out, "event: token\nid: 7\ndata: a\ndata: b\ndata: \n\ndata: \n\n");
    }
};

DRAWBRIDGE_TEST(SseTest)
#include "tst_sse.moc"
