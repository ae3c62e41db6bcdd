#include "lib/model/desk/hiddentext.h"
#include "lib/trace/lint/listing.h"
#include "tests/support/testing.h"

using namespace drawbridge;
using namespace drawbridge::operators;

class MixedScriptsTest : public QObject
{
    Q_OBJECT
private slots:
    void aStrayLetterIsMarked_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* text, const char* shown) { QTest::newRow(shown) << text << shown; };
        row("p\u0430ypal.example", "p[U+0430]ypal.example");
        row("g\u03BFogle", "g[U+03BF]ogle");
        row("g\u0585ogle", "g[U+0585]ogle");
        row("Привiт", "Прив[U+0069]т");
        row("今すぐp\u0430ypalへ", "今すぐp[U+0430]ypalへ");
        row("\u0430\u0440\u0435.example", "[U+0430][U+0440][U+0435].example");
        row("a1\u0441b", "a1[U+0441]b");
    }
    void aStrayLetterIsMarked()
    {
        QFETCH(QString, text);
        QFETCH(QString, shown);
        QCOMPARE(escapeHidden(text), shown);
        QCOMPARE(unescapeHidden(shown), text);
        QVERIFY(hiddenWarning(text).contains("alphabet"));
        QCOMPARE(*Json::parse(revealedJson(text).toUtf8()), Json(text));
        QVERIFY(revealedJson(text).contains("\\u"));
        QVERIFY(lint::withVisibleEscapes(text).contains("\\u"));
        for (qsizetype cut = 0; cut < text.size(); ++cut)
            QCOMPARE(escapeHidden(text, 0, cut) + escapeHidden(text, cut, text.size()), shown);
    }

    void ordinaryTextIsNot_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* text :
             {"Поверніть м'ясорубку, обʼєкт №5 і PDF-файл через PayPal.", "Tôi muốn hoàn tiền đơn hàng",
              "Vie\u0323\u0302t Nam, за\u0301мок", "iPhoneケースをКиївで買った", "iPhone을 샀어요", "ซื้อiPhoneแล้ว",
              "10μm, 5 kΩ, Δt", "пошта.example", "Рядок\nДругий", "مرحبا Google שלום", "Ελληνικά and English"})
            QTest::newRow(text) << text;
    }
    void ordinaryTextIsNot()
    {
        QFETCH(QString, text);
        QCOMPARE(escapeHidden(text), text);
        QCOMPARE(revealedJson(text), QString::fromUtf8(Json(text).pretty()));
    }
};

DRAWBRIDGE_TEST(MixedScriptsTest)
#include "tst_mixedscripts.moc"
