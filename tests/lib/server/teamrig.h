#pragma once

// Operators who speak the operator API frame by frame, on a Rig.

#include "tests/lib/server/rig.h"

namespace drawbridge::testing {

/// Any message asks to refund that amount. `tool` has further keys of the tool, and `top` of the workspace.
inline Rig::Parts refundOf(const QByteArray& amount, const QByteArray& tool, const QByteArray& top = {})
{
    return {.scenarios = "{when: ^refund, steps: [{call: refund, args: {order: A-1042, amount: " + amount +
                         "}, on_error: [{say: refused}]}, {say: '{{result}}'}]}",
            .top = top + (top.isEmpty() ? "" : ", ") + "tools: {refund: {title: Refund an order, " +
                   (tool.contains("error:") ? "" : "result: 'refunded {{args.amount}}', ") + tool + "}}"};
}

constexpr auto leadRules = "rules: [{name: lead only, when: {amount: {above: 100}}, group: lead},"
                           " {name: four eyes, when: {amount: {above: 1000}}, approvals: 2}]";

class Staff
{
public:
    Staff(Rig& rig, const QString& name, const QStringList& groups = {}, const QString& query = {})
        : m_peer(rig.connect("/operator/ws" + query))
    {
        const qint64 now = rig.realClock.utc();
        const QString token = rig.tokens.issue({name, true, now + 864'000'000, now, groups});
        m_peer->send(Json::Object{{"type", "auth"}, {"token", token}});
        greeting = m_peer->until("ready");
    }

    /// `fields` is JSON in which ' stands for ". Gives the answer, and leaves what was pushed before it in `pushed`.
    Json ask(const QString& type, const QString& key, const QByteArray& fields = "{}")
    {
        Json frame = json(fields);
        frame.set("type", type);
        frame.set("approval_key", key);
        ++m_lastId;
        frame.set("id", m_lastId);
        m_peer->send(frame);
        pushed.clear();
        while (!QTest::currentTestFailed()) {
            Json next = m_peer->next();
            if (next["id"].toInteger() == m_lastId)
                return next;
            pushed.append(next);
        }
        return {};
    }
    /// "done", or the refusal's code.
    QString act(const QString& type, const QString& key, const QByteArray& fields = "{}")
    {
        const Json answer = ask(type, key, fields);
        return answer["type"].string() == u"error" ? answer["code"].string() : answer["type"].string();
    }
    QString approve(const QString& key) { return act("decide", key, "{'decision':{'type':'approve'}}"); }
    QString edit(const QString& key, int amount)
    {
        return act("decide", key, "{'decision':{'type':'edit','args':{'amount':" + QByteArray::number(amount) + "}}}");
    }
    Json take(const QString& type) { return m_peer->take(type); }
    void leave() { m_peer->link().abort(); }

    /// Up to `ready`.
    QList<Json> greeting;
    QList<Json> pushed;

private:
    std::unique_ptr<Peer> m_peer;
    qint64 m_lastId = 0;
};

inline QStringList approversOf(const ApprovalRequest& request)
{
    QStringList names;
    for (const Agreement& agreement : request.approvedBy)
        names.append(agreement.by);
    return names;
}

} // namespace drawbridge::testing
