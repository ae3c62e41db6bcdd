#include "lib/trace/lint/analyzer.h"
#include "lib/trace/masking/masker.h"
#include "tests/lib/server/tools/bridgerig.h"

#include <QRandomGenerator>

using namespace drawbridge;
using testing::BridgeRig;
using testing::json;

class PageSecretsTest : public QObject
{
    Q_OBJECT

    /// What a manifest, a batch and its reply leave behind.
    struct Outcome {
        QString toldToAgent;
        /// The widget's frames.
        QString traced;
        bool isLinted = false;
    };

    static Outcome play(const QByteArray& elements, const QByteArray& steps, const QByteArray& done)
    {
        const widget::Dialect dialect{.element = {{"ref", "id"}, {"hush", "sensitive"}, {"text", "value"}},
                                      .result = {{"got", "value"}},
                                      .kinds = {{"masked", "password"}, {"password", "input"}}};
        BridgeRig rig(
            widget::SubmitPolicy::Auto,
            [&](const Json& request) {
                return json(request.find("steps") ? '{' + done + '}' : "{'elements':[" + elements + "]}");
            },
            dialect);
        Outcome outcome;
        outcome.toldToAgent = rig.read().content;
        outcome.toldToAgent += rig.act(json('[' + steps + ']')).content;

        trace::Masker masker(trace::Secrets::Mask);
        masker.setDialect(dialect);
        lint::Analyzer analyzer(dialect);
        const QByteArray opening = trace::Opening{.url = "ws://localhost/ws"}.data();
        analyzer.feed({.connection = 1, .kind = trace::EntryKind::Open, .data = opening});
        const Json message = json("{'widget_key':'k','message':'m','page':{'readable':true,'actionable':true}}");
        for (const Json& frame : QList<Json>{message, json("{'type':'start','conversation_id':'c'}")} + rig.wire) {
            const bool isServers =
                QStringList{"start", "page_do", "page_elements_request"}.contains(frame["type"].string());
            const QByteArray text = frame.compact();
            const trace::Entry entry = masker.masked(
                {.connection = 1, .from = isServers ? trace::Side::Server : trace::Side::Client, .data = text});
            if (!isServers)
                outcome.traced += QString::fromUtf8(entry.data);
            analyzer.feed(entry);
        }
        analyzer.finish();
        for (const lint::Finding& finding : analyzer.analysis().findings)
            outcome.isLinted |= finding.rule == lint::Rule::SensitiveValue;
        return outcome;
    }

private slots:
    void aSecretIsWithheldMaskedAndReported_data()
    {
        QTest::addColumn<QByteArray>("elements");
        QTest::addColumn<QByteArray>("target");
        QTest::addColumn<QByteArray>("done");
        for (const char* members :
             {"'sensitive':true", "'Sensitive':'yes'", "'sensitive':true,'sensitive':false", "'kind':'password'",
              "'kind':'masked'", "'type':'Password'", "'hush':true", "'attrs':{'type':'password'}",
              "'name':'card_number'", "'label':'Confirm your password:'", "'label':'Номер картки'",
              "'label':'Mật khẩu'", "'name':'userPin'", "'autocomplete':'billing cc-csc'",
              "'autocomplete':'one-time-code'", "'field':'cvv'", "'ID':'newPassword'"})
            QTest::newRow(members) << "{'id':'a'," + QByteArray(members) + ",'value':'CANARY'}" << QByteArray("b")
                                   << QByteArray();
        const auto row = [](const char* name, const char* elements, const char* target, const char* done) {
            QTest::newRow(name) << QByteArray(elements) << QByteArray(target) << QByteArray(done);
        };
        const char* secret = "{'ref':'a','label':'Code word','list':'rows','field':'f','hush':true}";
        row("other keys", "{'id':'a','hush':true,'text':'CANARY','VALUE':'CANARY','defaultValue':'CANARY'}", "b", "");
        row("unmapped keys", "{'id':'a','kind':'password','innerText':'CANARY','val':'CANARY'}", "b", "");
        row("a repeated id", "{'id':'a','value':'CANARY'},{'id':'a','sensitive':true}", "b", "");
        row("a tree", "{'id':'form','children':[{'type':'password','value':'CANARY'}]}", "b", "");
        row("read back", secret, "a", "'results':[{'target':'A','got':'CANARY'}]");
        row("by address", secret, "rows[3].f", "'results':[{'target':'rows[3].f','value':'CANARY'}]");
        row("by label", secret, "code word", "'results':[{'target':'code word','value':'CANARY'}]");
        row("with no target", secret, "a", "'results':[{'value':'CANARY'}]");
        row("with no step", secret, "b", "'results':[{},{'value':'CANARY'}]");
        row("$new", "", "$new",
            "'results':[{'target':'$new','value':'CANARY'}],'added':[{'id':'n','kind':'password'}]");
        row("$new, unlisted", "", "$new", "'results':[{'value':'CANARY'}],'added':[{'id':'n'}],'addedTotal':21");
        row("removed", secret, "b", "'results':[],'removed':[{'id':'a','value':'CANARY'}]");
    }
    void aSecretIsWithheldMaskedAndReported()
    {
        QFETCH(QByteArray, elements);
        QFETCH(QByteArray, target);
        QFETCH(QByteArray, done);
        const QByteArray ordinary =
            "{'id':'shipping','kind':'input','label':'Passport, or a pinned card','value':'Kyiv'}";
        const Outcome outcome = play(elements.isEmpty() ? ordinary : ordinary + ',' + elements,
                                     "{'op':'fill','target':'" + target + "'}", done.isEmpty() ? "'results':[]" : done);
        QVERIFY2(!outcome.toldToAgent.contains("CANARY"), qPrintable(outcome.toldToAgent));
        QVERIFY2(!outcome.traced.contains("CANARY"), qPrintable(outcome.traced));
        QVERIFY(outcome.toldToAgent.contains("Kyiv") && outcome.traced.contains("Kyiv"));
        QVERIFY(outcome.isLinted);
    }

    void credentialsBesideThePageAreMaskedForTheAgentToo()
    {
        const Outcome outcome =
            play("{'id':'a','href':'https://a.example/reset?code=CANARY'}", "{'op':'click','target':'a'}",
                 "'results':[],'user_token':'CANARY','rows':{'pin':2}");
        QVERIFY(!outcome.toldToAgent.contains("CANARY") && !outcome.traced.contains("CANARY"));
        QVERIFY(outcome.toldToAgent.contains("\"pin\":2"));
    }

    void aSecretInAListsRowsIsWithheldAndMasked()
    {
        for (const QByteArray& rows :
             QByteArrayList{"{'users':[{'city':'Kyiv','password':'CANARY'}]}",
                            "[{'id':'a','type':'password','value':'CANARY'},{'id':'b','value':'Kyiv'}]"}) {
            const Outcome outcome = play("", "{'op':'click','target':'a'}", "'results':[],'rows':" + rows);
            QVERIFY(!outcome.toldToAgent.contains("CANARY") && !outcome.traced.contains("CANARY"));
            QVERIFY(outcome.toldToAgent.contains("Kyiv") && outcome.traced.contains("Kyiv"));
        }
    }

    void theAgentSeesExactlyWhatTheTraceShows()
    {
        QRandomGenerator random(3);
        int values = 0;
        const auto pick = [&](const QByteArrayList& choices) { return choices[random.bounded(choices.size())]; };
        const auto some = [&](const std::function<QByteArray()>& make) {
            QByteArrayList all;
            for (int count = random.bounded(1, 4); count > 0; --count)
                all.append(make());
            return all.join(',');
        };
        const auto value = [&] {
            return pick({"'value'", "'Value'", "'text'", "'got'"}) + ":'<" + QByteArray::number(++values) + ">'";
        };
        const auto target = [&] {
            return pick({"'a'", "'B'", "'c'", "'d'", "'$new'", "'$new.1'", "'rows[1].f'", "'pin'"});
        };
        const auto element = [&] {
            return '{' + pick({"'id':", "'ref':", "'Id':"}) + pick({"'a'", "'b'", "'c'", "'d'"}) + ',' + value() +
                   pick({"", "", "", "", ",'list':'rows','field':'f'"}) +
                   pick({"", "", "", "", "", "", "", "", "", "", ",'hush':1", ",'TYPE':'password'", ",'label':'CVV'"}) +
                   '}';
        };
        const auto result = [&] { return '{' + pick({"", "'target':" + target() + ',', "'id':'a',"}) + value() + '}'; };

        int hidden = 0;
        int clean = 0;
        for (int round = 0; round < 500; ++round) {
            values = 0;
            const QByteArray elements = some(element);
            const QByteArray steps = some([&] { return "{'op':'fill','target':" + target() + '}'; });
            const QByteArray done = "'results':[" + some(result) + "]," + pick({"'added'", "'removed'", "'Added'"}) +
                                    ":[" + some(element) + "],'addedTotal':" + pick({"0", "0", "30"});
            const Outcome outcome = play(elements, steps, done);
            const QByteArray input = elements + '\n' + steps + '\n' + done;
            bool isAnyHidden = false;
            for (int number = 1; number <= values; ++number) {
                const QString text = QString("<%1>").arg(number);
                QVERIFY2(outcome.toldToAgent.contains(text) == outcome.traced.contains(text), input);
                isAnyHidden |= !outcome.traced.contains(text);
            }
            QVERIFY2(outcome.isLinted == isAnyHidden, input);
            ++(isAnyHidden ? hidden : clean);
        }
        QVERIFY(hidden > 50 && clean > 20);
    }
};

DRAWBRIDGE_TEST(PageSecretsTest)
#include "tst_pagesecrets.moc"
