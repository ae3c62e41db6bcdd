#include "lib/server/tools/mcpcontent.h"
#include "lib/server/tools/mcpserver.h"
#include "lib/server/tools/workspacetoolbox.h"
#include "tests/support/peers.h"

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

namespace {

/// An MCP server over Streamable HTTP that holds its client to the protocol, and a toolbox that uses it.
class RemoteRig
{
public:
    /// `manner` has "modern" or "legacy", and may have "stream" for answers as events and "deaf" for no notifications.
    explicit RemoteRig(QString manner) : m_manner(std::move(manner))
    {
        qputenv("MCP_TEST_KEY", "canary");
        api.onRequest = [this](transport::HttpExchange& exchange) { serve(exchange); };
        m_workspace.mcpServers["s"] = {.url = api.httpUrl("/mcp").toString(),
                                       .headers = {{"Authorization", "Bearer ${MCP_TEST_KEY}"}}};
        toolbox.runServers(m_workspace.mcpServers, "/");
    }

    QList<engine::Tool> tools()
    {
        std::optional<QList<engine::Tool>> found;
        QObject context;
        toolbox.find(m_workspace, {"s__*"}, &context, [&](const QList<engine::Tool>& given) { found = given; });
        waitFor([&] { return found.has_value(); }, "the tools");
        return found.value_or(QList<engine::Tool>());
    }

    void start(const char* args = "{}")
    {
        result.reset();
        const engine::CallContext context{"call-1", Customer{.id = {"shop", "c-7"}}, {"lead-1"}, &m_owner};
        tools().at(0).run(json(args), context, [this](const engine::ToolResult& given) { result = given; });
    }

    engine::ToolResult call(const char* args = "{}")
    {
        start(args);
        waitFor([this] { return result.has_value(); }, "the result");
        return result.value_or(engine::ToolResult());
    }

    void change(const QString& manner) { m_manner = manner; }

    MockServer api;
    Clock clock;
    tools::WorkspaceToolbox toolbox{clock, clock};
    std::optional<engine::ToolResult> result;

    QStringList toolNames{"echo"};
    /// Goes with each page of them, beside `tools`.
    Json ofEachPage;
    int listingsToFail = 0;
    QByteArray session;
    int statusOfAnUnknownSession = 404;
    QList<transport::HttpRequest> calls;
    /// Takes the place of the usual answer to a call.
    std::function<void(transport::HttpExchange&)> onCall;
    std::function<void(transport::HttpExchange&)> onResume;
    transport::HttpExchange* notifications = nullptr;
    QStringList methods;

private:
    void serve(transport::HttpExchange& exchange)
    {
        const transport::HttpRequest& request = exchange.request();
        const auto header = [&](const char* name) { return transport::header(request.headers, name).value_or(""); };
        const Json message = request.body.isEmpty() ? Json() : *Json::parse(request.body);
        const QString method = request.method == "POST" ? message["method"].string() : request.method;
        methods.append(method);
        if (method == "tools/call")
            calls.append(request);
        if (header("Authorization") != "Bearer canary" || !header("Accept").contains("text/event-stream"))
            return exchange.respond(401);
        if (m_manner.contains("redirect") && request.target == "/mcp")
            return exchange.respond(307, {{"Location", "/mcp/"}});
        if (m_manner.contains("modern")) {
            if (header("MCP-Protocol-Version") != "2026-07-28" || header("Mcp-Method") != method.toUtf8())
                return exchange.respond(400, {}, "Unsupported protocol version");
        } else if (method == "initialize") {
            session = "session-" + QByteArray::number(methods.size());
            m_isInitialized = false;
            return reply(exchange, message, json("{'protocolVersion':'2025-06-18'}"));
        } else if (session.isEmpty() || header("Mcp-Session-Id") != session) {
            return exchange.respond(header("Mcp-Session-Id").isEmpty() ? 400 : statusOfAnUnknownSession, {},
                                    "no session");
        } else if (method == "notifications/initialized") {
            m_isInitialized = true;
        } else if (!m_isInitialized || header("MCP-Protocol-Version") != "2025-06-18") {
            return exchange.respond(400);
        }
        if (!header("Last-Event-ID").isEmpty())
            return onResume(exchange);
        answer(exchange, method, message);
    }

    void answer(transport::HttpExchange& exchange, const QString& method, const Json& message)
    {
        if (method == "GET" || method == "subscriptions/listen") {
            if (m_manner.contains("deaf"))
                return exchange.respond(405);
            exchange.begin(200, {{"Content-Type", "text/event-stream"}});
            notifications = &exchange;
        } else if (method == "server/discover") {
            reply(exchange, message, json("{'supportedVersions':['2026-07-28']}"));
        } else if (method == "tools/list" && listingsToFail-- > 0) {
            exchange.respond(503);
        } else if (method == "tools/list") {
            const Json schema = json("{'properties':{'area':{'type':'string','x-mcp-header':'Area'}}}");
            Json::Array listed;
            for (const QString& name : std::as_const(toolNames))
                listed.append(Json(Json::Object{{"name", name}, {"inputSchema", schema}}));
            reply(exchange, message, ofEachPage.members() + Json::Object{Json::Member{"tools", listed}});
        } else if (method == "tools/call" && onCall) {
            onCall(exchange);
        } else if (!message["id"].isNull()) {
            reply(exchange, message, json("{'content':[{'type':'text','text':'ran with canary'}]}"));
        } else {
            exchange.respond(202);
        }
    }

    void reply(transport::HttpExchange& exchange, const Json& request, const Json& given) const
    {
        const QByteArray body =
            Json(Json::Object{{"jsonrpc", "2.0"}, {"id", request["id"]}, {"result", given}}).compact();
        const bool streams = m_manner.contains("stream");
        transport::Headers headers{{"Content-Type", streams ? "text/event-stream" : "application/json"}};
        if (!session.isEmpty())
            headers.emplaceBack("Mcp-Session-Id", session);
        exchange.respond(200, headers, streams ? QByteArray("id: 1\ndata:\n\ndata: " + body + "\n\n") : body);
    }

    QString m_manner;
    workspace::Workspace m_workspace;
    QObject m_owner;
    bool m_isInitialized = false;
};

void addManners(const QStringList& manners)
{
    QTest::addColumn<QString>("manner");
    for (const QString& manner : manners)
        QTest::newRow(qPrintable(manner)) << manner;
}

} // namespace

class RemoteMcpTest : public QObject
{
    Q_OBJECT
private slots:
    void aCallSaysWhoAsksAndWhoAgreed_data()
    {
        addManners({"modern", "modern stream", "legacy", "legacy stream", "legacy redirect"});
    }
    void aCallSaysWhoAsksAndWhoAgreed()
    {
        QFETCH(QString, manner);
        RemoteRig remote(manner);
        QCOMPARE(remote.call().content, "ran with ${MCP_TEST_KEY}");
        const Json meta = (*Json::parse(remote.calls.at(0).body))["params"]["_meta"];
        QCOMPARE(meta["drawbridge/customer"], json("{'iss':'shop','sub':'c-7'}"));
        QCOMPARE(meta["drawbridge/approvers"], json("['lead-1']"));
    }

    void aModernCallIsRepeatedInItsHeaders()
    {
        RemoteRig remote("modern");
        remote.call("{'area':'Київ'}");
        const transport::Headers& headers = remote.calls.at(0).headers;
        QCOMPARE(transport::header(headers, "Mcp-Name").value_or(""), "echo");
        QCOMPARE(transport::header(headers, "Mcp-Param-Area").value_or(""), "=?base64?0JrQuNGX0LI=?=");
    }

    void anExpiredSessionCostsNoCall_data()
    {
        QTest::addColumn<int>("status");
        QTest::newRow("404") << 404;
        QTest::newRow("400") << 400;
        QTest::newRow("401") << 401;
        QTest::newRow("410") << 410;
    }
    void anExpiredSessionCostsNoCall()
    {
        QFETCH(int, status);
        RemoteRig remote("legacy");
        remote.statusOfAnUnknownSession = status;
        QVERIFY(remote.call().ok);
        remote.session.clear();
        QVERIFY(remote.call().ok);
        QCOMPARE(remote.calls.size(), 2);
        QCOMPARE(remote.methods.count("initialize"), 2);
    }

    void aCallIsNeverSentTwice_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<bool>("isUnknown");
        QTest::newRow("a hang-up") << 0 << true;
        QTest::newRow("no result") << 200 << true;
        QTest::newRow("a gateway") << 502 << true;
        QTest::newRow("a key refused") << 401 << false;
        QTest::newRow("the session gone") << 404 << false;
        QTest::newRow("a redirect") << 307 << false;
    }
    void aCallIsNeverSentTwice()
    {
        QFETCH(int, status);
        QFETCH(bool, isUnknown);
        RemoteRig remote("legacy");
        remote.onCall = [&](transport::HttpExchange& exchange) {
            if (status == 0)
                exchange.cut();
            else
                exchange.respond(status, {{"Location", "/mcp/"}}, "about canary");
        };
        const engine::ToolResult result = remote.call();
        QVERIFY(!result.ok && !result.content.contains("canary"));
        QCOMPARE(result.outcomeUnknown, isUnknown);
        remote.onCall = nullptr;
        QVERIFY(remote.call().ok);
        QCOMPARE(remote.calls.size(), 2);
    }

    void aStreamThatEndsEarlyIsTakenUpAgain()
    {
        RemoteRig remote("legacy");
        const transport::Headers stream{{"Content-Type", "text/event-stream"}};
        remote.onCall = [&](auto& exchange) { exchange.respond(200, stream, "id: e1\ndata:\n\n"); };
        remote.onResume = [&](auto& exchange) {
            const QByteArray id = (*Json::parse(remote.calls.at(0).body))["id"].compact();
            exchange.respond(200, stream,
                             QByteArray("data: {\"id\":" + id + ",\"result\":{\"structuredContent\":7}}\n\n"));
        };
        QCOMPARE(remote.call().content, "7");
        QCOMPARE(remote.calls.size(), 1);
    }

    void structuredContentIsGivenOnce_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a summary") << "One order"
                                   << "One order\n{\"id\":\"K-1\"}";
        QTest::newRow("a summary in JSON") << "{\"found\":1}"
                                           << "{\"found\":1}\n{\"id\":\"K-1\"}";
        QTest::newRow("repeated") << "{ \"id\": \"K-1\" }"
                                  << "{ \"id\": \"K-1\" }";
        QTest::newRow("wrapped") << "K-1"
                                 << "K-1";
    }
    void structuredContentIsGivenOnce()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        Json result = json("{'structuredContent':{'id':'K-1'}}");
        result.set("content", Json::Array(1, Json(Json::Object{{"type", "text"}, {"text", text}})));
        QCOMPARE(tools::resultOfMcpCall(result).content, expected);
    }

    void aTimeOutCancelsTheCall_data() { addManners({"modern", "legacy"}); }
    void aTimeOutCancelsTheCall()
    {
        QFETCH(QString, manner);
        RemoteRig remote(manner);
        remote.onCall = [](auto&) {};
        remote.start();
        waitFor([&] { return !remote.calls.isEmpty(); }, "the call");
        remote.clock.advance(60s);
        QVERIFY(remote.result && remote.result->outcomeUnknown);
        remote.onCall = nullptr;
        QVERIFY(remote.call().ok);
        QCOMPARE(remote.methods.contains("notifications/cancelled"), manner == "legacy");
    }

    void theListRefreshes_data() { addManners({"modern", "legacy", "modern deaf", "legacy deaf"}); }
    void theListRefreshes()
    {
        QFETCH(QString, manner);
        RemoteRig remote(manner);
        QCOMPARE(remote.tools().size(), 1);
        remote.toolNames.append("new");
        if (manner.contains("deaf")) {
            remote.clock.advance(tools::McpServer::remoteListLifetime);
        } else {
            waitFor([&] { return remote.notifications != nullptr; }, "the subscription");
            remote.notifications->write("data: {\"method\":\"notifications/tools/list_changed\"}\n\n");
        }
        waitFor([&] { return remote.methods.count("tools/list") == 2; }, "the second listing");
        QCOMPARE(remote.tools().size(), 2);
    }

    void aSilentServerHoldsNoTurnForLong()
    {
        RemoteRig remote("legacy");
        remote.api.onRequest = [&](auto&) { remote.clock.advance(tools::McpServer::longestRemoteWait); };
        QVERIFY(remote.tools().isEmpty());
        // From here on the clock stands still, so a second wait would never end.
        remote.api.onRequest = [](auto&) {};
        QVERIFY(remote.tools().isEmpty());
    }

    void aServerThatChangesItsEraIsGreetedAgain_data() { addManners({"legacy deaf", "modern deaf"}); }
    void aServerThatChangesItsEraIsGreetedAgain()
    {
        QFETCH(QString, manner);
        RemoteRig remote(manner);
        QVERIFY(remote.call().ok);
        remote.change(manner.contains("legacy") ? "modern" : "legacy");
        const engine::ToolResult refused = remote.call();
        QVERIFY(!refused.ok && !refused.outcomeUnknown);
        QVERIFY(remote.call().ok);
    }

    void aPageThatRepeatsItselfEndsTheList()
    {
        RemoteRig remote("legacy");
        remote.ofEachPage = json("{'nextCursor':''}");
        QCOMPARE(remote.tools().size(), 1);
        QCOMPARE(remote.methods.count("tools/list"), 2);
    }

    void aListHoldsAsLongAsItSays()
    {
        RemoteRig remote("modern deaf");
        remote.ofEachPage = json("{'ttlMs':5000}");
        remote.tools();
        remote.toolNames.append("new");
        QCOMPARE(remote.tools().size(), 1);
        remote.clock.advance(5s);
        QCOMPARE(remote.tools().size(), 2);
    }

    void aFailedListingIsMadeUpFor()
    {
        RemoteRig remote("legacy deaf");
        remote.tools();
        remote.toolNames.append("new");
        remote.listingsToFail = 1;
        remote.clock.advance(tools::McpServer::remoteListLifetime);
        QCOMPARE(remote.tools().size(), 1);
        remote.clock.advance(2s);
        QCOMPARE(remote.tools().size(), 2);
    }

    void aListingThatHangsHoldsOneTurnOnly()
    {
        RemoteRig remote("legacy deaf");
        remote.tools();
        remote.api.onRequest = [&](auto&) { remote.clock.advance(tools::McpHandshake::startUpTime); };
        remote.clock.advance(tools::McpServer::remoteListLifetime);
        QCOMPARE(remote.tools().size(), 1);
        remote.api.onRequest = [](auto&) {};
        remote.clock.advance(2s);
        QCOMPARE(remote.tools().size(), 1);
    }

    void aRateLimitEndsNoSession()
    {
        RemoteRig remote("legacy deaf");
        remote.onCall = [](auto& exchange) { exchange.respond(429, {}, "Too many calls in this session"); };
        QVERIFY(remote.call().content.contains("Too many calls"));
        remote.call();
        QCOMPARE(remote.methods.count("initialize"), 1);
    }

    void aServerThatHasStartedAgainIsListedAgain()
    {
        RemoteRig remote("legacy");
        remote.tools();
        waitFor([&] { return remote.notifications != nullptr; }, "the subscription");
        remote.toolNames.append("new");
        remote.session.clear();
        remote.notifications->end();
        remote.clock.setRate(20);
        waitFor([&] { return remote.methods.count("tools/list") == 2; }, "the second listing");
        QCOMPARE(remote.tools().size(), 2);
    }

    void theSessionIsEndedWithItsEntry()
    {
        RemoteRig remote("legacy");
        remote.tools();
        remote.toolbox.runServers({}, "/");
        QVERIFY(waitFor([&] { return remote.methods.contains("DELETE"); }, "the end of the session"));
    }
};

DRAWBRIDGE_TEST(RemoteMcpTest)
#include "tst_remotemcp.moc"
