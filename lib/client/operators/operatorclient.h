#pragma once

#include "lib/base/core/backoff.h"
#include "lib/base/transport/dialer.h"
#include "lib/protocol/operators/frames.h"
#include "lib/protocol/operators/invitation.h"

#include <QPointer>

namespace drawbridge::operators {

/// One operator's view of a server's queue, kept true across lost connections.
class OperatorClient : public QObject
{
    Q_OBJECT
public:
    enum class State {
        Closed,
        /// Not yet live since open().
        Connecting,
        Live,
        /// What it holds may be out of date, and nothing can be sent. It is trying to connect again.
        Stale,
        /// The server will not take this token, so it has stopped trying, and holds nothing of the server's any more.
        Refused,
    };
    Q_ENUM(State)

    /// Called once from the event loop, unless the call's `context` is destroyed first. A lost connection answers with
    /// ErrorCode::Unavailable, and nothing is ever sent again by itself.
    template <class T>
    using Reply = std::function<void(const Result<T, ErrorFrame>&)>;

    /// `clock` runs in real time. It and `dialer` must outlive the client.
    OperatorClient(transport::Dialer& dialer, Clock& clock, QObject* parent = nullptr);

    /// Forgets the server before, if there was one.
    void open(const Invitation& invitation, const QString& caFile = {});
    void close();

    State state() const { return m_state; }
    /// Whatever shows the server's requests must let go of them.
    bool isSignedOut() const { return m_state == State::Closed || m_state == State::Refused; }
    /// Why it is Stale or Refused.
    const QString& problem() const { return m_problem; }
    const QUrl& server() const { return m_invitation.server; }
    const QString& operatorName() const { return m_name; }
    const std::optional<QList<LocalText>>& savedReasons() const { return m_savedReasons; }
    Millis tokenLeft() const { return m_tokenEnd - m_clock.now(); }
    /// Unix milliseconds as the server counts them, whatever this machine's clock says.
    qint64 serverTime() const { return m_serverEpoch + m_clock.now().count(); }
    Clock& clock() const { return m_clock; }
    const QHash<QString, Request>& waiting() const { return m_waiting; }
    /// This operator's own groups.
    const QStringList& groups() const { return m_groups; }
    /// What this operator may do with a waiting request.
    Powers powersOver(const QString& key) const { return m_powers.value(key); }
    /// The colleagues who have a waiting request open, without this operator.
    QStringList viewersOf(const QString& key) const { return m_viewers.value(key); }
    const Failures& unseenFailures() const { return m_failures; }

    void decide(const Decide& question, QObject* context, Reply<Acknowledgement> reply);
    void stopTurn(const QString& key, QObject* context, Reply<Acknowledgement> reply);
    /// Tells colleagues which request this operator has open, also after a reconnect. An empty key means none.
    void view(const QString& key);
    void handOver(const HandOver& question, QObject* context, Reply<Acknowledgement> reply);
    void writeToVisitor(const QString& key, const QString& text, QObject* context, Reply<Acknowledgement> reply);
    void markSeen(qint64 recordId, QObject* context, Reply<Acknowledgement> reply);
    void readTeam(QObject* context, Reply<Team> reply);
    void readConversation(const QString& conversation, QObject* context, Reply<ConversationReply> reply);
    void readHistory(ReadHistory query, QObject* context, Reply<History> reply);
    void readReport(ReadReport query, QObject* context, Reply<ReportReply> reply);
    void readCsv(ReadCsv query, QObject* context, Reply<CsvReply> reply);

signals:
    void stateChanged(drawbridge::operators::OperatorClient::State state);
    void requestAdded(const drawbridge::operators::Request& request);
    /// Something in the request, or in this operator's powers over it, is not as it was.
    void requestChanged(const drawbridge::operators::Request& request);
    void viewersChanged(const QString& key);
    void unseenFailuresChanged();
    /// There is no record for one that ended while the connection was down.
    void requestEnded(const QString& key, const std::optional<drawbridge::AuditRecord>& record);
    /// A record is new, has a new outcome, or its failure has been seen.
    void recorded(const drawbridge::AuditRecord& record);
    /// See isNamedBy() for the conversations that it concerns.
    void erased(const QString& conversationId);

private:
    using Answer = std::function<void(const ServerFrame&)>;

    template <class Question, class T>
    void ask(Question question, QObject* context, Reply<T> reply);
    void dial();
    void adopt(std::unique_ptr<transport::Link> link);
    void receive(const QByteArray& message);
    void noteWelcome(const Welcome& welcome);
    void noteReady();
    void noteEnded(const AuditRecord& record);
    void noteWaiting(const Request& request, const Powers& powers);
    void noteChanged(const RequestChanged& news);
    void noteUnread(const VisitorWrote& news);
    void noteViewers(const Viewers& news);
    void noteFailures(const Failures& failures);
    void forgetColleaguesWork();
    /// False when it was not waiting.
    bool dropRequest(const QString& key);
    void answer(qint64 id, const ServerFrame& frame);
    void endUnconfirmed();
    void expectNews();
    void setServerTime(qint64 time);
    /// Hangs up, and tries again after a while.
    void lose(const QString& problem);
    void hangUp(State state, const QString& problem);
    void forgetAndHangUp(State state, const QString& problem);

    transport::Dialer& m_dialer;
    Clock& m_clock;
    Invitation m_invitation;
    QString m_caFile;
    State m_state = State::Closed;
    QString m_problem;
    QString m_name;
    std::optional<QList<LocalText>> m_savedReasons;
    Millis m_tokenEnd{0};
    /// The server's time when m_clock stood at zero.
    qint64 m_serverEpoch = 0;
    QStringList m_groups;
    QHash<QString, Request> m_waiting;
    QHash<QString, Powers> m_powers;
    QHash<QString, QStringList> m_viewers;
    QString m_viewedKey;
    Failures m_failures;
    /// Known from before this connection, and not yet sent again on it.
    QSet<QString> m_unconfirmed;
    /// Whom to tell, for each question that has no answer yet.
    std::map<qint64, Answer> m_answers;
    qint64 m_lastId = 0;
    BackOff m_backOff{Millis(250), Millis(4000)};
    /// The context of the dial in progress, and then the parent of its link.
    QObject* m_attempt = nullptr;
    transport::Link* m_link = nullptr;
    /// Waits for the next frame, or for the next attempt.
    Timer m_timer;
};

} // namespace drawbridge::operators
