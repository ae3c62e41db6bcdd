#include "lib/trace/proxy/answerwatch.h"
#include "tests/support/testing.h"

using namespace drawbridge;

class AnswerWatchTest : public QObject
{
    Q_OBJECT
private slots:
    /// A frame after > is the client's, and one after < the server's. The digit says whether an answer is under way
    /// then.
    void knowsWhenAnAnswerIsUnderWay_data()
    {
        QTest::addColumn<QByteArrayList>("frames");
        QTest::newRow("widget") << QByteArrayList{"0>{'type':'proactive_tick'}", "1>{'message':'a'}",
                                                  "1>{'message':'b'}",           "1<{'type':'token'}",
                                                  "1<{'type':'done'}",           "0<{'type':'error'}"};
        QTest::newRow("session") << QByteArrayList{
            "0>{'type':'auth'}",
            "1>{'type':'chat'}",
            "1<{'type':'subscribed','session_id':'a'}",
            "0<{'type':'content_block_start','session_id':'a','content_block':{'type':'approval_request'}}",
            "1<{'type':'content_block_start','session_id':'a','content_block':{'type':'approval_result'}}",
            "1<{'type':'message_start','session_id':'b'}",
            "1<{'type':'message_stop','session_id':'a'}",
            "0<{'type':'message_stop','session_id':'b'}"};
        QTest::newRow("resumed") << QByteArrayList{"0<{'type':'subscribed','session_id':'a'}",
                                                   "1<{'type':'content_block_delta','session_id':'a'}"};
    }
    void knowsWhenAnAnswerIsUnderWay()
    {
        QFETCH(const QByteArrayList, frames);
        proxy::AnswerWatch watch;
        for (const QByteArray& frame : frames) {
            watch.see(frame[1] == '>' ? trace::Side::Client : trace::Side::Server,
                      testing::json(frame.sliced(2)).compact());
            QVERIFY2(watch.isAnswering() == (frame[0] == '1'), frame);
        }
    }
};

DRAWBRIDGE_TEST(AnswerWatchTest)
#include "tst_answerwatch.moc"
