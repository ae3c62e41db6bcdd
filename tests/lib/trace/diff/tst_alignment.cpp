#include "lib/trace/diff/alignment.h"
#include "lib/trace/diff/changes.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace drawbridge;
using namespace drawbridge::testing;
using diff::Pair;

class AlignmentTest : public QObject
{
    Q_OBJECT

    /// A letter is an item, and its other case is the same subject with other content.
    static QList<diff::Likeness> itemsOf(const QString& letters)
    {
        QList<diff::Likeness> items;
        for (const QChar letter : letters)
            items.append({letter.unicode(), letter.toLower().unicode()});
        return items;
    }

    /// For each pair: = the same, ~ changed, - only in the first, + only in the second.
    static QString aligned(const QString& a, const QString& b)
    {
        QString marks;
        for (const Pair& pair : diff::align(itemsOf(a), itemsOf(b), diff::Leftovers::Pair)) {
            if (pair.hasBoth())
                marks += a[pair.a] == b[pair.b] ? '=' : '~';
            else
                marks += pair.b == Pair::absent ? '-' : '+';
        }
        return marks;
    }

    static QString randomLetters(QRandomGenerator& random)
    {
        QString letters;
        for (int left = random.bounded(30); left > 0; --left)
            letters += QChar("abcABC"[random.bounded(6)]);
        return letters;
    }

private slots:
    void pairsWhatBelongsTogether_data()
    {
        QTest::addColumn<QString>("a");
        QTest::addColumn<QString>("b");
        QTest::addColumn<QString>("marks");
        const auto row = [](const char* name, const char* a, const char* b, const char* marks) {
            QTest::newRow(name) << QString(a) << QString(b) << QString(marks);
        };
        row("nothing", "", "", "");
        row("one side empty", "ab", "", "--");
        row("inserted first", "abc", "xabc", "+===");
        row("missing and inserted", "abcdef", "acdexf", "=-===+=");
        row("inserted where all have changed", "abcd", "AxBCD", "~+~~~");
        row("replaced", "abc", "axc", "=~=");
        row("inserted among repeats", "pababababq", "PbababababQ", "~+========~");
    }

    void pairsWhatBelongsTogether()
    {
        QFETCH(const QString, a);
        QFETCH(const QString, b);
        QTEST(aligned(a, b), "marks");
    }

    void listsEachItemOnceAndInOrder()
    {
        QRandomGenerator random(15);
        for (int round = 0; round < 500; ++round) {
            const QString a = randomLetters(random);
            const QString b = randomLetters(random);
            Pair next{0, 0};
            for (const Pair& pair : diff::align(itemsOf(a), itemsOf(b), diff::Leftovers::KeepApart)) {
                QVERIFY(pair.a == Pair::absent || pair.a == next.a++);
                QVERIFY(pair.b == Pair::absent || pair.b == next.b++);
                QVERIFY(!pair.hasBoth() || a[pair.a].toLower() == b[pair.b].toLower());
            }
            QVERIFY(next == (Pair{a.size(), b.size()}));
        }
    }

    void oneInsertionIsOneDifference()
    {
        QRandomGenerator random(15);
        for (int round = 0; round < 500; ++round) {
            const QString a = randomLetters(random);
            const QString b = QString(a).insert(random.bounded(a.size() + 1), 'a');
            QCOMPARE(aligned(a, b).remove('='), "+");
        }
    }

    void findsChangedValues_data()
    {
        QTest::addColumn<Json>("a");
        QTest::addColumn<Json>("b");
        QTest::addColumn<QString>("paths");
        const auto row = [](const char* name, const char* a, const char* b, const char* paths) {
            QTest::newRow(name) << json(a) << json(b) << QString(paths);
        };
        row("order, spelling and null", "{'a':1,'b':2.0,'c':null}", "{'b':2,'a':1}", "");
        row("a number and its text", "{'a':1}", "{'a':'1'}", "a");
        row("beyond a double", "{'a':9007199254740993}", "{'a':9007199254740992}", "a");
        row("gone and new", "{'a':{'b':1}}", "{'a':{'c':1}}", "a.b a.c");
        row("an inserted item", "{'a':[1,2,3]}", "{'a':[1,9,2,3]}", "a[1]");
        row("masked", "{'a':'***'}", "{'a':'secret'}", "");
        row("masked and gone", "{'a':'***'}", "{}", "a");
    }

    void findsChangedValues()
    {
        QFETCH(const Json, a);
        QFETCH(const Json, b);
        QStringList paths;
        for (const diff::Change& change : diff::changesBetween(a, b, 10))
            paths.append(change.path);
        QTEST(paths.join(' '), "paths");
    }
};

DRAWBRIDGE_TEST(AlignmentTest)
#include "tst_alignment.moc"
