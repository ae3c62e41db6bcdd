#pragma once

#include "lib/base/core/clock.h"
#include "lib/base/core/postedcall.h"
#include "lib/server/operators/desk.h"

#include <deque>

namespace drawbridge::operators {

/// One connection to the operator API. It deletes itself when its link closes.
class OperatorSocket : public QObject
{
    Q_OBJECT
public:
    /// A reader that has more than this waiting for it is cut off.
    static constexpr qsizetype maxOutboxBytes = 48 << 20;
    /// While this many look-ups wait for their answers, the connection is not read.
    static constexpr size_t maxLookUps = 32;

    OperatorSocket(Desk& desk, std::unique_ptr<transport::Link> link, QObject* parent);
    ~OperatorSocket() override;

    /// It must have signed in.
    engine::Decider decider() const { return {m_claims->subject, true, m_claims->groups}; }
    Addressee addressee() const { return {m_claims->subject, m_viewsLanguage}; }
    bool takesViews() const { return !m_viewsLanguage.isEmpty(); }
    /// An empty frame is not sent.
    void send(const QByteArray& frame);
    /// Sends a `failures` frame, unless it is the one that this operator has.
    void showFailures(const QByteArray& frame);

private:
    using LookUp = std::variant<ReadConversation, ReadHistory, SearchWaiting, ReadReport, ReadCsv, ReadView, ReviewEdit,
                                ReadHandoverForm>;

    void receive(const QByteArray& message);
    void signIn(const QString& token);
    void answer(const ViewRequest& question);
    void answer(const ReadTeam& question);
    void answer(const LookUp& question);
    /// For the frames that change something.
    void answer(const auto& question) requires(!std::constructible_from<LookUp, decltype(question)>)
    {
        m_desk.carryOut(question, decider(), this, std::bind_front(&OperatorSocket::conclude, this, question.id));
    }
    void lookUpNext();
    void conclude(qint64 id, const Result<void, ErrorFrame>& outcome);

    /// Closes the connection, and gives false, unless the token is good now.
    bool checkToken();
    void dismiss(ErrorCode code, const QString& message);
    void tick();
    void flush();
    void listSomeRows();
    bool hasUnsent() const { return !m_unlisted.empty() || !m_outbox.empty(); }

    Desk& m_desk;
    std::unique_ptr<transport::Link> m_link;
    /// See Addressee::language.
    QString m_viewsLanguage;
    std::optional<server::Claims> m_claims;
    /// The keys of the requests that were waiting at sign-in. They go first, as fast as the operator reads.
    std::deque<QString> m_unlisted;
    /// Frames that go to every operator share their bytes.
    std::deque<QByteArray> m_outbox;
    qsizetype m_outboxBytes = 0;
    /// Answered one at a time, so that no operator keeps the history thread from the others, or hoards its answers.
    std::deque<LookUp> m_lookUps;
    bool m_lookingUp = false;
    /// Frames are sent from the event loop, so that a burst of them costs one look at the store for a revocation.
    PostedCall m_flushSoon{this, [this] { flush(); }};
    QByteArray m_shownFailures;
    bool m_dismissed = false;
    /// The deadline for signing in, and then the next tick.
    Timer m_timer;
};

} // namespace drawbridge::operators
