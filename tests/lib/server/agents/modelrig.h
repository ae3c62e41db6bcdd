#pragma once

#include "tests/lib/server/rig.h"

namespace drawbridge::testing::models {

/// Events are JSON in which ' stands for ", and ` for a quote inside a string.
inline QByteArray stream(const QByteArrayList& events)
{
    QByteArray out;
    for (QByteArray event : events)
        out += (event.startsWith("error:") ? "" : "data: ") + event.replace('\'', '"').replace('`', "\\\"") + "\n\n";
    return out;
}

inline QByteArray claude(const QByteArrayList& blocks, const QByteArray& stopReason)
{
    QByteArrayList events{"{'type':'message_start'}", "{'type':'from_the_future'}"};
    int index = -1;
    for (const QByteArray& part : blocks) {
        const bool delta = part.contains("_delta'");
        index += delta ? 0 : 1;
        events.append(
            "{'index':" + QByteArray::number(index) +
            (delta ? ",'type':'content_block_delta','delta':" : ",'type':'content_block_start','content_block':") +
            part + "}");
    }
    if (!stopReason.isEmpty())
        events += {"{'type':'message_delta','delta':{'stop_reason':'" + stopReason + "'}}", "{'type':'message_stop'}"};
    return stream(events);
}

inline QByteArray claudeSays(const QByteArray& text, const QByteArray& stopReason = "end_turn")
{
    return claude({"{'type':'text','text':''}", "{'type':'text_delta','text':'" + text + "'}"}, stopReason);
}

inline QByteArray chunk(const QByteArray& delta, const QByteArray& finish = "null")
{
    return "{'choices':[{'delta':" + delta + ",'finish_reason':" + finish + "}]}";
}

inline QByteArray says(const QByteArray& kind, const QByteArray& text)
{
    return kind == "openai" ? stream({chunk("{'content':'" + text + "'}"), "[DONE]"}) : claudeSays(text);
}

/// Says the text, and then calls the tool `asks` with n = 480.
inline QByteArray saysAndCalls(const QByteArray& kind, const QByteArray& text)
{
    if (kind == "openai")
        return stream({chunk("{'content':'" + text + "'}"),
                       chunk("{'tool_calls':[{'id':'1','function':{'name':'asks','arguments':'{`n`:480}'}}]}"),
                       "[DONE]"});
    return claude(
        {"{'type':'text','text':'" + text + "'}", "{'type':'tool_use','id':'1','name':'asks','input':{'n':480}}"},
        "tool_use");
}

inline void addBothApis()
{
    QTest::addColumn<QByteArray>("kind");
    QTest::newRow("openai") << QByteArray("openai");
    QTest::newRow("anthropic") << QByteArray("anthropic");
}

/// A model API that gives its answers in turn, repeating the last, and a server whose agent uses it.
class ModelRig
{
public:
    /// An answer is a stream, a status with or without a body after it, or nothing at all. `keys` go to the agent.
    ModelRig(const QByteArray& kind, const QByteArrayList& answers, const QByteArray& keys = {},
             const QString& base = {}, const transport::ListenOptions& options = {})
        : api(options),
          rig("{sites: [{key: k, widgets: {default: {agent: default}}}], tools: {a.b: {approval: auto, result: 'got "
              "{{args.n}}'}, asks: {}, hidden: {approval: auto}},"
              "agents: {default: {kind: " +
              kind + ", model: m, reasoning: true, tools: [a.b, asks], api_key_env: TEST_MODEL_KEY, base_url: '" +
              api.httpUrl(base).toEncoded() + "', " + keys + "}}}")
    {
        qputenv("TEST_MODEL_KEY", "key-canary");
        api.onRequest = [this, answers](transport::HttpExchange& exchange) {
            requests.append(*Json::parse(exchange.request().body));
            const QByteArray answer =
                refuses && refuses(requests.last()) ? refusal : answers.value(m_answered++, answers.last());
            target = exchange.request().target;
            const QByteArray body =
                answer.size() > 3 ? answer.mid(4).replace('\'', '"') : "{\"error\":{\"message\":\"about key-canary\"}}";
            if (const int status = answer.left(3).toInt(); status != 0)
                exchange.respond(status, {{"retry-after", "0"}}, body);
            else if (!answer.isEmpty())
                exchange.respond(200, {}, answer);
        };
    }

    MockServer api;
    Rig rig;
    QList<Json> requests;
    QByteArray target;
    /// A request that this holds for gets `refusal`, and uses up none of the answers.
    std::function<bool(const Json&)> refuses;
    QByteArray refusal;

private:
    qsizetype m_answered = 0;
};

/// One session with a model, a turn at a time.
class ModelSession
{
public:
    explicit ModelSession(ModelRig& model) : m_user(model.rig.user()) {}

    /// Gives the turn's last block.
    QString say(const QString& text, const QStringList& fileUrls = {})
    {
        Json frame = chat(text, m_id);
        if (!fileUrls.isEmpty())
            frame.set("content_urls", Json::Array(fileUrls.begin(), fileUrls.end()));
        m_user->send(frame);
        const QList<Json> frames = m_user->until("message_stop");
        m_id = frames.last()["session_id"].string();
        blocks = blocksOf(frames);
        return blocks.value(blocks.size() - 2);
    }

    QByteArray everythingHeard() const { return m_user->messages().join(); }

    QStringList blocks;

private:
    std::unique_ptr<Peer> m_user;
    QString m_id;
};

/// Calls the tool `a.b`, which needs no approval, with the id "1".
inline QByteArray callsAtOnce(const QByteArray& kind)
{
    return saysAndCalls(kind, "").replace("asks", "a_b_2e7336");
}

} // namespace drawbridge::testing::models
