#include "lib/model/page/fields.h"
#include "tests/support/pages.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class FieldsTest : public QObject
{
    Q_OBJECT

    static page::Description pageWith(const QByteArray& elements)
    {
        return pageFromYaml("submit_policy: auto\nsections: [{id: s, elements: [" + elements +
                            ", {id: send, kind: button, submit: true}]}]");
    }

    static page::Description countries()
    {
        return pageWith("{id: to, kind: select, required: true, value: ua, options: [{value: '', label: Choose}, "
                        "{value: ua, label: Ukraine}, {value: Peru, label: Lima}, Peru]}");
    }

private slots:
    void anInputTakesOnlyValuesOfItsType_data()
    {
        QTest::addColumn<QString>("good");
        QTest::addColumn<QStringList>("bad");
        QTest::newRow("date") << "2032-02-29" << QStringList{"2031-02-29", "09.03.2030", "2030/03/09", "2030-03-09x"};
        QTest::newRow("time") << "23:59:30" << QStringList{"24:00", "9:30", "noon"};
        QTest::newRow("datetime-local") << "2030-03-09T08:30" << QStringList{"2030-03-09", "08:30"};
        QTest::newRow("month") << "2030-12" << QStringList{"2030-13", "2030-12-01"};
        QTest::newRow("week") << "2026-W53" << QStringList{"2027-W53", "2027-W00", "2027-12"};
        QTest::newRow("range") << "7" << QStringList{"loud"};
        QTest::newRow("color") << "#1f4a3d" << QStringList{"green", "#fff"};
        QTest::newRow("file") << "" << QStringList{"receipt.pdf"};
        QTest::newRow("tel") << "+380 50 123" << QStringList{"two\nlines"};
    }

    void anInputTakesOnlyValuesOfItsType()
    {
        QFETCH(QString, good);
        QFETCH(QStringList, bad);
        const QByteArray type = QTest::currentDataTag();
        page::Page page(pageWith("{id: f, kind: input, type: " + type + "}"));
        QCOMPARE(entryOf(page, "f").type, type);
        QVERIFY(act(page, "fill f " + good).results.first().ok);
        for (const QString& text : std::as_const(bad))
            QCOMPARE(act(page, "fill f " + text).results.first().reason, widget::Reason::Rejected);
        QCOMPARE(valueOf(page, "f"), good);
    }

    void plainTextHasNoTypeInTheManifest()
    {
        const page::Page page(pageWith("{id: f, kind: input, type: text}"));
        QVERIFY(!encode(entryOf(page, "f")).find("type"));
    }

    void aDateThatWasLeftUnfinishedStopsTheSubmit()
    {
        page::Page page(pageWith("{id: f, kind: input, type: date}"));
        const page::Node& field = *page.find("f");
        QCOMPARE(field.placeholder(), "YYYY-MM-DD");
        QVERIFY(page::holds(*field.element, "2030-0", page::EntryMode::Typing));
        QVERIFY(!page::holds(*field.element, "soon", page::EntryMode::Typing));
        page.setTexts(field, {"2030-0"});
        QCOMPARE(act(page, "click send").results.first().reason, widget::Reason::Invalid);
        QCOMPARE(entryOf(page, "f").error, "Enter it as YYYY-MM-DD.");
    }

    void theManifestHasValuesAndLabels()
    {
        const page::Page page(countries());
        QCOMPARE(valueOf(page, "to"), "Ukraine");
        QCOMPARE(encode(entryOf(page, "to").options),
                 json("[{'value':'','label':'Choose'},{'value':'ua','label':'Ukraine'},"
                      "{'value':'Peru','label':'Lima'},'Peru']"));
    }

    void selectTakesALabelBeforeAValue()
    {
        page::Page page(countries());
        QCOMPARE(act(page, "select to Peru").results.first().value->text, "Peru");
        QCOMPARE(act(page, "select to ua").results.first().value->text, "Ukraine");
        QCOMPARE(act(page, "select to Lima").results.first().value->text, "Lima");
        QCOMPARE(act(page, "select to UA").results.first().reason, widget::Reason::NoSuchOption);
    }

    void anOptionWithNoValueCountsAsNothingChosen()
    {
        page::Page page(countries());
        QVERIFY(act(page, "select to Choose").results.first().ok);
        QCOMPARE(valueOf(page, "to"), "");
        QCOMPARE(act(page, "click send").results.first().reason, widget::Reason::Invalid);
    }
};

DRAWBRIDGE_TEST(FieldsTest)
#include "tst_fields.moc"
