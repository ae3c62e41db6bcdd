#include "lib/protocol/dialect/pagereader.h"
#include "lib/protocol/dialect/sensitivewatch.h"
#include "tests/support/testing.h"

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

widget::Dialect dialectOf(const QByteArray& text)
{
    const auto dialect = decode<widget::Dialect>(json(text), Keys::Strict);
    if (!dialect)
        qFatal("%s", qPrintable(dialect.error().message()));
    return *dialect;
}

/// Whether `whole` has all that `part` has, in any order of keys.
bool includes(const Json& whole, const Json& part)
{
    if (part.isArray())
        return std::ranges::equal(whole.items(), part.items(), includes);
    if (!part.isObject())
        return whole == part;
    return std::ranges::all_of(part.members(),
                               [&](const Json::Member& member) { return includes(whole[member.key], member.value); });
}

} // namespace

class DialectTest : public QObject
{
    Q_OBJECT

private slots:
    void translatesBothWays_data()
    {
        QTest::addColumn<QByteArray>("dialect");
        QTest::addColumn<QByteArray>("theirs");
        QTest::addColumn<QByteArray>("ours");
        const auto row = [](const char* name, const char* dialect, const char* theirs, const char* ours) {
            QTest::newRow(name) << QByteArray(dialect) << QByteArray(theirs) << QByteArray(ours);
        };
        row("keys and kinds", "{'element':{'ref':'id','role':'kind'},'kinds':{'textbox':'input','email':'input'}}",
            "{'type':'page_elements','elements':[{'ref':'a','role':'textbox'}]}",
            "{'type':'page_elements','elements':[{'id':'a','kind':'input'}]}");
        row("paths", "{'element':{'state.checked':'checked','state.text.now':'value'}}",
            "{'type':'page_done','added':[{'state':{'checked':true,'text':{'now':'x'}}}]}",
            "{'type':'page_done','added':[{'checked':true,'value':'x'}]}");
        row("keys that swap", "{'element':{'name':'label','label':'id'}}",
            "{'type':'page_elements','elements':[{'name':'Name','label':'a'}]}",
            "{'type':'page_elements','elements':[{'label':'Name','id':'a'}]}");
        row("values",
            "{'result':{'status':{'done':{'ok':true},'failed':{'ok':false},"
            "'missing':{'ok':false,'reason':'not_found'}}}}",
            "{'type':'page_done','results':[{'status':'done'},{'status':'failed'},{'status':'missing'}]}",
            "{'type':'page_done','results':[{'ok':true},{'ok':false},{'ok':false,'reason':'not_found'}]}");
        row("a flag the other way round",
            "{'element':{'enabled':{'true':{'disabled':false},'false':{'disabled':true}}}}",
            "{'type':'page_elements','elements':[{'enabled':false},{'enabled':true}]}",
            "{'type':'page_elements','elements':[{'disabled':true},{}]}");
        row("steps", "{'step':{'do':'op','on.ref':'target'},'ops':{'type':'fill'}}",
            "{'type':'page_do','steps':[{'do':'type','on':{'ref':'a'}}]}",
            "{'type':'page_do','steps':[{'op':'fill','target':'a'}]}");
        row("options", "{'element':{'choices':'options'},'option':{'text':'label'}}",
            "{'type':'page_elements','elements':[{'choices':['a',{'text':'B'}]}]}",
            "{'type':'page_elements','elements':[{'options':['a',{'label':'B'}]}]}");
        row("the items of done",
            "{'source':{'href':'url'},'nav_suggestion':{'text':'label'},"
            "'action':{'type':{'click':{'kind':'press'}},'ask':'confirm'}}",
            "{'type':'done','sources':[{'href':'u'}],'nav_suggestions':[{'text':'t'}],"
            "'actions':[{'type':'click','ask':true}]}",
            "{'type':'done','sources':[{'url':'u'}],'nav_suggestions':[{'label':'t'}],"
            "'actions':[{'kind':'press','confirm':true}]}");
        row("an error", "{'error':{'error.message':'message','error.code':'code'}}",
            "{'type':'error','error':{'message':'m','code':'busy'}}", "{'type':'error','message':'m','code':'busy'}");
        const char* session = "{'session':{'approval_id':'approval_key','tool':'name'},"
                              "'approval_request':{'calls':'actions'},'approval_timeout':{'key':'approval_key'},"
                              "'decision':{'verdict':{'yes':{'type':'approve'}}}}";
        row("a block", session,
            "{'type':'content_block_start','content_block':{'type':'approval_request','approval_id':'k',"
            "'calls':[{'tool':'t'}]}}",
            "{'type':'content_block_start','content_block':{'type':'approval_request','approval_key':'k',"
            "'actions':[{'name':'t'}]}}");
        row("a shape's own map comes first", session,
            "{'type':'content_block_start','content_block':{'type':'approval_timeout','key':'k'}}",
            "{'type':'content_block_start','content_block':{'type':'approval_timeout','approval_key':'k'}}");
        row("a decision", session, "{'type':'approval','approval_id':'k','decisions':[{'verdict':'yes'}]}",
            "{'type':'approval','approval_key':'k','decisions':[{'type':'approve'}]}");
        row("a frame without the field", session, "{'type':'chat','tool':'t'}", "{'type':'chat','tool':'t'}");
        row("a widget's step frame", "{'step':{'role':'op'}}", "{'type':'step','role':'answer'}",
            "{'type':'step','role':'answer'}");
    }
    void translatesBothWays()
    {
        QFETCH(QByteArray, dialect);
        QFETCH(QByteArray, theirs);
        QFETCH(QByteArray, ours);
        const widget::Dialect read = dialectOf(dialect);
        const Json understood = widget::inOurWords(json(theirs), read);
        QVERIFY2(includes(understood, json(ours)), understood.compact());
        const Json spoken = widget::inTheirWords(json(ours), read);
        QVERIFY2(includes(spoken, json(theirs)) && includes(json(theirs), spoken), spoken.compact());
        QVERIFY(includes(encode(read), json(dialect)));
    }

    void aValueThatIsNotListedTurnsTheFlagOver()
    {
        const Json frame = json("{'type':'page_done','results':[{'status':'covered'}]}");
        const widget::Dialect oneWord = dialectOf("{'result':{'status':{'done':{'ok':true}}}}");
        QCOMPARE(widget::inOurWords(frame, oneWord)["results"], json("[{'ok':false}]"));
        const widget::Dialect both = dialectOf("{'result':{'status':{'done':{'ok':true},'no':{'ok':false}}}}");
        QCOMPARE(widget::inOurWords(frame, both), frame);
        QVERIFY(widget::PageReader(oneWord).read(frame).results.first().failed);
        QVERIFY(widget::PageReader(both).read(frame).results.first().failed);
    }

    void ourNameInAnotherSenseGivesWay()
    {
        const Json frame = json("{'type':'page_elements','elements':[{'ref':'e1','id':'dom'}]}");
        QCOMPARE(widget::inOurWords(frame, dialectOf("{'element':{'ref':'id'}}"))["elements"],
                 json("[{'id':'e1','their_id':'dom'}]"));
    }

    void anOpOfThePeerIsSentAsItIs()
    {
        const Json frame = json("{'type':'page_do','steps':[{'op':'select'},{'op':'click'}]}");
        const widget::Dialect dialect = dialectOf("{'ops':{'select':'click','choose':'select'}}");
        QCOMPARE(widget::inTheirWords(frame, dialect)["steps"], json("[{'op':'select'},{'op':'select'}]"));
    }

    void textThatIsNotChangedKeepsItsBytes()
    {
        const widget::Dialect dialect = dialectOf("{'element':{'ref':'id'}}");
        for (const QByteArray& text : QByteArrayList{"{ \"message\" : 1.0 }", "not JSON", "[]"}) {
            QCOMPARE(widget::textInTheirWords(text, dialect), text);
            QCOMPARE(widget::textInOurWords(text, dialect), text);
        }
    }

    void theGuardsFollowPathsAndValues_data()
    {
        QTest::addColumn<QByteArray>("element");
        QTest::addColumn<bool>("isSecret");
        QTest::addColumn<bool>("maySubmit");
        const auto row = [](const char* name, const char* element, bool isSecret, bool maySubmit) {
            QTest::newRow(name) << QByteArray(element) << isSecret << maySubmit;
        };
        row("plain", "'state':{'shown':'v','hush':false},'does':'nothing'", false, false);
        row("a flag on a path", "'state':{'shown':'v','hush':true}", true, false);
        row("in another letter case", "'State':{'Shown':'v','HUSH':1}", true, false);
        row("a listed value", "'state':{'shown':'v'},'privacy':'high','does':'send'", true, true);
        row("a value that is not listed", "'state':{'shown':'v'},'privacy':'odd','does':'odd'", true, true);
        row("beside a path", "'state':{'value':'v','sensitive':true}", true, false);
        row("within what holds values", "'state':{'hush':true},'values':{'before':'v'}", true, false);
    }
    void theGuardsFollowPathsAndValues()
    {
        QFETCH(QByteArray, element);
        QFETCH(bool, isSecret);
        QFETCH(bool, maySubmit);
        const widget::PageReader reader(
            dialectOf("{'element':{'at.ref':'id','state.shown':'value','values.now':'value','state.hush':'sensitive',"
                      "'privacy':{'high':{'sensitive':true},'low':{'sensitive':false}},"
                      "'does':{'send':{'submit':true},'nothing':{'submit':false}}}}"));
        const Json frame = json("{'elements':[{'at':{'ref':'a'},'kind':'button'," + element + "}]}");
        const widget::PageFrame read = reader.read(frame);
        QCOMPARE(read.elements.first().id, "a");
        QCOMPARE(!read.elements.first().isNoSubmit(reader.namesSubmitFlag()), maySubmit);
        const QList<widget::SensitiveWatch::Found> found = widget::SensitiveWatch().find(read);
        QCOMPARE(!found.isEmpty(), isSecret);
        if (isSecret)
            QCOMPARE(*found.first().place.json, Json("v"));
    }

    void aNameOfOursThatDoesNotExistIsAMistake_data()
    {
        QTest::addColumn<QByteArray>("dialect");
        QTest::addColumn<QString>("start");
        const auto row = [](const char* dialect, const char* start) {
            QTest::newRow(dialect) << QByteArray(dialect) << start;
        };
        row("{'elements':{}}", "elements: unknown key");
        row("{'element':{'name':'lable'}}", "element.name: must be one of id, kind, label");
        row("{'element':{'ref':5}}", "element.ref: must be one of");
        row("{'element':[]}", "element: must be an object");
        row("{'kinds':{'textbox':'inptu'}}", "kinds.textbox: must be one of input");
        row("{'ops':{'tap':'press'}}", "ops.tap: must be one of fill, select, check, click");
        row("{'session':{'approval_id':'approval_id'}}", "session.approval_id: must be one of");
        row("{'session':{'jwt':'token'}}", "session.jwt: must be one of");
        row("{'session':{'piece':'delta'}}", "session.piece: must be one of");
        row("{'result':{'status':{}}}", "result.status: must name a field");
        row("{'result':{'status':{'done':true}}}", "result.status.done: must give fields");
        row("{'result':{'status':{'done':{'okay':true}}}}", "result.status.done.okay: must be one of ok");
        row("{'result':{'status':{'done':{'ok':'yes'}}}}", "result.status.done.ok: must be");
        row("{'action':{'type':{'click':{'kind':'click'}}}}", "action.type.click.kind: must be one of navigate");
    }
    void aNameOfOursThatDoesNotExistIsAMistake()
    {
        QFETCH(QByteArray, dialect);
        QFETCH(QString, start);
        const auto read = decode<widget::Dialect>(json(dialect), Keys::Strict);
        QVERIFY(!read);
        QCOMPARE(read.error().message().left(start.size()), start);
    }
};

DRAWBRIDGE_TEST(DialectTest)
#include "tst_dialect.moc"
