#include "lib/server/agents/thinksplitter.h"
#include "tests/support/testing.h"

using namespace drawbridge;

class ThinkSplitterTest : public QObject
{
    Q_OBJECT

    /// As "thought|answer".
    static QByteArray split(const QByteArrayList& chunks)
    {
        agents::ThinkSplitter splitter;
        agents::ModelApi::Pieces pieces;
        for (const QByteArray& chunk : chunks)
            splitter.add(chunk, pieces);
        splitter.finish(pieces);
        QByteArray thought;
        QByteArray answer;
        for (const agents::ModelApi::Piece& piece : pieces)
            (piece.kind == engine::Reply::Chunk::Thought ? thought : answer) += piece.utf8;
        return thought + '|' + answer;
    }

private slots:
    void everyCutGivesTheSame_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("sorted");
        const auto row = [](const char* name, const char* text, const char* sorted) {
            QTest::newRow(name) << QByteArray(text) << QByteArray(sorted);
        };
        row("plain", "<think>a</think>b", "a|b");
        row("white space", " \n<think>\na </think>\n\nb c", "\na |b c");
        row("empty", "<think></think>", "|");
        row("never closed", "<think>a </thin", "a </thin|");
        row("brackets inside", "<think>1<2 </th<</think>b", "1<2 </th<|b");
        row("two", "<think>a</think> <think>b</think>c", "ab|c");
        row("only begins like it", " <thinker>a", "| <thinker>a");
        row("ends inside the tag", "<thin", "|<thin");
        row("only white space", " \n", "| \n");
        row("not leading", "a<think>b</think>", "|a<think>b</think>");
        row("again in the answer", "<think>a</think>b<think>c</think>", "a|b<think>c</think>");
    }
    void everyCutGivesTheSame()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, sorted);
        for (qsizetype first = 0; first <= text.size(); ++first) {
            for (qsizetype second = first; second <= text.size(); ++second)
                QCOMPARE(split({text.first(first), text.sliced(first, second - first), text.sliced(second)}), sorted);
        }
    }
};

DRAWBRIDGE_TEST(ThinkSplitterTest)
#include "tst_thinksplitter.moc"
