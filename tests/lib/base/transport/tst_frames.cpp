#include "lib/base/transport/framereader.h"
#include "lib/base/transport/framewriter.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace drawbridge::transport;

class FramesTest : public QObject
{
    Q_OBJECT
private slots:
    void readsFrames_data()
    {
        QTest::addColumn<QString>("hex");
        QTest::addColumn<QString>("events");
        QTest::newRow("split inside a character") << "0101d1 8900 800197"
                                                  << "ping ї";
        QTest::newRow("a pong is passed over") << "8a00 810161"
                                               << "a";
        QTest::newRow("close without a code") << "8800 810161"
                                              << "close:1005";
        QTest::newRow("close 1012") << "880203f4"
                                    << "close:1012";
        QTest::newRow("close 1006 on the wire") << "880203ee"
                                                << "violation:1002";
        QTest::newRow("half a close code") << "880103"
                                           << "violation:1002";
        QTest::newRow("bad close reason") << "880303e8ff"
                                          << "violation:1007";
        QTest::newRow("bad UTF-8") << "8102d141"
                                   << "violation:1007";
        QTest::newRow("a surrogate") << "8103eda080"
                                     << "violation:1007";
        QTest::newRow("masked by a server") << "81810000000061"
                                            << "violation:1002";
        QTest::newRow("compressed") << "c10161"
                                    << "violation:1002";
        QTest::newRow("unknown opcode") << "830161"
                                        << "violation:1002";
        QTest::newRow("stray continuation") << "800161"
                                            << "violation:1002";
        QTest::newRow("message inside a message") << "010161 810161"
                                                  << "violation:1002";
        QTest::newRow("fragmented ping") << "0900"
                                         << "violation:1002";
        QTest::newRow("too big by its header") << "817f7fffffffffffffff61"
                                               << "violation:1009";
        QTest::newRow("too big in pieces") << "0103616161 80026161"
                                           << "violation:1009";
    }

    void readsFrames()
    {
        QFETCH(const QString, hex);
        QFETCH(const QString, events);
        using Event = FrameReader::Event;
        FrameReader reader(LinkEnd::Client, 4);
        reader.feed(QByteArray::fromHex(hex.toLatin1()));
        QStringList seen;
        Event event = reader.next();
        for (; event == Event::Message || event == Event::Ping; event = reader.next())
            seen.append(event == Event::Ping ? "ping" : QString::fromUtf8(reader.message()));
        if (event != Event::NeedInput)
            seen.append((event == Event::Close ? "close:" : "violation:") + QString::number(reader.closure().code));
        QCOMPARE(seen.join(' '), events);
    }

    void aFrameDoesNotDependOnThoseBeforeIt()
    {
        QByteArray others;
        FrameWriter(LinkEnd::Client, others).writeMessage("masked", Payload::Text);
        FrameWriter(LinkEnd::Server, others).writePing();
        QByteArray wire;
        FrameWriter(LinkEnd::Server, wire).writeMessage("hi", Payload::Text);
        QCOMPARE(wire.toHex(), "81026869");
    }

    void whatIsWrittenIsReadHoweverItIsCut()
    {
        QRandomGenerator random(11);
        FrameReader server(LinkEnd::Server, maxClientMessageBytes);
        QList<QByteArray> sent;
        QByteArray wire;
        for (int i = 0; i < 300; ++i) {
            sent.append(QByteArray(random.bounded(1 << random.bounded(18)), char(i)));
            FrameWriter(LinkEnd::Client, wire).writeMessage(sent.last(), Payload::Binary);
        }
        QList<QByteArray> read;
        for (qsizetype at = 0, size = 0; at < wire.size(); at += size) {
            size = 1 + random.bounded(1 << random.bounded(14));
            server.feed(wire.mid(at, size));
            while (server.next() == FrameReader::Event::Message)
                read.append(server.message());
        }
        QVERIFY(read == sent);
        QCOMPARE(server.payload(), Payload::Binary);
    }
};

DRAWBRIDGE_TEST(FramesTest)
#include "tst_frames.moc"
