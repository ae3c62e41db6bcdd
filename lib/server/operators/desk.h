#pragma once

#include "lib/base/sqlite/sqlite.h"
#include "lib/base/transport/link.h"
#include "lib/model/desk/viewframes.h"
#include "lib/server/endpoints/tokens.h"
#include "lib/server/operators/otherservers.h"
#include "lib/server/operators/recenterasures.h"
#include "lib/server/operators/roster.h"

#include <QPointer>

namespace drawbridge::server {
class Endpoints;
}

namespace drawbridge::operators {

/// The server's side of the operator API. It belongs to the wire thread, and must not outlive what it is given.
class Desk : public QObject
{
    Q_OBJECT
public:
    using Answer = std::function<void(const Result<void, ErrorFrame>&)>;
    /// Who asks for a look-up. Unless `context` is gone by then, `send` gets the frame that answers.
    struct Asker {
        engine::Decider person;
        Addressee addressee;
        QPointer<QObject> context;
        std::function<void(const QByteArray& frame)> send;
    };

    Desk(engine::Engine& engine, server::Endpoints& endpoints, server::Tokens tokens, OtherServers& otherServers);
    ~Desk() override;

    /// Takes a link that was opened on apiPath, and owns it until it ends. It must not pass through the tap.
    void serve(std::unique_ptr<transport::Link> link);

    engine::Engine& engine() const { return m_engine; }
    const server::Tokens& tokens() const { return m_tokens; }
    /// Those that have signed in.
    int connectedDesks() const { return m_roster.size(); }
    Roster& roster() { return m_roster; }

    void carryOut(const Decide& question, const engine::Decider& person, QObject* context, Answer answer);
    void carryOut(const StopTurn& question, const engine::Decider& person, QObject* context, Answer answer);
    void carryOut(const HandOver& question, const engine::Decider& person, QObject* context, Answer answer);
    void carryOut(const WriteToVisitor& question, const engine::Decider& person, QObject* context, Answer answer);
    void carryOut(const MarkSeen& question, const engine::Decider& person, QObject* context, Answer answer);
    /// Soon sends the unseen failures to each operator who does not have them as they are.
    void refreshFailures();
    /// The answer to each is made on another thread, as it would hold up the wire.
    void lookUp(const ReadConversation& question, const Asker& asker);
    void lookUp(const ReadHistory& question, const Asker& asker);
    void lookUp(const SearchWaiting& question, const Asker& asker);
    void lookUp(const ReadReport& question, const Asker& asker);
    void lookUp(const ReadCsv& question, const Asker& asker);
    void lookUp(const ReadView& question, const Asker& asker);
    void lookUp(const ReviewEdit& question, const Asker& asker);
    void lookUp(const ReadHandoverForm& question, const Asker& asker);

private:
    struct HistoryReader;

    void answerOnceKept(QObject* context, Answer answer);
    bool isVisitorConnected(const engine::Conversation& conversation) const;
    /// Each runs `read` on the reader's thread, and gives the asker its frame, or an error with that `id`.
    void readInBackground(HistoryReader& reader, qint64 id, std::function<ServerFrame(Database&)> read,
                          const Asker& asker);
    void answerInBackground(HistoryReader& reader, qint64 id, std::function<QByteArray(Database&)> read,
                            const Asker& asker);
    void refuseAsNotWaiting(qint64 id, const QString& key, const Asker& asker);

    engine::Engine& m_engine;
    server::Endpoints& m_endpoints;
    server::Tokens m_tokens;
    OtherServers& m_otherServers;
    Roster m_roster;
    RecentErasures m_erasures;
    /// While the failures are being read, a further refresh only notes that they must be read again.
    bool m_isReadingFailures = false;
    bool m_failuresAreStale = false;
    std::unique_ptr<HistoryReader> m_history;
    /// For reports and exports, which may take seconds and must not hold up a colleague's search.
    std::unique_ptr<HistoryReader> m_wholeLog;
    QObject m_sockets;
};

} // namespace drawbridge::operators
