#include "desk/operatorsocket.h"

#include "engine/engine.h"
#include "server/revocation.h"
#include "store/operators.h"
#include "store/store.h"

#include <QLoggingCategory>

namespace drawbridge::desk {
namespace {

Q_LOGGING_CATEGORY(deskLog, "drawbridge.desk", QtWarningMsg)

constexpr qsizetype maxOutboxBytes = 256 << 20;
constexpr int maxSearches = 32;

} // namespace

OperatorSocket::OperatorSocket(Desk& desk, std::unique_ptr<transport::Link> link, QObject* parent)
    : QObject(parent), m_desk(desk), m_link(std::move(link)), m_timer(desk.engine().services().realClock)
{
    connect(m_link.get(), &transport::Link::received, this, &OperatorSocket::receive);
    connect(m_link.get(), &transport::Link::drained, this, &OperatorSocket::flush);
    connect(m_link.get(), &transport::Link::closed, this, &QObject::deleteLater);
    m_timer.start(desk.engine().workspace()->timeouts.auth,
                  [this] { dismiss(ErrorCode::Unavailable, tr("No token came in time.")); });
}

void OperatorSocket::receive(const QByteArray& message)
{
    const Result<ClientFrame, Refusal> frame = readClientFrame(message);
    if (!m_claims && !(frame && std::holds_alternative<session::Auth>(*frame)))
        return dismiss(ErrorCode::Unauthorized, tr("The first frame must be auth, with an operator's token."));
    if (m_claims && !isAuthorized())
        return;
    if (!frame)
        return send(serialize(frame.error()));
    std::visit(Overloaded{[this](const session::Auth& auth) { signIn(auth.token); },
                          [this](const Unknown& unknown) {
                              conclude(unknown.whole["id"].toInteger().value_or(0),
                                       Refusal{ErrorCode::BadRequest, tr("There is no frame of that type.")});
                          },
                          [this](const auto& question) { answer(question); }},
               *frame);
}

void OperatorSocket::signIn(const QString& token)
{
    if (m_claims)
        return send(serialize(Refusal{ErrorCode::BadRequest, tr("To use another token, open another connection.")}));
    engine::Engine& engine = m_desk.engine();
    const qint64 now = engine.services().realClock.utc();
    const Result<server::Claims> claims = m_desk.tokens().verify(token, now);
    if (!claims)
        return dismiss(ErrorCode::Unauthorized, claims.error().message);
    if (!claims->isOperator)
        return dismiss(ErrorCode::Unauthorized, tr("This token is not an operator's."));
    m_claims = *claims;
    if (!isAuthorized())
        return;

    qCInfo(deskLog) << claims->subject << "connected from" << m_link->handshake().peerAddress.toString();
    engine.store().write([claims = *claims, now](store::Database& database) {
        store::noteSeen(database, claims.subject, now, claims.expiresAt);
    });
    send(serialize(Welcome{claims->subject, engine.services().scenarioClock.utc(), Millis(claims->expiresAt - now)}));
    for (const Request& request : engine.approvals().pending())
        send(serialize(Waiting{request}));
    send(serialize(Ready()));
    connect(&m_desk, &Desk::announced, this, [this](const QByteArray& frame) {
        if (isAuthorized())
            send(frame);
    });
    m_timer.start(tickInterval, [this] { tick(); });
}

void OperatorSocket::answer(const Decide& question)
{
    m_desk.decide(question, m_claims->subject, this, std::bind_front(&OperatorSocket::conclude, this, question.id));
}

void OperatorSocket::answer(const StopTurn& question)
{
    qCInfo(deskLog) << m_claims->subject << "stops the turn of" << question.key;
    const std::optional<Refusal> refusal = m_desk.stopTurn(question.key);
    m_desk.engine().store().confirm(this, [this, id = question.id, refusal](const Failure&) { conclude(id, refusal); });
}

void OperatorSocket::answer(const ReadConversation& question)
{
    const Result<Transcript, Refusal> transcript = m_desk.transcript(question.conversation);
    if (!transcript)
        return conclude(question.id, transcript.error());
    send(serialize(Conversation{question.id, *transcript}));
}

void OperatorSocket::answer(const ReadHistory& question)
{
    if (m_searches == maxSearches)
        return conclude(question.id, Refusal{ErrorCode::Busy, tr("Too many searches are under way. Try again.")});
    ++m_searches;
    m_desk.readHistory(question, this, [this, id = question.id](const Result<store::AuditPage>& page) {
        --m_searches;
        if (!page)
            return conclude(id, Refusal{ErrorCode::Unavailable, page.error().message});
        send(serialize(History{id, *page}));
    });
}

void OperatorSocket::conclude(qint64 id, std::optional<Refusal> refusal)
{
    // Later, so that the `ended` frame of the same commit goes first.
    if (!refusal)
        return postTo(this, [this, id] { send(serialize(Done{id})); });
    refusal->id = id;
    send(serialize(*refusal));
}

bool OperatorSocket::isAuthorized()
{
    if (const auto revoked = server::checkRevocation(*m_claims, m_desk.engine().store()))
        dismiss(revoked->code, revoked->message);
    else if (m_claims->expiresAt <= m_desk.engine().services().realClock.utc())
        dismiss(ErrorCode::Unauthorized, tr("The token has expired."));
    else
        return true;
    return false;
}

void OperatorSocket::dismiss(ErrorCode code, const QString& message)
{
    qCInfo(deskLog) << "Dismissed" << m_link->handshake().peerAddress.toString() << message;
    m_desk.disconnect(this);
    m_timer.stop();
    m_outbox.clear();
    m_link->send(serialize(Refusal{code, message}));
    m_link->close(code == ErrorCode::Unauthorized ? transport::closecode::policyViolation
                                                  : transport::closecode::tryAgainLater);
}

void OperatorSocket::tick()
{
    m_timer.start(tickInterval, [this] { tick(); });
    if (isAuthorized() && m_outbox.empty())
        send(serialize(Tick{m_desk.engine().services().scenarioClock.utc()}));
}

void OperatorSocket::send(const QByteArray& frame)
{
    m_outboxBytes += frame.size();
    if (m_outboxBytes > maxOutboxBytes)
        return dismiss(ErrorCode::Busy, tr("This connection has fallen too far behind."));
    m_outbox.push_back(frame);
    flush();
}

void OperatorSocket::flush()
{
    for (; !m_outbox.empty() && !m_link->isCongested(); m_outbox.pop_front()) {
        m_link->send(m_outbox.front());
        m_outboxBytes -= m_outbox.front().size();
    }
    m_link->setReading(m_outbox.empty());
}

} // namespace drawbridge::desk
