#include "lib/server/agents/plaindelta.h"
#include "tests/support/testing.h"

using namespace drawbridge;

class PlainDeltaTest : public QObject
{
    Q_OBJECT

    static void row(const char* name, QByteArray event, const QByteArray& text = "not plain")
    {
        QTest::newRow(name) << event.replace('\'', '"') << text;
    }

    static void addColumns()
    {
        QTest::addColumn<QByteArray>("event");
        QTest::addColumn<QByteArray>("text");
    }

private slots:
    void anthropic_data()
    {
        addColumns();
        const QByteArray head = "{'type':'content_block_delta','index':2,'delta':{'type':'text_delta',";
        row("plain", head + "'text':' Привіт'}}", "2 Привіт");
        row("padded", head + "'text':'a'}    }", "2a");
        row("escapes", head + "'text':'a\\n\\u00e9\\ud83d\\ude00'}}", "2a\né😀");
        row("another field", head + "'text':'a','signature':'s'}}");
        row("a field beside the delta", head + "'text':'a'},'usage':{}}");
        row("no text", head + "'thinking':'a'}}");
        row("a number", head + "'text':1}}");
        row("not UTF-8", head + "'text':'\xff'}}");
        row("cut", head + "'text':'a'}");
        row("another type", "{'type':'error','index':2,'delta':{'text':'a'}}");
    }

    void anthropic()
    {
        QFETCH(QByteArray, event);
        const std::optional<agents::BlockText> delta = agents::plainAnthropicDelta(event);
        QTEST(delta ? QByteArray::number(delta->index) + delta->utf8 : QByteArray("not plain"), "text");
    }

    void openAi_data()
    {
        addColumns();
        const auto chunk = [](const QByteArray& choice, const QByteArray& more = {}) {
            return "{'id':'c','choices':[{'index':0," + choice + "}]" + more + "}";
        };
        row("plain", chunk("'delta':{'content':'a'},'finish_reason':null"), "a");
        row("empty fields", chunk("'delta':{'role':'assistant','content':'a','refusal':null}", ",'usage':null"), "a");
        row("reasoning", chunk("'delta':{'content':'a','reasoning':'r'}"));
        row("a call", chunk("'delta':{'content':'a','tool_calls':[]}"));
        row("parts", chunk("'delta':{'content':[{'text':'a'}]}"));
        row("the last", chunk("'delta':{'content':'a'},'finish_reason':'stop'"));
        row("usage", chunk("'delta':{'content':'a'}", ",'usage':{'total_tokens':1}"));
        row("an error", chunk("'delta':{'content':'a'}", ",'error':'no'"));
        row("two choices", chunk("'delta':{'content':'a'}},{'delta':{'content':'b'}"));
        row("the end", "[DONE]");
    }

    void openAi()
    {
        QFETCH(QByteArray, event);
        QTEST(agents::plainOpenAiDelta(event).value_or("not plain"), "text");
    }
};

DRAWBRIDGE_TEST(PlainDeltaTest)
#include "tst_plaindelta.moc"
