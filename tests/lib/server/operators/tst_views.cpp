#include "tests/lib/server/teamrig.h"

using namespace drawbridge;
using namespace drawbridge::testing;

/// The operator API for a client that only draws.
class ViewsTest : public QObject
{
    Q_OBJECT

    static QStringList typesOf(const QList<Json>& frames)
    {
        QStringList types;
        for (const Json& frame : frames)
            types.append(frame["type"].string());
        return types;
    }

private slots:
    void eachOperatorReadsInTheirOwnLanguage_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("values");
        QTest::newRow("English") << "en"
                                 << "A-1042 · 12,500.5";
        QTest::newRow("Vietnamese") << "vi"
                                    << "A-1042 · 12.500,5";
        QTest::newRow("one with no catalogue") << "xx"
                                               << "A-1042 · 12,500.5";
    }
    void eachOperatorReadsInTheirOwnLanguage()
    {
        QFETCH(QString, language);
        QFETCH(QString, values);
        Rig rig(refundOf("12500.5", "approval: operator"));
        Staff drawing(rig, "drawing", {}, "?views=" + language);
        Staff plain(rig, "plain");
        const auto user = rig.user();
        user->send(chat("refund"));
        const Json news = drawing.take("row");
        QCOMPARE(news["news"].string(), "waiting");
        QCOMPARE(news.atPath("row.values").string(), values);
        QCOMPARE(plain.take("waiting").atPath("request.call.args.amount").text(), "12500.5");
    }

    void aRowFollowsItsRequestToTheEnd()
    {
        Rig rig(refundOf("49", "approval: operator"));
        const auto user = rig.user();
        user->send(chat("refund"));
        const QString key = rig.nextRequest().key;
        Staff staff(rig, "first", {}, "?views=en");
        QCOMPARE(typesOf(staff.greeting), QStringList({"welcome", "rows", "ready"}));

        QCOMPARE(staff.act("hand_over", key, "{'kind':'take'}"), "done");
        QCOMPARE(typesOf(staff.pushed), QStringList("row"));
        QVERIFY(staff.pushed.first()["mine"].toBool());

        QCOMPARE(staff.act("decide", key, "{'decision':{'type':'reject'}}"), "done");
        const Json row = staff.pushed.first()["row"];
        QCOMPARE(row.atPath("ending.words").string(), "Rejected by first");
        const Json view = staff.ask("read_view", {}, "{'record':" + row["record"].compact() + "}");
        QCOMPARE(view["row"], row);
        QVERIFY(view["waiting"].isNull());
    }

    void anEditIsReviewedWithItsDigits()
    {
        Rig rig(refundOf("9007199254740993", "approval: operator"));
        const auto user = rig.user();
        user->send(chat("refund"));
        const QString key = rig.nextRequest().key;
        Staff staff(rig, "first", {}, "?views=vi");
        const Json form = staff.ask("review_edit", key);
        QCOMPARE(form["fields"].items().last()["start"].string(), "9007199254740993");
        QVERIFY(form["args"].isNull());
        QCOMPARE(staff.ask("review_edit", key, "{'typed':['7']}")["args"].string(),
                 "{\"order\":\"7\",\"amount\":9007199254740993}");

        const Json written = staff.ask("review_edit", key, "{'switches':[['A-1042','500.000']]}");
        QVERIFY(written["written"].toBool());
        QCOMPARE(written["args"].string(), "{\"order\":\"A-1042\",\"amount\":500000}");
    }

    void aQuestionThatCannotBeAnsweredIsRefused_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("code");
        const auto row = [](const char* name, const char* type, const char* key, const QByteArray& fields,
                            const char* code) { QTest::newRow(name) << type << key << fields << code; };
        row("no such request", "read_view", "other", "{}", "not_found");
        row("no such record", "read_view", "", "{'record':99}", "not_found");
        row("no such request to edit", "review_edit", "other", "{}", "not_found");
        row("no such request to hand on", "read_handover_form", "other", "{'kind':'hand_on'}", "not_found");
        row("another revision", "review_edit", "KEY", "{'revision':1}", "bad_request");
        row("a switch with a mistake", "review_edit", "KEY", "{'switches':[['A','five']]}", "bad_request");
        row("too many switches", "review_edit", "KEY", "{'switches':[" + QByteArray("[],").repeated(32) + "[]]}",
            "bad_request");
    }
    void aQuestionThatCannotBeAnsweredIsRefused()
    {
        QFETCH(QString, type);
        QFETCH(QString, key);
        QFETCH(QByteArray, fields);
        QFETCH(QString, code);
        Rig rig(refundOf("49", "approval: operator"));
        const auto user = rig.user();
        user->send(chat("refund"));
        const QString waiting = rig.nextRequest().key;
        Staff staff(rig, "first", {}, "?views=en");
        QCOMPARE(staff.act(type, key.replace("KEY", waiting), fields), code);
        QCOMPARE(staff.act("read_view", waiting), "request_view");
    }
};

DRAWBRIDGE_TEST(ViewsTest)
#include "tst_views.moc"
