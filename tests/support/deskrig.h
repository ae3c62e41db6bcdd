#pragma once

// A whole server on this thread, with visitors and operators on real sockets. A test that includes this links
// `station`.

#include "lib/base/core/ids.h"
#include "lib/client/operators/operatorclient.h"
#include "lib/runtime/host/tracing.h"
#include "lib/runtime/host/wholeserver.h"
#include "lib/server/store/auditquery.h"
#include "tests/support/peers.h"

namespace drawbridge::testing {

/// "refund" asks to refund an order; any other message asks to save itself as a note.
inline QByteArray deskWorkspace(const QByteArray& extraScenarios, const QByteArray& rest, const QByteArray& extraTools)
{
    return rest +
           "\n"
           "sites: [{key: wk_test, widgets: {default: {agent: shop}}}]\n"
           "session: {agent: shop}\n"
           "tools:\n"
           "  refund_order:\n"
           "    description: Refund an order\n"
           "    result: 'refunded {{args.amount}}'\n"
           "    input_schema: {type: object, required: [amount], properties: {amount: {type: number, maximum: 900},\n"
           "                   notify: {type: boolean}, speed: {enum: [1, 2]}}}\n"
           "  save_note: {description: Save a note, result: saved}\n" +
           extraTools +
           "agents:\n"
           "  shop:\n"
           "    kind: script\n"
           "    scenarios: [" +
           extraScenarios +
           "      {when: ^refund, steps: [{say: 'Let me ask.'}, {call: refund_order,\n"
           "         args: {order: '1042', amount: 49.10, id: 9007199254740993, notify: false}}, {say: "
           "'{{result}}'}]},\n"
           "      {steps: [{call: save_note, args: {text: '{{message}}'}}, {say: '{{result}}'}]}]\n";
}

template <class T>
T must(Result<T> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    return std::move(*result);
}

/// An operator's client, whose clock moves only when it is advanced.
struct Operator {
    Operator() { clock.setRate(0); }

    bool reaches(operators::OperatorClient::State state)
    {
        return waitFor([&] { return client.state() == state; }, "the connection's state");
    }
    bool sees(qsizetype count)
    {
        return waitFor([&] { return client.waiting().size() == count; }, "the number of waiting requests");
    }
    /// Calls one of the client's questions, and waits for the answer.
    template <class T, class... Parameters, class... Arguments>
    Result<T, operators::ErrorFrame> ask(void (operators::OperatorClient::*question)(Parameters...),
                                         const Arguments&... arguments)
    {
        std::optional<Result<T, operators::ErrorFrame>> answer;
        QObject context;
        (client.*question)(arguments..., &context,
                           [&](const Result<T, operators::ErrorFrame>& reply) { answer = reply; });
        waitFor([&] { return answer.has_value(); }, "the answer");
        return answer.value_or(operators::ErrorFrame());
    }
    /// "done", or the refusal's code.
    QString decide(const QString& key, const Decision& decision = {DecisionKind::Approve})
    {
        const auto reply =
            ask<operators::Acknowledgement>(&operators::OperatorClient::decide, operators::Decide{0, key, decision});
        return reply ? QStringLiteral("done") : nameOf(reply.error().code);
    }

    Clock clock;
    transport::DirectDialer dialer;
    operators::OperatorClient client{dialer, clock};
};

class DeskRig
{
public:
    explicit DeskRig(const QByteArray& extraScenarios = {}, const QByteArray& rest = {},
                     const QByteArray& extraTools = {})
        : m_workspace(must(
              workspace::loadWorkspace(writeFile("workspace.yaml", deskWorkspace(extraScenarios, rest, extraTools)))))
    {
        scenarioClock.setRate(0);
        tracing = must(host::Tracing::open(folder, *m_workspace, {}, scenarioClock));
        start();
    }

    /// After the first time, on the same port.
    void start()
    {
        host = must(host::WholeServer::open(must(store::Store::open(folder)), tokens, m_workspace, tracing->tap(),
                                            scenarioClock, realClock));
        url = *host->listen({.port = quint16(url.port(0))});
    }

    QString token(const QString& name, bool isOperator = true, Millis lifetime = std::chrono::days(30)) const
    {
        return tokens.issue({name, isOperator, realClock.utc() + lifetime.count(), realClock.utc()});
    }
    QString tokenInGroups(const QString& name, const QStringList& groups) const
    {
        return tokens.issue({name, true, realClock.utc() + 86'400'000, realClock.utc(), groups});
    }
    operators::Invitation invitation(const QString& token) const { return {url, fingerprint, token}; }
    QUrl socketUrl(const QString& path) const { return {"ws" + url.toString().mid(4) + path}; }

    void signIn(Operator& person, const QString& name = "operator-1") const
    {
        person.client.open(invitation(token(name)));
        person.reaches(operators::OperatorClient::State::Live);
    }

    struct Asked {
        Peer& visitor;
        QString key;
        QString conversation;

        /// What the agent says after the request has ended.
        QString answer() const
        {
            QString text;
            for (const Json& frame : visitor.until("message_stop"))
                text += frame["delta"]["text"].string();
            return text;
        }
    };

    Peer& connectVisitor(const QString& path)
    {
        return *m_visitors.emplace_back(connectTo({.url = socketUrl(path), .fingerprint = fingerprint}));
    }

    /// A new session whose turn waits for a decision.
    Asked ask(const QString& message = "refund", const QString& user = "visitor-7f3a")
    {
        Peer& visitor = connectVisitor("/v2/ws");
        visitor.send(Json::Object{{"type", "auth"}, {"token", token(user, false)}});
        visitor.send(Json::Object{{"type", "chat"}, {"message", message}});
        const Json start = visitor.take("approval_request");
        // So that requests have one order by their times.
        scenarioClock.advance(Millis(10));
        return {visitor, start["content_block"]["approval_key"].string(), start["session_id"].string()};
    }

    /// Requests that no turn waits for, which can be more and larger than visitors could soon bring about.
    void addRequests(qsizetype count, const Json& args)
    {
        engine::Approvals& approvals = host->engine().approvals();
        operators::Request request{.call = {"call", "save_note", args}, .title = "Save a note"};
        for (qsizetype index = 0; index < count; ++index) {
            request.key = randomUuid();
            request.askedAt = scenarioClock.utc() + index;
            request.expiresAt = request.askedAt + 300'000;
            approvals.ask(request,
                          {[](const Json&) { return engine::Ruling{Approval::Operator}; }, [](const AuditRecord&) {}});
        }
        waitFor([&] { return approvals.find(request.key) != nullptr; }, "the requests");
    }

    QList<AuditRecord> audit(const AuditFilter& filter = {}) const
    {
        QList<AuditRecord> records;
        store::scanAudit(host->engine().store().reader(), filter,
                         [&](const AuditRecord& record) { records.append(record); });
        return records;
    }

    QString folder = scratchFolder();
    server::Tokens tokens{"a secret for tests"};
    QByteArray fingerprint;
    Clock scenarioClock;
    Clock realClock;
    std::unique_ptr<host::Tracing> tracing;
    std::unique_ptr<host::WholeServer> host;
    QUrl url;

private:
    workspace::WorkspacePtr m_workspace;
    std::vector<std::unique_ptr<Peer>> m_visitors;
};

} // namespace drawbridge::testing
