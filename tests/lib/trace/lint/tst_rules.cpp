#include "tests/support/dialogue.h"
#include "tests/support/phrases.h"

using namespace drawbridge;
using namespace drawbridge::lint;
using namespace drawbridge::phrases;
using testing::Dialogue;

namespace {

/// A dialogue that keeps the rule, and one that breaks it on its marked frames.
struct RuleFixture {
    Rule rule;
    QString keeps;
    QString breaks;
};

QList<RuleFixture> commonFixtures()
{
    using enum Rule;
    return {
        {NotJsonObject, "ask" + turn, "!>text error !>[1] error ask start !<binary" + answer},
        {NotJsonObject, "ask error", "!>text error"},
        {NotJsonObject, begun,
         begun + "!<{'type':'content_block_delta','index':0,'delta':{'type':'text_delta','text':'a\nb'}}"},
        {MissingField, "voice_timing",
         "!voice_timing{'message_id':'-'} ask start !<{'text':'x'} lang token !done{'sources':'-'}"},
        {MissingField, "message start page_do page_done",
         "message start !page_do{'steps':[{'op':'fill'}]} !page_done{'stoppedAt':'-'}"},
        {MissingField, begun, signedIn + "chat !subscribed{'session_id':'-'}"},
        {WrongType, "ask{'conversation_id':null}" + turn, "ask start lang !token{'text':5} !done{'actions':{}}"},
        {WrongValue, "ask start step", "message start !step{'role':'Answer'} !page_scroll_by{'direction':'sideways'}"},
        {UnknownFrame, "ask" + turn, "ask start !<{'type':'novelty'} <{'type':'novelty'}" + answer},
        {WrongDirection, "ask" + turn, "ask start lang !>token !<page_done"},
        {UnusualShape, "message start page_do page_done",
         "message start page_do !page_done{'rows':[]} page_do page_done{'results':[{}]} "
         "@2 message start page_do page_done{'rows':[]}"},
        {ErrorAnswer, "ask" + turn, "ask !error{'code':'rate_limited'} ask start !limit_reached"},
        {CutOff, "ask start lang token >close:1001", "ask start lang !token <close:1006"},
        {CutOff, begun + ending + "<close:1006", begun + "!content_block_start >close:1006"},
    };
}

QList<RuleFixture> orderFixtures()
{
    using enum Rule;
    const QString flooded = "message start ask ask ask +2000" + answer + turn + turn;
    return {
        {OneAnswer, "ask" + turn, "ask" + turn + "!done !token token !error !proactive_none"},
        {OneAnswer, "ask ask" + turn + turn, "ask ask" + turn + "!done start !start" + answer},
        {OneAnswer, "proactive_tick proactive_none",
         "proactive_tick proactive_none proactive_tick !error voice_timing !error"},
        {OneAnswer, "ask" + turn + ">{'type':'novelty'} error >{'type':'novelty'} ask" + turn, "live !start"},
        {AnswerOrder, "ask proactive_tick" + turn + "proactive_none",
         "ask start proactive_tick !proactive_none" + answer},
        {AnswerOrder, flooded + "error{'code':'busy'}",
         "message start ask ask ask !error{'code':'busy'}" + answer + turn + turn},
        {AnswerOrder, "ask ask" + turn + turn, "ask ask start lang token !start" + answer},
        {Unanswered, "ask" + turn + "ask", "ask" + turn + "!ask +31000 voice_timing"},
        {Unanswered, "proactive_tick proactive_none", "!proactive_tick +31000 <close:1000"},
        {StartFirst, "ask" + turn, "ask !lang token done ask !limit_reached"},
        {StartFirst, "ask token done" + turn, "ask !lang start token done"},
        {StartFirst, "ask token ask done" + turn + turn, "ask{'conversation_id':'conv_1'} lang !start lang token done"},
        {StartFirst, "ask token done error{'code':'not_found'} ask" + turn, "ask" + turn + "ask !lang token done"},
        {StartFirst, "ask token done ask" + turn + turn, "ask !token done"},
        {StartFirst, "ask token done" + turn + "ask" + turn, "ask !token done +2000 ask start"},
        {LangFirst, "ask start reasoning lang token lang", "ask start !token token lang"},
        {ConversationId, "ask{'conversation_id':'conv_1'}" + turn, "ask{'conversation_id':'other'} !start"},
        {InvalidAccepted, "ask{'message':'-'} error", "ask{'widget_key':'-'} !start"},
        {AuthClose, "ask error{'code':'forbidden'} <close:1008", "ask !error{'code':'unauthorized'} <close:1000"},
        {AuthClose, "ask start voice_timing error{'code':'unauthorized'} <close:1008",
         "ask !error{'code':'forbidden'} ask" + turn},
        {StaysOpen, "ask error ask" + turn, "ask !error{'code':'rate_limited'} <close:1008"},
        {BusyDepth, flooded + "error{'code':'busy'}", flooded + "!start"},
        {BusyDepth, "message start ask ask ask" + answer + turn + turn + turn,
         "message start ask" + answer + "!error{'code':'busy'}"},
        {LimitInstead, "ask start limit_reached", "ask start lang token !limit_reached"},
        {DeclinedEmpty, "ask start error{'code':'declined','message':''}", "ask start !error{'code':'declined'}"},
        {ConfirmStrings, "ask start done{'actions':[{'confirm':true}],'confirm_strings':{}}",
         "ask start !done{'confirm_strings':{}}"},
        {TeaserLength, "proactive_tick proactive_teaser{'text':'" + QString::fromUtf8("😀").repeated(300) + "'}",
         "proactive_tick !proactive_teaser{'text':'" + QString(301, u'x') + "'}"},
        {AnswerText,
         "ask start lang token step{'role':'thinking'} <{'type':~'token',~'text':~'\\u0048e'} token{'text':'llo'} done",
         "ask start lang token token !done"},
        {Speakable, "ask{'spoken':true} start speakable", "ask start !speakable"},
    };
}

QList<RuleFixture> bridgeFixtures()
{
    using enum Rule;
    const QString prefetch = " page_elements_request{'reason':'prefetch'} ";
    const QString forty = QString("page_scroll page_scrolled ").repeated(40);
    const auto steps = [](int count) {
        return "page_do{'steps':[" + QStringList(count, "{'op':'click','target':'a'}").join(u',') + "]}";
    };
    return {
        {BridgeUnbound, "message start page_do", "ask start !page_elements_request"},
        {BridgeUnbound, "message{'page':{'readable':true}} start page_scroll",
         "message{'page':{'readable':true}} start !page_do"},
        {PrefetchFirst, "message start" + prefetch, "message start lang token" + marking(prefetch)},
        {TooManyExchanges, "message start " + forty + answer + "message start " + forty,
         "message start " + forty + "!page_scroll"},
        {TooManySteps, "message start " + steps(40), "message start !" + steps(41)},
        {RequestIdReused, "message start page_do page_done page_do",
         "message start page_do !page_do page_done page_done"},
        {LateReply, "message start page_do +4999 page_done", "message start page_do +5000 !page_done"},
        {LateReply, "message start" + prefetch + "+1499 page_elements",
         "message start" + prefetch + "+1500" + answer + "!page_elements"},
        {NoReply, "message start page_do page_done page_do +4000 voice_timing", "message start !page_do +5001 lang"},
        {NoReply, "message start page_do page_done" + answer, "message start !page_do +4950" + answer},
        {NoReply, "ask" + turn + "^page_do page_done ask start ^page_do" + answer + "page_done",
         "ask" + turn + "!^page_do +5001 ask start"},
        {GaveUpEarly, "message start page_do +300 page_done" + answer,
         "message start page_do +300 lang token !done +500 page_done"},
        {GaveUpEarly, "message start" + prefetch + "+1400 page_elements" + answer,
         "message start" + prefetch + "+300 lang token !done +9000 ask start"},
        {GaveUpEarly, "message start page_do +300 page_done page_do page_done" + answer,
         "message start page_do{'req_id':'a'} +300 !page_do{'req_id':'b'} page_done{'req_id':'a'} "
         "page_done{'req_id':'b'}" +
             answer},
        {GaveUpEarly, "message start page_do page_done error{'code':'agent_error'}",
         "message start page_do +300 !error{'code':'agent_error'} +9000 ask start"},
        {EarlyAnswer, "message start lang page_do token +300 token{'aside':'note'} page_done",
         "message start lang page_do +300 !token token +300 page_done"},
        {UnmatchedReply, "message start page_do page_done",
         "message start page_do !page_done{'req_id':'r9'} page_done !page_done page_do !page_scrolled"},
        {BridgeAfterSilence, "message start page_do page_done page_scroll",
         "message start page_do +6000 !page_scroll{'req_id':'r2'} page_done"},
    };
}

QList<RuleFixture> pageFixtures()
{
    using enum Rule;
    const QString open = "message start";
    const QString two = open + scan(input("a") + ',' + input("b"));
    const QString rows = open + scan(cell("r1", 0, "1") + ',' + cell("r2", 1, "2"));
    const QString filled = " page_do{'req_id':'r1','submit_policy':'never','steps':[{'op':'fill','target':'a'}]} ";
    const auto seen = [](const QString& more) { return " note{'batch':{'req_id':'r1'" + more + "}} "; };
    const QString dropsB = click("a") + "page_done{'removed':[" + input("b") + "],'removedTotal':1} ";
    const QString submit =
        " start" + scan("{'id':'send','kind':'button','label':'Send','submit':true}") + click("send");
    const auto dropdown = [](const QString& value) {
        return "{'id':'size','kind':'select','label':'Size','value':'" + value + "'}," + input("a");
    };
    const auto sizes = [](const QString& value) {
        return "{'id':'size','kind':'select','label':'Size','value':'" + value +
               "','options':[{'value':'s','label':'Small'},{'value':'l','label':'Large'}]}";
    };
    const QString choosesLarge =
        open + scan(sizes("")) + "page_do{'steps':[{'op':'select','target':'size','value':'Large'}]} page_done";
    const QString option = ",{'id':'large','kind':'button','label':'L'}";
    const QString opened = open + scan(dropdown("S")) + click("size") + "page_done" + scan(dropdown("S") + option);
    const QString suggested = two + fill("a", "Ky") + "page_done{'added':[" + option.sliced(1) + "],'addedTotal':1} ";
    return {
        {ValueMismatch,
         open + scan(dropdown("S")) + click("size") + "page_done" + scan(dropdown("L")) + fill("a", "x") + "page_done" +
             scan(input("a", "x")),
         opened + fill("size", "L") + "page_done" + scan(dropdown("S"), true)},
        {ValueMismatch,
         suggested + click("large") + "page_done" + scan(input("a", "Kyiv")) + fill("a", "x") + "page_done" +
             scan(input("a", "x")),
         suggested + click("large") + "page_done" + scan(input("a", "Kyiv") + option, true)},
        {ValueMismatch, choosesLarge + scan(sizes("l")), choosesLarge + scan(sizes("s"), true)},
        {UnexplainedChange, opened + click("large") + "page_done" + scan(dropdown("L")),
         opened + scan(dropdown("L"), true)},
        {ResultsMismatch, open + " page_do page_done{'results':[{'ok':false}],'stoppedAt':0}",
         open + " page_do !page_done{'results':[{'ok':false}]} page_do !page_done{'plannedSteps':2}"},
        {StaleTarget, two + dropsB + fill("a", "x"), two + dropsB + "!" + fill("b", "x")},
        {StaleTarget, two + dropsB + "page_do{'steps':[{'op':'click','target':'a'},{'op':'fill','target':'b'}]}",
         two + scan(input("a")) + "!" + fill("b", "x")},
        {UnknownTarget, rows + fill("items[1].qty", "3"), rows + "!" + fill("items[2].qty", "3")},
        {SubmitPolicy, "message" + submit + "page_done",
         "message{'page':{'readable':true,'actionable':true,'submit_policy':'confirm'}}" + submit + "!page_done"},
        {DuplicateId, two, open + scan(input("a") + ',' + input("a"), true)},
        {IdChanged, rows + scan(cell("r2", 0, "2")), rows + scan(cell("r2", 0, "2") + ',' + cell("r1", 1, "1"), true)},
        {IdChanged, two + scan(input("a")), two + scan(input("a", {}, ",'label':'Other'"), true)},
        {ValueMismatch,
         two + "page_do{'steps':[{'op':'fill','target':'a','value':{'uk':'y','en':'x'}}]} "
               "page_done{'results':[{'ok':true,'value':'x'}]}",
         two + fill("a", "x") + "!page_done{'results':[{'ok':true,'value':'y'}]}"},
        {ValueMismatch, two + fill("a", "x") + "page_done" + scan(input("a", "x")),
         two + fill("a", "x") + "page_done" + scan(input("a"), true)},
        {UnexplainedChange,
         rows + fill("items[1].qty", "3") + "page_done" + scan(cell("r1", 0, "1") + ',' + cell("r2", 1, "3")) + answer +
             open + scan(cell("r1", 0, "typed")),
         rows + fill("items[1].qty", "3") + "page_done" + scan(cell("r1", 0, "3") + ',' + cell("r2", 1, "2"), true)},
        {SensitiveValue, two, open + scan(input("a", "***", ",'sensitive':true"), true)},
        {LeakedValue, open + filled + "page_done" + seen(""), open + " lang note{'leak':{'field':'PIN'}} !token"},
        {LostFill, open + filled + "page_done{'results':[{'status':'nope'}]}" + seen(",'lost_steps':[0]"),
         open + filled + "!page_done{'results':[{'success':true}]}" + seen(",'lost_steps':[0]")},
        {LostFill, open + filled + "page_done{'results':[{'r':0}],'stoppedAt':0}" + seen(",'lost_steps':[0]"),
         open + filled + seen(",'lost_steps':[0]") + "!page_done{'results':[{'r':1}],'stoppedAt':null}"},
        {UnheldSubmit, open + filled + "page_done" + seen(""),
         open + marking(filled) + "page_done" + seen(",'submitted_forms':['']")},
    };
}

QList<RuleFixture> sessionFixtures()
{
    using enum Rule;
    const QString resumed =
        "@2 " + signedIn + "subscribe{'last_event_id':'01900000-0000-7000-8000-000000000002'} subscribed ";
    const QString streaming = begun + "content_block_start content_block_delta content_block_delta ";
    const QString stopped = block(0, "terminal_user_stopped", "{'type':'terminal_user_stopped'}");
    const QString asked = block(0, "approval_request", {});
    return {
        {ConnectedFirst, signedIn, "!auth connected auth_ok connected"},
        {ConnectedFirst, "live >ping connected", "live !auth auth_ok"},
        {AuthFirst, begun, "connected !chat !subscribed !auth_ok"},
        {RequestAnswer, begun + "push_message message_queued subscribe error +40000 >ping",
         signedIn + "!subscribed !message_queued !push_message +31000 >ping"},
        {RequestAnswer, begun, signedIn + "chat !subscribed{'status':'completed'}"},
        {PingPong, "connected >ping <ping <pong >pong", "connected !>pong !<ping +31000 auth"},
        {SubscribedFirst, begun, begun + "!message_start{'session_id':'other'}"},
        {TurnGrammar, begun + block(0) + ending,
         begun + "!message_start !message_stop !message_delta message_stop" + marking(block(0))},
        {BlockGrammar, begun + block(0) + block(1),
         begun + "!content_block_delta content_block_stop content_block_start{'index':1} "
                 "!content_block_start{'index':2} !content_block_stop{'index':7}"},
        {BlockGrammar, begun + block(0) + ending, streaming + "!message_delta message_stop"},
        {BlockIndex, begun + block(0) + ending + "message_start" + block(0),
         begun + marking(block(1)) + block(2) + marking(block(4))},
        {BlockDeltas, begun + block(0),
         begun + "content_block_start{'content_block':{'type':'thinking'}} !content_block_delta content_block_delta"},
        {BlockDeltas, begun + block(0, "file_processing", "{'status':'completed'}"),
         begun + "content_block_start{'content_block':{'type':'approval_request'}} !content_block_delta"},
        {EventId, begun + block(0), begun + "!content_block_start{'event_id':'-'}"},
        {EventIdOrder, begun + block(0), begun + "#9 content_block_start #5 !content_block_delta"},
        {EventRepeated, streaming + resumed + "#3 content_block_delta",
         streaming + "#4 !content_block_delta #3 !content_block_delta"},
        {EventRepeated, streaming + "subscribe subscribed #1 message_start content_block_start",
         streaming + resumed + "#2 !content_block_start content_block_delta"},
        {EventGap, streaming + resumed + "#3 content_block_delta content_block_delta content_block_stop",
         streaming + resumed + "#4 !content_block_delta"},
        {EventGap, streaming + "#20 content_block_delta", streaming + resumed + "#5 !content_block_stop"},
        {ReplayDiffers, streaming + resumed + "#3 content_block_delta",
         streaming + resumed + "#3 !content_block_delta{'delta':{'type':'text_delta','text':'other'}}"},
        {ApprovalOrder, begun + asked + "approval" + block(1, "approval_result", {}),
         begun + "!approval" + marking(block(0, "approval_timeout", {}))},
        {StopIgnored, begun + "stop +9000" + stopped + ending, begun + "!stop +6000" + block(0) + ending},
        {UnusualStream, begun + block(0, "tool_use", "{'type':'input_json_delta','partial_json':'{}'}"),
         begun + stopped + marking(block(1))},
    };
}

QList<RuleFixture> allFixtures()
{
    return commonFixtures() + orderFixtures() + bridgeFixtures() + pageFixtures() + sessionFixtures();
}

/// The findings of `rule`, and every error.
QStringList findingsAbout(Rule rule, const Analysis& analysis)
{
    QStringList found;
    for (const Finding& finding : analysis.findings) {
        if (finding.rule == rule || finding.severity() == Severity::Error)
            found.append(QString("%1 at %2").arg(ruleInfo(finding.rule).name).arg(finding.entry));
    }
    found.removeDuplicates();
    return found;
}

} // namespace

class RulesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyRuleHasAFixtureAndItsOwnName()
    {
        const QList<RuleFixture> fixtures = allFixtures();
        for (const RuleInfo& info : allRules()) {
            QCOMPARE(&ruleInfo(info.rule), &info);
            QCOMPARE(std::ranges::count(allRules(), std::string_view(info.name), &RuleInfo::name), 1);
            QVERIFY2(std::ranges::count(fixtures, info.rule, &RuleFixture::rule) > 0, info.name);
        }
    }

    void fixtures_data()
    {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const RuleFixture& fixture : allFixtures()) {
            QTest::addRow("%s %d", ruleInfo(fixture.rule).name, index) << index;
            ++index;
        }
    }

    void fixtures()
    {
        QFETCH(int, index);
        const RuleFixture fixture = allFixtures().at(index);
        const Analysis kept = Dialogue(fixture.keeps).analyse();
        QVERIFY(kept.exercised[static_cast<size_t>(fixture.rule)]);
        QStringList found = findingsAbout(fixture.rule, kept);
        // A server can show that it refuses an invalid frame only when it is sent one.
        if (fixture.rule == Rule::InvalidAccepted)
            QCOMPARE(found.takeFirst(), "missing-field at 1");
        QCOMPARE(found.join(", "), QString());

        const Dialogue broken(fixture.breaks);
        QStringList wanted;
        if (fixture.rule == Rule::InvalidAccepted)
            wanted.append("missing-field at 1");
        for (const qint64 entry : broken.marked())
            wanted.append(QString("%1 at %2").arg(ruleInfo(fixture.rule).name).arg(entry));
        if (fixture.rule == Rule::BridgeAfterSilence)
            wanted.append("late-reply at 5");
        QCOMPARE(findingsAbout(fixture.rule, broken.analyse()).join(", "), wanted.join(", "));
    }
};

DRAWBRIDGE_TEST(RulesTest)
#include "tst_rules.moc"
