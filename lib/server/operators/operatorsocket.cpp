#include "lib/server/operators/operatorsocket.h"

#include "lib/base/core/slice.h"
#include "lib/server/endpoints/revocation.h"
#include "lib/server/engine/engine.h"
#include "lib/server/store/operators.h"
#include "lib/server/store/store.h"

#include <QLoggingCategory>
#include <QUrlQuery>

namespace drawbridge::operators {
namespace {

Q_LOGGING_CATEGORY(deskLog, "drawbridge.desk", QtWarningMsg)

} // namespace

OperatorSocket::OperatorSocket(Desk& desk, std::unique_ptr<transport::Link> link, QObject* parent)
    : QObject(parent), m_desk(desk), m_link(std::move(link)),
      m_viewsLanguage(QUrlQuery(m_link->handshake().url).queryItemValue("views")),
      m_timer(desk.engine().services().realClock)
{
    connect(m_link.get(), &transport::Link::received, this, &OperatorSocket::receive);
    connect(m_link.get(), &transport::Link::drained, this, [this] { m_flushSoon.post(); });
    connect(m_link.get(), &transport::Link::closed, this, &QObject::deleteLater);
    m_timer.start(desk.engine().workspace()->timeouts.auth,
                  [this] { dismiss(ErrorCode::Unavailable, tr("No token came in time.")); });
}

OperatorSocket::~OperatorSocket()
{
    m_desk.roster().leave(*this);
}

void OperatorSocket::receive(const QByteArray& message)
{
    const Result<ClientFrame, ErrorFrame> frame = readClientFrame(message);
    const bool isAuth = frame && std::holds_alternative<session::Auth>(*frame);
    if (!m_claims && !isAuth)
        return dismiss(ErrorCode::Unauthorized, tr("The first frame must be auth, with an operator's token."));
    if (m_claims && !checkToken())
        return;
    if (!frame)
        return send(serialize(frame.error()));
    std::visit(Overloaded{[this](const session::Auth& auth) { signIn(auth.token); },
                          [this](const Unknown& unknown) {
                              conclude(unknown.whole["id"].toInteger().value_or(0),
                                       ErrorFrame{ErrorCode::BadRequest, tr("There is no frame of that type.")});
                          },
                          [this](const auto& question) { answer(question); }},
               *frame);
}

void OperatorSocket::signIn(const QString& token)
{
    if (m_claims)
        return send(serialize(ErrorFrame{ErrorCode::BadRequest, tr("To use another token, open another connection.")}));
    engine::Engine& engine = m_desk.engine();
    const qint64 now = engine.services().realClock.utc();
    const Result<server::Claims> claims = m_desk.tokens().verify(token, now);
    if (!claims)
        return dismiss(ErrorCode::Unauthorized, claims.error().message);
    if (!claims->isOperator)
        return dismiss(ErrorCode::Unauthorized, tr("This token is not an operator's."));
    m_claims = *claims;
    if (!checkToken())
        return;
    if (m_desk.roster().isFull())
        return dismiss(
            ErrorCode::Busy,
            tr("The server has %1 operators connected, which is as many as it takes.").arg(Roster::maxOperators));

    qCInfo(deskLog) << claims->subject << "connected from" << m_link->handshake().peerAddress.toString();
    engine.store().write([claims = *claims, now](Database& database) {
        store::noteSeen(database, claims.subject, now, claims.expiresAt);
        store::noteGroups(database, claims.subject, claims.groups);
    });
    m_shownFailures = serializeFor(addressee(), Failures());
    m_link->send(serializeFor(addressee(), Welcome{claims->subject, engine.services().scenarioClock.utc(),
                                                   Millis(claims->expiresAt - now), engine.workspace()->savedReasons,
                                                   claims->groups}));
    for (const Request& request : engine.approvals().pending())
        m_unlisted.push_back(request.key);
    m_desk.roster().join(*this);
    send(serialize(Ready()));
    m_desk.refreshFailures();
    m_timer.start(tickInterval, [this] { tick(); });
}

void OperatorSocket::answer(const ViewRequest& question)
{
    // A request may end just as it is opened, which is no mistake of the operator's.
    const bool isWaiting = m_desk.engine().approvals().find(question.key) != nullptr;
    m_desk.roster().view(*this, isWaiting ? question.key : QString());
    conclude(question.id, {});
}

void OperatorSocket::answer(const ReadTeam& question)
{
    Result<Team> team = m_desk.roster().team();
    if (!team)
        return conclude(question.id, ErrorFrame{ErrorCode::Unavailable, team.error().message});
    team->id = question.id;
    send(serialize(*team));
}

void OperatorSocket::answer(const LookUp& question)
{
    m_lookUps.push_back(question);
    if (m_lookUps.size() >= maxLookUps)
        m_link->setReading(false);
    lookUpNext();
}

void OperatorSocket::lookUpNext()
{
    if (m_lookUps.empty() || hasUnsent() || m_lookingUp)
        return;
    m_lookingUp = true;
    const auto answered = [this](const QByteArray& frame) {
        m_lookUps.pop_front();
        m_lookingUp = false;
        send(frame);
    };
    const Desk::Asker asker{decider(), addressee(), this, answered};
    // A copy, as a refusal comes at once and takes the question off the queue.
    const LookUp next = m_lookUps.front();
    std::visit([&](const auto& question) { m_desk.lookUp(question, asker); }, next);
}

void OperatorSocket::conclude(qint64 id, const Result<void, ErrorFrame>& outcome)
{
    // Later, so that the `ended` frame of the same commit goes first.
    if (outcome)
        return postTo(this, [this, id] { send(serialize(Acknowledgement{id})); });
    ErrorFrame refusal = outcome.error();
    refusal.id = id;
    send(serialize(refusal));
}

bool OperatorSocket::checkToken()
{
    const server::OrRefusal<void> valid = server::checkNotRevoked(*m_claims, m_desk.engine().store());
    if (!valid) {
        dismiss(valid.error().code, valid.error().message);
        return false;
    }
    const bool hasExpired = m_claims->expiresAt <= m_desk.engine().services().realClock.utc();
    if (hasExpired)
        dismiss(ErrorCode::Unauthorized, tr("The token has expired."));
    return !hasExpired;
}

void OperatorSocket::dismiss(ErrorCode code, const QString& message)
{
    qCInfo(deskLog) << "Dismissed" << m_link->handshake().peerAddress.toString() << message;
    m_timer.stop();
    m_dismissed = true;
    // From the event loop, as the roster may be in the middle of a frame that others have yet to get.
    postTo(this, [this] { m_desk.roster().leave(*this); });
    m_unlisted.clear();
    m_outbox.clear();
    m_link->send(serialize(ErrorFrame{code, message}));
    m_link->close(code == ErrorCode::Unauthorized ? transport::closecode::policyViolation
                                                  : transport::closecode::tryAgainLater);
}

void OperatorSocket::tick()
{
    m_timer.start(tickInterval, [this] { tick(); });
    if (checkToken() && !hasUnsent())
        send(serialize(Tick{m_desk.engine().services().scenarioClock.utc()}));
}

void OperatorSocket::send(const QByteArray& frame)
{
    if (m_dismissed || frame.isEmpty())
        return;
    if (m_outboxBytes > maxOutboxBytes)
        return dismiss(ErrorCode::Busy, tr("This connection has fallen too far behind."));
    m_outboxBytes += frame.size();
    m_outbox.push_back(frame);
    m_flushSoon.post();
}

void OperatorSocket::showFailures(const QByteArray& frame)
{
    if (frame == m_shownFailures)
        return;
    m_shownFailures = frame;
    send(frame);
}

void OperatorSocket::flush()
{
    if (m_dismissed || !m_claims || !checkToken())
        return;
    Slice slice;
    while (hasUnsent() && !m_link->isCongested()) {
        if (slice.isOver()) {
            m_flushSoon.post();
            break;
        }
        if (m_unlisted.empty()) {
            m_link->send(m_outbox.front());
            m_outboxBytes -= m_outbox.front().size();
            m_outbox.pop_front();
            continue;
        }
        if (takesViews()) {
            listSomeRows();
            m_flushSoon.post();
            break;
        }
        const engine::Approvals& approvals = m_desk.engine().approvals();
        if (const Request* request = approvals.find(m_unlisted.front()))
            m_link->send(serialize(RequestWaiting{*request, approvals.powersOf(decider(), request->key)}));
        m_unlisted.pop_front();
    }
    m_link->setReading(!hasUnsent() && m_lookUps.size() < maxLookUps);
    lookUpNext();
}

void OperatorSocket::listSomeRows()
{
    constexpr qsizetype rowsInASlice = 32;
    QList<const Request*> requests;
    while (!m_unlisted.empty() && requests.size() < rowsInASlice) {
        if (const Request* request = m_desk.engine().approvals().find(m_unlisted.front()))
            requests.append(request);
        m_unlisted.pop_front();
    }
    m_link->send(serializeRowsFor(addressee(), requests));
}

} // namespace drawbridge::operators
