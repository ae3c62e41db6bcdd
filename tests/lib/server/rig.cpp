#include "tests/lib/server/rig.h"

#include "lib/base/transport/sse.h"
#include "lib/server/endpoints/sessionrefusal.h"
#include "lib/server/store/queries.h"

#include <QNetworkReply>

namespace drawbridge::testing {
namespace {

template <class T, class E>
T orFatal(Result<T, E> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    return std::move(*result);
}

QByteArray withComma(const QByteArray& keys)
{
    return keys.isEmpty() ? keys : keys + ", ";
}

QByteArray yamlOf(const Rig::Parts& parts)
{
    return "{" + withComma(parts.top) + "sites: [{" + withComma(parts.site) + "key: k}], agents: {default: {" +
           withComma(parts.agent) + "scenarios: [" + withComma(parts.scenarios) +
           "{steps: [{say: 'echo {{message}}'}]}]}}}";
}

workspace::WorkspacePtr workspaceFrom(const QByteArray& yaml)
{
    return orFatal(workspace::loadWorkspace(writeFile("workspace.yaml", yaml)));
}

} // namespace

Rig::Rig() : Rig(Parts()) {}

Rig::Rig(const Parts& parts) : Rig(yamlOf(parts)) {}

Rig::Rig(const QByteArray& yaml) : m_workspace(workspaceFrom(yaml))
{
    scenarioClock.setRate(0);
    realClock.setRate(0);
    m_tracing = orFatal(host::Tracing::open(scratchFolder(), *m_workspace, {}, scenarioClock));
    m_tracing->tap().observe(&m_network, [this](const trace::Entry& entry, const trace::Opening&) {
        m_framesRead += entry.isFrame() && entry.from == trace::Side::Client;
    });
    start();
}

void Rig::awaitFrames(int count)
{
    waitFor([&] { return m_framesRead >= count; }, "the client's frames");
}

void Rig::start()
{
    m_host = orFatal(host::WholeServer::open(orFatal(store::Store::open(m_folder)), tokens, m_workspace,
                                             m_tracing->tap(), scenarioClock, realClock));
    m_host->toolbox().runServers(m_workspace->mcpServers, m_workspace->resolve("."));
    m_url = orFatal(m_host->listen({.port = 0}));
}

void Rig::crash()
{
    const QString before = std::exchange(m_folder, scratchFolder());
    orFatal(store::Store::openBeside(before, Database::Access::Read))
        ->run("VACUUM INTO ?", store::Store::pathIn(m_folder));
    m_host.reset();
    start();
}

void Rig::crash(const Parts& parts)
{
    m_workspace = workspaceFrom(yamlOf(parts));
    crash();
}

void Rig::reload(const Parts& parts)
{
    m_workspace = workspaceFrom(yamlOf(parts));
    engine().setWorkspace(m_workspace);
}

void Rig::setDiskFull(bool full)
{
    *m_diskFull = full;
    engine().store().write([full = m_diskFull](Database&) {
        if (*full)
            throw SqlError{"database or disk is full"};
    });
    if (!full)
        settle();
}

void Rig::settle()
{
    const auto kept = std::make_shared<bool>();
    engine().store().whenKept([kept] { *kept = true; });
    waitFor([&] { return *kept; }, "the commit");
}

QList<AuditRecord> Rig::audit()
{
    settle();
    QList<AuditRecord> records;
    for (Rows row = engine().store().reader().query("SELECT record FROM audit ORDER BY id"); row.next();)
        records.append(store::auditRecordFrom(row.bytes(0)));
    return records;
}

QStringList Rig::verdicts()
{
    QStringList lines;
    for (const AuditRecord& record : audit())
        lines.append(
            QStringList{nameOf(record.verdict), record.decidedBy, nameOf(record.outcome)}.join(' ').simplified());
    return lines;
}

ApprovalRequest Rig::nextRequest()
{
    waitFor([this] { return !engine().approvals().pending().isEmpty(); }, "a request");
    return engine().approvals().pending().value(0);
}

QString Rig::decide(const QString& key, const char* decision, const QString& operatorName)
{
    QString outcome;
    QObject context;
    engine().approvals().decide(key, *decode<Decision>(json(decision)), {operatorName, true}, &context,
                                [&](const Result<void, engine::Refusal>& decided) {
                                    outcome =
                                        decided ? "ok" : nameOf(server::SessionRefusal::from(decided.error()).code);
                                });
    waitFor([&] { return !outcome.isEmpty(); }, "the decision's answer");
    return outcome;
}

QString Rig::token(const QString& user, Millis lifetime)
{
    return tokens.issue({user, false, realClock.utc() + lifetime.count()});
}

std::unique_ptr<Peer> Rig::connect(const QString& path, const std::optional<QString>& origin)
{
    return connectTo({QUrl("ws" + m_url.toString().mid(4) + path), origin});
}

std::unique_ptr<Peer> Rig::user(const QString& name)
{
    std::unique_ptr<Peer> peer = connect("/v2/ws");
    peer->send(Json::Object{{"type", "auth"}, {"token", token(name)}});
    peer->take("auth_ok");
    return peer;
}

Rig::Answer Rig::http(const QByteArray& method, const QString& path, const Json& body,
                      const transport::Headers& headers)
{
    QNetworkRequest request(m_url.toString() + path);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    for (const auto& [name, value] :
         headers.isEmpty() ? transport::Headers{{"Authorization", "Bearer " + token().toUtf8()}} : headers)
        request.setRawHeader(name, value);
    const std::unique_ptr<QNetworkReply> reply(
        m_network.sendCustomRequest(request, method, body.isNull() ? QByteArray() : body.compact()));
    waitFor([&] { return reply->isFinished(); }, "the HTTP answer");
    return {reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(), reply->readAll(),
            reply->rawHeader("Access-Control-Allow-Origin")};
}

QList<Json> Rig::Answer::events() const
{
    QList<Json> frames;
    for (const transport::SseEvent& event : orFatal(transport::SseReader().feed(body))) {
        const Json& frame = frames.emplaceBack(*Json::parse(event.data));
        // A record with no id of its own has the one before it.
        const bool idFits = frame["event_id"].isNull() || frame["event_id"].string() == event.id;
        QTest::qVerify(frame["type"].string() == event.type && idFits, "type and id", "", __FILE__, __LINE__);
    }
    return frames;
}

Json message(const QString& text, const char* fields)
{
    return Json::Object{{"widget_key", "k"}, {"message", text}} + json(fields).members();
}

Json chat(const QString& text, const QString& sessionId)
{
    return Json::Object{{"type", "chat"}, {"message", text}, {"session_id", sessionId.isEmpty() ? Json() : sessionId}};
}

Json about(const QString& sessionId, const char* fields)
{
    Json frame = json(fields);
    frame.set("session_id", sessionId);
    return frame;
}

QList<Json> answer(Peer& widget)
{
    static const QStringList last{"done", "error", "limit_reached", "proactive_teaser", "proactive_none"};
    QList<Json> frames;
    while (!last.contains(frames.emplaceBack(widget.next())["type"].string()) && !QTest::currentTestFailed()) {
    }
    return frames;
}

QString outcomeOf(const Json& last)
{
    return last[last.find("answer") ? "answer" : last.find("code") ? "code" : "type"].string();
}

QString ask(Peer& widget, const QString& text, const char* fields)
{
    widget.send(message(text, fields));
    return outcomeOf(answer(widget).last());
}

QString typesOf(const QList<Json>& frames)
{
    QStringList types;
    for (const Json& frame : frames) {
        if (!types.endsWith(frame["type"].string()))
            types.append(frame["type"].string());
    }
    return types.join(' ');
}

QStringList blocksOf(const QList<Json>& frames)
{
    static const QMap<QString, QStringList> mayFollow{
        {"message_start", {"message_stop"}},
        {"content_block_start", {"message_start", "content_block_stop"}},
        {"content_block_delta", {"content_block_start", "content_block_delta"}},
        {"content_block_stop", {"content_block_start", "content_block_delta"}},
        {"message_delta", {"message_start", "content_block_stop"}},
        {"message_stop", {"message_delta"}}};
    QStringList blocks;
    Json previous = json("{'type':'message_stop'}");
    qint64 index = -1;
    for (const Json& frame : frames) {
        const QString& type = frame["type"].string();
        if (!frame.find("event_id"))
            continue;
        index = type == "message_start" ? -1 : type == "content_block_start" ? index + 1 : index;
        if (!mayFollow[type].contains(previous["type"].string()) ||
            frame["event_id"].string() <= previous["event_id"].string() ||
            frame["index"].toInteger().value_or(index) != index)
            blocks.append("OUT OF PLACE " + frame.text());
        if (type == "content_block_start")
            blocks.append(frame["content_block"]["type"].string() + ':');
        if (type == "message_delta")
            blocks.append('=' + frame["delta"]["stop_reason"].string());
        for (const char* key : {"text", "thinking", "partial_json", "content", "code", "status"})
            if (type == "content_block_delta")
                blocks.last() += frame["delta"][key].string();
        previous = frame;
    }
    return blocks;
}

} // namespace drawbridge::testing
