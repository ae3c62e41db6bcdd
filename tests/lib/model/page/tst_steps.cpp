#include "lib/model/page/batch.h"
#include "tests/lib/model/page/sample.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class StepsTest : public QObject
{
    Q_OBJECT

private slots:
    void stopsAtTheFirstFailure_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("reason");
        const std::pair<const char*, const char*> rows[] = {
            {"fill ghost x", "not_found"},
            {"fill note x", "not_found"},
            {"fill $new x", "not_found"},
            {"fill sku x", "not_found"},
            {"fill items[1].sku x", "not_found"},
            {"fill items[99999999999].sku x", "not_found"},
            {"fill items[0].words x", "not_found"},
            {"click add; fill $new.3 x", "not_found"},
            {"click ask; click close; fill $new x", "not_found"},
            {"click ask; fill age 1", "covered"},
            {"click ask; click more; click close", "covered"},
            {"click locked", "disabled"},
            {"fill account x", "disabled"},
            {"fill age abc", "rejected"},
            {"fill age 1.", "rejected"},
            {"fill pin abc", "rejected"},
            {"fill email a\nb", "rejected"},
            {"fill title {'de':'Ja'}", "rejected"},
            {"fill email {}", "rejected"},
            {"juggle name", "unknown_op"},
            {"fill gift x", "wrong_kind"},
            {"click age", "wrong_kind"},
            {"check add", "wrong_kind"},
            {"select plan pro", "no_such_option"},
            {"select size", "no_such_option"},
            {"fill secret x", "sensitive"},
            {"click send", "invalid"},
        };
        for (const auto& [script, reason] : rows)
            QTest::newRow(QByteArray(script).simplified().constData()) << script << reason;
    }

    void stopsAtTheFirstFailure()
    {
        QFETCH(QString, script);
        QFETCH(QString, reason);
        page::Page page(samplePage());
        const widget::PageDone done = act(page, script + "; fill name never");
        const int failing = int(script.count(';'));
        QCOMPARE(done.stoppedAt, failing);
        QCOMPARE(done.plannedSteps, failing + 2);
        QCOMPARE(done.results.size(), failing + 1);
        QCOMPARE(encode(done.results.last().reason).text(), reason);
        QCOMPARE(page.find("name")->texts, QStringList{""});
        QCOMPARE(page.find("age")->texts, QStringList{"30"});
    }

    void readsTheValueBack_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("value");
        const std::array<const char*, 3> rows[] = {
            {"type name Ann", "name", "Ann"},
            {"fill age", "age", ""},
            {"fill age -1.5e3", "age", "-1.5e3"},
            {"fill pin 😀😀", "pin", "😀😀"},
            {"fill name {'en':'Kyiv','uk':'Київ'}", "name", "Київ"},
            {"fill name {'de':'Kiew','en':'Kyiv'}", "name", "Kyiv"},
            {"fill name {'vi':'b','de':'a'}", "name", "a"},
            {"fill title Так", "title", "{'en':'','uk':'Так'}"},
            {"fill title Так; fill title {'en':'Yes','de':'Ja'}", "title", "{'en':'Yes','uk':'Так'}"},
            {"select plan {'en':'Pro'}", "plan", "Pro"},
            {"select size M", "size", "M"},
            {"check gift; fill $new a\nb", "note", "a\nb"},
            {"press add; fill name x; fill $new.0 B", "items[1].sku", "B"},
            {"click add; check $new.1; fill $new hi", "items[1].words", "hi"},
            {"click add; click items[0].drop; fill items[0].sku B", "items[0].sku", "B"},
        };
        for (const auto& row : rows)
            QTest::newRow(QByteArray(row[0]).simplified().constData())
                << row[0] << row[1] << QString(row[2]).replace('\'', '"');
    }

    void readsTheValueBack()
    {
        QFETCH(QString, script);
        QFETCH(QString, target);
        QFETCH(QString, value);
        page::Page page(samplePage());
        const widget::PageDone done = act(page, script);
        QVERIFY(!done.stoppedAt);
        QCOMPARE(encode(done.results.last().value).text(), value);
        QCOMPARE(valueOf(page, target), value);
    }

    void answersMalformedRequests_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QByteArray>("results");
        const std::pair<QByteArray, QByteArray> rows[] = {
            {"'steps':'nonsense'", "[{'ok':false,'target':'','reason':'bad_request'}]"},
            {"'x':1", "[{'ok':false,'target':'','reason':'bad_request'}]"},
            {"'steps':[]", "[]"},
            {"'steps':[7]", "[{'ok':false,'target':'','reason':'unknown_op'}]"},
            {"'steps':[{'op':'fill','target':7}]", "[{'ok':false,'target':'','reason':'not_found'}]"},
            {"'steps':[{'op':'fill','target':'age'}]",
             "[{'ok':false,'target':'age','reason':'rejected','value':'30'}]"},
            {"'steps':[{'op':'fill','target':'age','value':49.10}]", "[{'ok':true,'target':'age','value':'49.10'}]"},
            {"'steps':[{'op':'check','target':'gift','checked':'false'}]",
             "[{'ok':false,'target':'gift','reason':'rejected'}]"},
            {"'steps':[" + QByteArray("{},").repeated(40) + "{}]",
             "[{'ok':false,'target':'','reason':'too_many_steps'}]"},
        };
        for (const auto& [fields, results] : rows)
            QTest::newRow(fields.left(70).constData()) << fields << results;
    }

    void answersMalformedRequests()
    {
        QFETCH(QByteArray, fields);
        QFETCH(QByteArray, results);
        page::Page page(samplePage());
        const Json reply = ask(page, "{'type':'page_do','req_id':7," + fields + '}');
        QCOMPARE(reply["type"], Json("page_done"));
        QCOMPARE(reply["req_id"], Json(7));
        QCOMPARE(reply["results"], json(results));
        QCOMPARE(reply["stoppedAt"], results.contains("false") ? Json(0) : Json());
    }

    void ignoresOtherFrames()
    {
        page::Page page(samplePage());
        QVERIFY(!page::answer(page, json("{'type':'token'}")));
        QVERIFY(!page::answer(page, json("[1]")));
    }

    void theStricterPolicyBinds_data()
    {
        QTest::addColumn<QString>("own");
        QTest::addColumn<QByteArray>("sent");
        QTest::addColumn<bool>("byAgent");
        QTest::addColumn<bool>("whenHeld");
        QTest::newRow("auto") << "auto" << QByteArray("null") << true << true;
        QTest::newRow("server says never") << "auto" << QByteArray("'never'") << false << true;
        QTest::newRow("unknown word") << "auto" << QByteArray("7") << false << true;
        QTest::newRow("server cannot loosen") << "confirm" << QByteArray("'auto'") << false << true;
        QTest::newRow("never") << "never" << QByteArray("null") << false << false;
    }

    void theStricterPolicyBinds()
    {
        QFETCH(QString, own);
        QFETCH(QByteArray, sent);
        QFETCH(bool, byAgent);
        QFETCH(bool, whenHeld);
        page::Description description = samplePage();
        description.submitPolicy = widget::submitPolicyFrom(own);
        page::Page page(description);
        act(page, "fill name x");
        const Json reply =
            ask(page, "{'type':'page_do','submit_policy':" + sent + ",'steps':[{'op':'press','target':'send'}]}");
        QCOMPARE(reply["results"].items().first()["reason"], byAgent ? Json() : Json("submit_blocked"));
        QCOMPARE(page.pressHeld("send").ok, whenHeld);
        QCOMPARE(page.pressed().count("Send"), byAgent + whenHeld);
    }

    void errorsShowFromTheFirstSubmit()
    {
        page::Page page(samplePage());
        QVERIFY(entryOf(page, "name").error.isEmpty());
        QVERIFY(!act(page, "click ask; click rate; click close").stoppedAt);
        QVERIFY(entryOf(page, "name").error.isEmpty());
        QCOMPARE(page.pressHeld("send").reason, widget::Reason::Invalid);
        QCOMPARE(entryOf(page, "name").error, "Fill in this field.");
        act(page, "fill name x; fill email nonsense; check gift");
        QVERIFY(entryOf(page, "name").error.isEmpty());
        QCOMPARE(entryOf(page, "email").error, "Enter an email address.");
        QCOMPARE(entryOf(page, "note").error, "Fill in this field.");
        QCOMPARE(act(page, "fill email a@mail.example; click gift; click send").pressed, QStringList{"Send"});
    }

    void reportsTheNetChange()
    {
        page::Page page(samplePage());
        widget::PageDone done = act(page, "click add; click items[1].drop");
        QCOMPARE(done.addedTotal + done.removedTotal, 0);
        QCOMPARE(done.pressed, (QStringList{"Add", "Remove"}));
        done = act(page, QString("click add; ").repeated(9) + "click add");
        QCOMPARE(done.added.size(), 20);
        QCOMPARE(done.addedTotal, 30);
        QCOMPARE(done.rows, (widget::RowCounts{{"items", 11}}));
        const qsizetype outside = page.manifest().size();
        done = act(page, "click ask");
        QCOMPARE(done.added, page.manifest());
        QCOMPARE(done.removedTotal, outside);
        QCOMPARE(page.counts(), (widget::KindCounts{{"button", 3}, {"dialog", 1}}));
    }

    void anElementStaysWhileAnyBoxShowsIt()
    {
        page::Page page(samplePage());
        act(page, "check gift; check wrap; check gift; click wrap");
        QVERIFY(page.find("note"));
        act(page, "click gift");
        QVERIFY(!page.find("note"));
    }

    void aPasswordNeverLeaves()
    {
        page::Page page(samplePage());
        QVERIFY(entryOf(page, "secret").sensitive);
        QVERIFY(!ask(page, "{'type':'page_elements_request'}").compact().contains("CANARY"));
        QVERIFY(!encode(act(page, "fill secret x")).compact().contains("CANARY"));
        QVERIFY(!encode(act(page, "click ask")).compact().contains("CANARY"));
    }

    void aLinkChangesTheAddress()
    {
        page::Page page(samplePage());
        act(page, "click el_2");
        QCOMPARE(page.url(), "https://shop.example/pricing");
        page.goBack();
        QCOMPARE(page.url(), "");
    }

    void aFullPageRefusesAnotherRow()
    {
        page::Page page(pageFromYaml("sections: [{id: s, elements: [{id: add, kind: button, adds_row: l},"
                                     "{id: l, kind: list, rows: 19996, fields: [{id: a, kind: input}]}]}]"));
        QVERIFY(!page.press(*page.find("add")));
        QCOMPARE(page.press(*page.find("add")), widget::Reason::Rejected);
    }

    void aPacedBatchSurvivesAReset()
    {
        page::Page page(samplePage());
        page::Batch batch(page,
                          json("{'steps':[{'op':'click','target':'add'},{'op':'fill','target':'$new','value':1}]}"));
        QVERIFY(batch.applyNext().ok);
        QVERIFY(!batch.atEnd());
        QCOMPARE(batch.resolve("$new"), page.find("items[1].sku"));
        page.reset();
        QCOMPARE(batch.finish()["results"].items().last()["reason"], Json("not_found"));
    }
};

DRAWBRIDGE_TEST(StepsTest)
#include "tst_steps.moc"
