#include "lib/model/page/description.h"
#include "tests/support/dialogue.h"
#include "tests/support/phrases.h"

using namespace drawbridge;
using namespace drawbridge::lint;
using namespace drawbridge::inspect;
using namespace drawbridge::phrases;
using testing::Dialogue;

namespace {

/// As in "a:1>2 -b +c".
QString changesIn(const Inspection::Page& page)
{
    QStringList words;
    for (const PageChange& change : page.changes) {
        const auto value = [](const std::optional<widget::Element>& element) {
            return element->value.value_or(widget::FieldValue()).text;
        };
        const QString id = change.element().id;
        if (change.kind == PageChange::Kind::Changed)
            words.append(id + ':' + value(change.before) + '>' + value(change.after));
        else
            words.append((change.kind == PageChange::Kind::Added     ? "+"
                          : change.kind == PageChange::Kind::Removed ? "-"
                                                                     : "") +
                         id);
    }
    return words.join(u' ');
}

Listing listingOf(const QByteArray& text)
{
    const Json json = *Json::parse(text);
    return Listing::ofJson(json, json, nullptr);
}

} // namespace

class InspectionTest : public QObject
{
    Q_OBJECT

private slots:
    void aHugeManifestIsShownInPart()
    {
        const QString elements = QStringList(page::maxElements + 5, "{'id':'a','kind':'text'}").join(u',');
        const auto shown = Dialogue("message start" + scan(elements, true)).inspect();
        QVERIFY(shown->listing.isJson && shown->listing.shortened && shown->page->shortened);
        QCOMPARE(shown->page->changes.size(), page::maxElements);
        QCOMPARE(shown->bridge->reply["elements"].items().size(), page::maxElements + 1);
    }

    void listsInWireOrderWithDigitsUnchanged()
    {
        const Listing listing =
            listingOf("{\"z\":49.10,\"a\":[1,9007199254740993],\"steps\":[{\"b\":1e3},{}],\"s\":\"\\u0443\\u202e\"}");
        QCOMPARE(listing.text, QString::fromUtf8("{\n  \"z\": 49.10,\n  \"a\": [1, 9007199254740993],\n  \"steps\": "
                                                 "[\n    {\"b\": 1e3},\n    {}\n  ],\n  \"s\": \"у\\u202e\"\n}"));
        QVERIFY(!listing.shortened);
    }

    void aHugeFrameIsShortened_data()
    {
        QTest::addColumn<QByteArray>("frame");
        QTest::newRow("one string") << "{\"a\":\"" + QByteArray(10'000'000, 'x') + "\"}";
        QTest::newRow("many items") << '[' + QByteArray("{\"a\":1},").repeated(30'000) + "1]";
    }

    void aHugeFrameIsShortened()
    {
        QFETCH(QByteArray, frame);
        const Listing listing = listingOf(frame);
        QVERIFY(listing.shortened);
        QVERIFY(listing.text.size() < Listing::maxCharacters);
        QVERIFY(listing.text.count(u'\n') <= Listing::maxLines + 1);
    }

    void explainsPresentMissingAndUnknownFields()
    {
        const auto inspection = Dialogue("ask !error{'code':'busy','message':'-','extra':1}").inspect();
        QStringList notes;
        for (const FieldNote& note : inspection->listing.notes)
            notes.append(note.path + (note.missing ? " missing" : "") + ": " + note.meaning.left(12));
        QCOMPARE(notes, QStringList({"type: A frame was ", "code: Too many mes", "extra: The protocol",
                                     "message missing: Details, in "}));
        const Listing::Key key = inspection->listing.keys.at(1);
        QCOMPARE(inspection->listing.text.mid(key.position, key.length), "\"code\"");
    }

    void drawsThePageAroundABatch_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("changes");
        QTest::addColumn<bool>("beforeInferred");
        QTest::addColumn<bool>("afterInferred");
        const QString open =
            "message start" + scan(input("a") + ',' + cell("r1", 0, "1") + ',' + cell("r2", 1, "2") + ',' + input("z"));
        const QString setsRow = fill("items[1].qty", "3") + "page_done ";
        QTest::newRow("inferred") << open + '!' + setsRow << "a r1 r2:2>3 z" << false << true;
        QTest::newRow("shown") << open + '!' + setsRow + scan(input("a", "3") + ',' + cell("r2", 1, "2"))
                               << "a:>3 -r1 r2 -z" << false << false;
        QTest::newRow("a row is added") << open + click("a") + "!page_done{'added':[" + cell("r3", 2) +
                                               "],'addedTotal':1}"
                                        << "a r1 r2 +r3 z" << false << true;
        QTest::newRow("rows move up") << open + click("a") + "page_done{'removed':[" + cell("r1", 0) +
                                             "],'removedTotal':1} !" + fill("items[0].qty", "5") + "page_done"
                                      << "a r2:2>5 z" << true << true;
        QTest::newRow("a failed step changes nothing") << open + fill("a", "x") + "!page_done{'results':[{'ok':false}]}"
                                                       << "a r1 r2 z" << false << true;
    }

    void drawsThePageAroundABatch()
    {
        QFETCH(QString, script);
        const Inspection::Page page = Dialogue(script).inspect()->page.value_or(Inspection::Page());
        QTEST(changesIn(page), "changes");
        QTEST(page.beforeInferred, "beforeInferred");
        QTEST(page.afterInferred, "afterInferred");
    }

    void aForeignShapeIsRawUntilMapped()
    {
        const Dialogue dialogue(
            "message start" + scan("{'ref':'a','role':'textbox'}") +
            "!page_do{'steps':[{'op':'type','target':'a','value':'x'}]} page_done{'results':[{'success':true}]}");
        const auto raw = dialogue.inspect();
        QCOMPARE(raw->bridge->steps.first().outcome, StepReport::Outcome::Unmapped);
        QCOMPARE(Json(raw->page->unmappedBefore), testing::json("[{'ref':'a','role':'textbox'}]"));
        QCOMPARE(changesIn(*raw->page), "");

        const auto mapped = dialogue.inspect({.element = {{"ref", "id"}, {"role", "kind"}},
                                              .result = {{"success", "ok"}},
                                              .ops = {{"type", "fill"}},
                                              .kinds = {{"textbox", "input"}}});
        QCOMPARE(changesIn(*mapped->page), "a:>x");
        QVERIFY(mapped->listing.text.contains("\"op\": \"type\""));
    }
};

DRAWBRIDGE_TEST(InspectionTest)
#include "tst_inspection.moc"
