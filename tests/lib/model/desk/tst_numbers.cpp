#include "lib/model/desk/numbers.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace drawbridge;
using namespace drawbridge::operators;

class NumbersTest : public QObject
{
    Q_OBJECT
private slots:
    void aNumberIsReadByTheLocale_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("read");
        const auto row = [](const char* locale, const char* typed, const char* read) {
            QTest::addRow("%s '%s'", locale, typed) << locale << typed << read;
        };
        row("vi", "500.000", "500000");
        row("vi", "1.234.567,80", "1234567.80");
        row("vi", "500 000", "500000");
        row("vi", "0,500", "0.500");
        row("uk", "25,50", "25.50");
        row("uk", "25.50", "25.50");
        row("uk", "1\u00A0234\u202F567,125", "1234567.125");
        row("uk", " −007 ", "-7");
        row("uk", "9 007 199 254 740 993", "9007199254740993");
        row("en", "1,500", "1500");
        row("en", "3.141", "3.141");
        row("en", "+.5e3", "0.5e3");
        row("en_IN", "12,34,567", "1234567");
        for (const char* typed : {"500,000", "1,234"})
            row("vi", typed, "two ways");
        for (const char* typed : {"1.500", "1,500"})
            row("uk", typed, "two ways");
        row("en", "500.000", "two ways");
        for (const char* typed : {"25.50", "0.500", "1.23.456", "1234.567", "1,234.50", "1 234.567", ".500", "1,2,3"})
            row("vi", typed, "no number");
        for (const char* typed : {"", "-", "5,", "25 50", "1.234,50", "12 грн", "--1", "1e", "١٢"})
            row("uk", typed, "no number");
        row("en", "25,50", "no number");
    }
    void aNumberIsReadByTheLocale()
    {
        QFETCH(QString, locale);
        QFETCH(QString, typed);
        const Result<Json> number = readNumber(typed, QLocale(locale));
        if (number)
            QTEST(number->text(), "read");
        else
            QTEST(QString(number.error().message.contains("two ways") ? "two ways" : "no number"), "read");
    }

    void aRefusalSaysHowToWriteEachReading()
    {
        QCOMPARE(readNumber("1,500", QLocale("vi")).error().message,
                 "1,500 could be read two ways. Write 1500 or 1,5, whichever you mean.");
        QVERIFY(readNumber("1,125", QLocale("uk")).error().message.contains("1125 or 1,1250"));
        QVERIFY(checkJsonNumber(Json::number("500.000"), QLocale("vi")).error().message.contains("500000 or 500,"));
    }

    void aNumberIsShownGrouped()
    {
        QCOMPARE(writeNumber(Json::number("-1234567.50"), QLocale("vi"), Grouping::Always), "-1.234.567,50");
        QCOMPARE(writeNumber(500'000, QLocale("uk"), Grouping::LongNumbers), "500\u00A0000");
        QCOMPARE(writeNumber(2027, QLocale("en"), Grouping::LongNumbers), "2027");
    }

    void whatIsShownIsNeverReadAsAnotherNumber()
    {
        QRandomGenerator random(11);
        for (int round = 0; round < 3000; ++round) {
            QByteArray digits = QByteArray::number(qint64(random.generate64()) >> random.bounded(64));
            if (random.bounded(2))
                digits += '.' + QByteArray::number(random.bounded(3000));
            const QLocale locale(QStringList{"vi", "uk", "en", "en_IN", "de_CH"}.at(round % 5));
            const QString shown =
                writeNumber(Json::number(digits), locale, round % 2 ? Grouping::Always : Grouping::Never);
            if (const Result<Json> read = readNumber(shown, locale))
                QCOMPARE(read->digits(), digits);
            else
                QVERIFY2(read.error().message.contains("two ways"), qPrintable(shown));
        }
    }
};

DRAWBRIDGE_TEST(NumbersTest)
#include "tst_numbers.moc"
