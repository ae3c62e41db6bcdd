#include "tests/lib/model/page/sample.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class DescriptionTest : public QObject
{
    Q_OBJECT

private slots:
    void namesTheMistake_data()
    {
        QTest::addColumn<QByteArray>("element");
        QTest::addColumn<QString>("message");
        const std::pair<QByteArray, const char*> rows[] = {
            {"id: a, kind: input", "id: \"a\" is already the id"},
            {"id: s, kind: input", "id: \"s\" is already the id"},
            {"id: $new, kind: input", "id: may be neither"},
            {"id: b, kind: slider", "kind: must be one of"},
            {"id: b, kind: input, lable: B", "lable: unknown key"},
            {"id: b, kind: button, shows: [a, ghost]", "shows[1]: no element has the id \"ghost\""},
            {"id: b, kind: button, hides: [ghost]", "hides[0]: no element"},
            {"id: b, kind: button, adds_row: a", "adds_row: no list has the id \"a\""},
            {"id: b, kind: button, removes_row: true", "removes_row: applies only"},
            {"id: b, kind: input, options: [x]", "options: does not apply"},
            {"id: b, kind: select, options: [x, x]", "options[1]: \"x\" is listed twice"},
            {"id: b, kind: select, options: [x], value: y", "value: must be one of x"},
            {"id: b, kind: select, options: [x, {value: y, label: x}]", "options[1]: \"x\" is listed twice"},
            {"id: b, kind: select, options: [{label: x}]", "options[0].value"},
            {"id: b, kind: select, options: [{value: x, lable: X}]", "options[0].lable: unknown key"},
            {"id: b, kind: input, type: date, value: 2030-02-30", "value: does not fit"},
            {"id: b, kind: input, type: number, value: many", "value: does not fit"},
            {"id: b, kind: input, languages: [en], value: {de: Ja}", "value.de: is not among"},
            {"id: b, kind: scroll, height: -5", "height: must be a whole number from 24"},
            {"id: b, kind: list, fields: [{id: c, kind: dialog}]", "fields[0].kind: a row cannot hold"},
            {"id: b, kind: list, fields: [{id: c, kind: input}, {id: c, kind: input}]", "fields[1].id"},
            {"id: b, kind: list, values: [{c: 1}]", "values[0].c: is not a field"},
            {"id: b, kind: list, rows: 9000, fields: [{id: c, kind: text, label: " + QByteArray(300, 'x') + "}]",
             "id: a page may have at most 2000000 characters"},
            {"id: b, kind: list, rows: 20000, fields: [{id: c, kind: input}]", "id: a page may have at most 20000"},
        };
        for (const auto& [element, message] : rows)
            QTest::newRow(element.left(80).constData()) << element << message;
    }

    void namesTheMistake()
    {
        QFETCH(QByteArray, element);
        QFETCH(QString, message);
        const auto description = page::loadDescription(writeFile(
            "bad.yaml", "sections:\n- id: s\n  elements:\n  - {id: a, kind: input}\n  - {" + element + "}\n"));
        QVERIFY(!description);
        const QString& found = description.error().message;
        QVERIFY2(found.contains("bad.yaml:5: sections[0].elements[1]." + message), qPrintable(found));
    }

    void shippedPagesLoadAndSurviveBeingWritten()
    {
        const QFileInfoList files = QDir(page::builtInFolder).entryInfoList(QDir::Files);
        QVERIFY(files.size() >= 2);
        for (const QFileInfo& file : files) {
            const page::Description description = pageFromFile(file.filePath());
            QCOMPARE(page::Page(pageFromYaml(encode(description).pretty())).manifest(),
                     page::Page(description).manifest());
        }
    }

    void rowsStartWithTheirValues()
    {
        const page::Page page(pageFromYaml("sections: [{id: s, elements: [{id: l, kind: list, rows: 2, "
                                           "values: [{qty: 5, on: true}], "
                                           "fields: [{id: qty, kind: input, value: 1}, {id: on, kind: checkbox}]}]}]"));
        QCOMPARE(valueOf(page, "l[0].qty"), "5");
        QCOMPARE(entryOf(page, "l[0].on").checked, true);
        Json cell = encode(entryOf(page, "l[1].qty"));
        cell.remove("id");
        QCOMPARE(cell, json("{'kind':'input','label':'','section':'s','in_view':true,'value':'1','list':'l','row':1,"
                            "'field':'qty'}"));
    }
};

DRAWBRIDGE_TEST(DescriptionTest)
#include "tst_description.moc"
