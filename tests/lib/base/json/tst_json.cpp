#include "lib/base/json/codec.h"
#include "tests/support/testing.h"

using namespace drawbridge;
using testing::json;

namespace {

enum class Size { Small, Large };
constexpr auto enumNames(Size)
{
    return std::array{Name<Size>{Size::Small, "small"}, Name<Size>{Size::Large, "large"}};
}

struct Parcel {
    QString label;
    Size size = Size::Small;
    std::optional<int> limit = 5;
    QList<Parcel> inside;

    static void describe(auto& self, auto& field)
    {
        field.required("label", self.label);
        field.always("size", self.size);
        field.optional("limit", self.limit);
        field.optional("inside", self.inside);
    }
};

} // namespace

class JsonTest : public QObject
{
    Q_OBJECT
private slots:
    void keepsWhatWasWritten_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("key order") << QByteArray(R"({"z":1,"a":[true,null,{}],"m":[]})");
        QTest::newRow("digits") << QByteArray(
            "[49.10,-0,9007199254740993,123456789012345678901234567890,1E+3,-1.5e-7]");
        QTest::newRow("text") << QByteArray("[\"Київ 👩‍💻\",\"a\\\"\\\\\\n\\u0000\\u001f\"]");
        QTest::newRow("leading U+FEFF") << QByteArray("[\"\xEF\xBB\xBFx\"]");
    }
    void keepsWhatWasWritten()
    {
        QFETCH(QByteArray, text);
        QCOMPARE(Json::parse(text)->compact(), text);
        QCOMPARE(Json::parse(Json::parse(text)->pretty())->compact(), text);
    }

    void replacesLoneSurrogates()
    {
        QCOMPARE(json("'\\ud83d x \\ude00 \\ud83d\\ude00 \\\\ud83d'").string(), "\uFFFD x \uFFFD 😀 \\ud83d");
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("cut short") << QByteArray("{\"a\":");
        QTest::newRow("two values") << QByteArray("{} {}");
        QTest::newRow("after a NUL") << QByteArray("{}\0x", 4);
        QTest::newRow("too deep") << QByteArray(100000, '[');
        QTest::newRow("too many values") << '[' + QByteArray("null,").repeated(4'000'000) + "1]";
    }
    void refuses()
    {
        QFETCH(QByteArray, text);
        QVERIFY(!Json::parse(text));
    }

    void readsTheLastOfRepeatedKeys() { QCOMPARE(json("{'a':1,'a':2}")["a"], Json(2)); }

    void decodes_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("defaults") << QByteArray("{'label':'a'}") << R"({"label":"a","size":"small","limit":5})";
        QTest::newRow("null clears") << QByteArray("{'label':'a','limit':null}") << R"({"label":"a","size":"small"})";
        QTest::newRow("missing") << QByteArray("{}") << "label: is required";
        QTest::newRow("nested") << QByteArray("{'label':'a','inside':[{'label':[]}]}")
                                << "inside[0].label: must be a string, not a list";
        QTest::newRow("enum") << QByteArray("{'label':'a','size':'huge'}")
                              << "size: must be one of small, large, not \"huge\"";
        QTest::newRow("misspelt") << QByteArray("{'lable':'a'}")
                                  << "lable: unknown key; the keys here are label, size, limit, inside";
    }
    void decodes()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const auto parcel = decode<Parcel>(json(text), Keys::Strict);
        QCOMPARE(parcel ? encode(*parcel).text() : parcel.error().message(), expected);
    }
};

DRAWBRIDGE_TEST(JsonTest)
#include "tst_json.moc"
