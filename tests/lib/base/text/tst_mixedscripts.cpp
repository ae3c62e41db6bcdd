#include "lib/base/text/mixedscripts.h"
#include "tests/support/testing.h"

class MixedScriptsTest : public QObject
{
    Q_OBJECT
private slots:
    void lookAlikesAreFound_data()
    {
        using Places = QList<qsizetype>;
        QTest::addColumn<QString>("text");
        QTest::addColumn<Places>("places");
        QTest::newRow("one Cyrillic letter") << "p\u0430ypal.example" << Places{1};
        QTest::newRow("before a hyphen") << "\u0440\u0430\u0443-pal.example" << Places{0, 1, 2};
        QTest::newRow("after an underscore") << "a@my_\u0440\u0430\u0443" << Places{5, 6, 7};
        QTest::newRow("Burmese wa") << "g\u101D\u101Dgle.example" << Places{1, 2};
        QTest::newRow("Thai zero") << "sh\u0E50p.example" << Places{2};
        QTest::newRow("a hyphen outside an address") << "IT-сфера, SMS-ресурс." << Places{};
        QTest::newRow("a Latin name in Thai") << "ซื้อiPhoneราคา๑๐๐บาท" << Places{};
    }

    void lookAlikesAreFound()
    {
        QFETCH(QString, text);
        QFETCH(QList<qsizetype>, places);
        QCOMPARE(drawbridge::strayLetters(text, 0, text.size()), places);
    }
};

DRAWBRIDGE_TEST(MixedScriptsTest)
#include "tst_mixedscripts.moc"
