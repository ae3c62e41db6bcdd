#pragma once

#include "lib/runtime/host/tracing.h"
#include "lib/runtime/host/wholeserver.h"
#include "lib/server/store/records.h"
#include "tests/support/peers.h"

#include <QNetworkAccessManager>

namespace drawbridge::testing {

/// A whole server on the test's own thread, with clocks that move only when they are advanced.
class Rig
{
public:
    struct Answer {
        int status = 0;
        QByteArray body;
        QByteArray allowedOrigin;

        Json json() const { return *Json::parse(body); }
        /// The frames of an event stream.
        QList<Json> events() const;
    };

    /// The site "k" and the agent "default", which echoes what no scenario matches. Each part is YAML in flow style.
    struct Parts {
        QByteArray scenarios;
        /// Further keys of the workspace, the site and the agent.
        QByteArray top;
        QByteArray site = "widgets: {default: {agent: default, submit_policy: auto}}";
        QByteArray agent;
    };

    Rig();
    explicit Rig(const Parts& parts);
    /// A whole workspace file.
    explicit Rig(const QByteArray& yaml);

    /// Goes on from what is on disk at this instant, as after a kill.
    void crash();
    /// The same, but the workspace was changed while the server was down.
    void crash(const Parts& parts);
    /// As when the workspace file is saved.
    void reload(const Parts& parts);
    engine::Engine& engine() { return m_host->engine(); }
    host::WholeServer& host() { return *m_host; }
    tap::Tap& tap() { return m_tracing->tap(); }
    /// Waits until the server has read that many frames in all.
    void awaitFrames(int count);
    /// Until it is called with false, every commit fails.
    void setDiskFull(bool full);
    /// Waits for all that is queued to be committed.
    void settle();
    QList<AuditRecord> audit();
    /// "verdict by outcome" for each audit record.
    QStringList verdicts();
    ApprovalRequest nextRequest();
    /// Gives the refusal's code, or "ok".
    QString decide(const QString& key, const char* decision, const QString& operatorName = "operator-1");

    QString token(const QString& user = "user-1", Millis lifetime = std::chrono::hours(48));
    std::unique_ptr<Peer> connect(const QString& path, const std::optional<QString>& origin = {});
    std::unique_ptr<Peer> widget() { return connect("/ws"); }
    /// Past auth_ok.
    std::unique_ptr<Peer> user(const QString& name = "user-1");
    /// With user-1's token unless `headers` is given.
    Answer http(const QByteArray& method, const QString& path, const Json& body = {},
                const transport::Headers& headers = {});

    Json history(const QString& sessionId) { return http("GET", "/v2/sessions/" + sessionId + "/history").json(); }

    Clock scenarioClock;
    Clock realClock;
    const server::Tokens tokens{"a secret for tests"};

private:
    void start();

    workspace::WorkspacePtr m_workspace;
    QString m_folder = scratchFolder();
    std::shared_ptr<std::atomic<bool>> m_diskFull = std::make_shared<std::atomic<bool>>();
    int m_framesRead = 0;
    std::unique_ptr<host::Tracing> m_tracing;
    std::unique_ptr<host::WholeServer> m_host;
    QUrl m_url;
    QNetworkAccessManager m_network;
};

/// `fields` is JSON in which ' stands for ".
Json message(const QString& text, const char* fields = "{}");
Json chat(const QString& text, const QString& sessionId = {});
/// A session frame about one session.
Json about(const QString& sessionId, const char* fields);
/// The frames of the next answer on /ws.
QList<Json> answer(Peer& widget);
/// Sends a message and gives its answer's text, or its error's code, or its last frame's type.
QString ask(Peer& widget, const QString& text, const char* fields = "{}");
QString outcomeOf(const Json& last);
/// With repeats run together.
QString typesOf(const QList<Json>& frames);
/// Checks the grammar of a session's turns, and gives each block as "type:content" and each ending as "=reason".
QStringList blocksOf(const QList<Json>& frames);

} // namespace drawbridge::testing
