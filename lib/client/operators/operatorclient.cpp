#include "lib/client/operators/operatorclient.h"

#include "lib/base/core/worker.h"

namespace drawbridge::operators {
namespace {

constexpr Millis longestSilence = 3 * tickInterval;

} // namespace

OperatorClient::OperatorClient(transport::Dialer& dialer, Clock& clock, QObject* parent)
    : QObject(parent), m_dialer(dialer), m_clock(clock), m_timer(clock)
{}

void OperatorClient::open(const Invitation& invitation, const QString& caFile)
{
    close();
    m_invitation = invitation;
    m_caFile = caFile;
    m_backOff.reset();
    dial();
    m_state = State::Connecting;
    emit stateChanged(State::Connecting);
}

void OperatorClient::close()
{
    m_name.clear();
    m_unconfirmed = {m_waiting.keyBegin(), m_waiting.keyEnd()};
    endUnconfirmed();
    hangUp(State::Closed, {});
}

void OperatorClient::dial()
{
    m_attempt = new QObject(this);
    const transport::DialRequest request{
        .url = m_invitation.apiUrl(), .caFile = m_caFile, .fingerprint = m_invitation.fingerprint};
    m_dialer.dial(request, m_attempt, [this, attempt = m_attempt](transport::Dialed link) {
        if (attempt != m_attempt)
            return;
        if (link)
            adopt(std::move(*link));
        else
            lose(link.error().message);
    });
}

void OperatorClient::adopt(std::unique_ptr<transport::Link> link)
{
    m_link = link.release();
    m_link->setParent(m_attempt);
    connect(m_link, &transport::Link::received, this, &OperatorClient::receive);
    connect(m_link, &transport::Link::closed, this, [this] { lose(tr("The connection to the server was lost.")); });
    m_link->send(serialize(ClientFrame(session::Auth{m_invitation.token})));
    expectNews();
}

void OperatorClient::receive(const QByteArray& message)
{
    const Result<ServerFrame> frame = readServerFrame(message);
    if (!frame)
        return lose(tr("The server sent something that this version cannot read: %1").arg(frame.error().message));
    expectNews();
    std::visit(Overloaded{
                   [this](const Welcome& welcome) { noteWelcome(welcome); },
                   [this](const RequestWaiting& waiting) { noteWaiting(waiting.request); },
                   [this](const VisitorWrote& news) { noteUnread(news); },
                   [this](const ApproverChanged& news) { noteApprover(news); },
                   [this](const Ready&) { noteReady(); },
                   [this](const Ended& ended) { noteEnded(ended.record); },
                   [this](const Erased& news) { emit erased(news.conversation); },
                   [this](const Tick& tick) { setServerTime(tick.time); },
                   [&](const ErrorFrame& refusal) {
                       if (refusal.id != 0)
                           answer(refusal.id, *frame);
                       else if (refusal.code == ErrorCode::Unauthorized)
                           hangUp(State::Refused, refusal.message);
                       else
                           lose(refusal.message);
                   },
                   [](const Unknown&) {},
                   [&](const auto& reply) { answer(reply.id, *frame); },
               },
               *frame);
}

void OperatorClient::noteWelcome(const Welcome& welcome)
{
    m_name = welcome.name;
    m_savedReasons = welcome.savedReasons;
    m_tokenEnd = m_clock.now() + welcome.tokenLeft;
    setServerTime(welcome.time);
    // The server now lists all that waits. What it has not named by Ready ended while the connection was down.
    m_unconfirmed = {m_waiting.keyBegin(), m_waiting.keyEnd()};
}

void OperatorClient::noteReady()
{
    endUnconfirmed();
    m_backOff.reset();
    m_problem.clear();
    m_state = State::Live;
    emit stateChanged(State::Live);
}

void OperatorClient::noteEnded(const AuditRecord& record)
{
    const QString& key = record.request.key;
    m_unconfirmed.remove(key);
    const bool wasWaiting = m_waiting.remove(key);
    if (wasWaiting)
        emit requestEnded(key, record);
    emit recorded(record);
}

void OperatorClient::noteWaiting(const Request& request)
{
    const bool wasKnown = m_unconfirmed.remove(request.key);
    const Request before = m_waiting.value(request.key);
    const bool hasChanged = before.unread.messages != request.unread.messages || before.approver != request.approver;
    m_waiting.insert(request.key, request);
    if (!wasKnown)
        emit requestAdded(request);
    else if (hasChanged)
        emit requestChanged(request);
}

void OperatorClient::noteUnread(const VisitorWrote& news)
{
    const auto request = m_waiting.find(news.key);
    // A request that was listed after the message came has it already.
    if (request == m_waiting.end() || news.count <= request->unread.count)
        return;
    request->unread.add(news.message);
    emit requestChanged(*request);
}

void OperatorClient::noteApprover(const ApproverChanged& news)
{
    const auto request = m_waiting.find(news.key);
    if (request == m_waiting.end())
        return;
    request->approver = news.approver;
    request->rule = news.rule;
    emit requestChanged(*request);
}

void OperatorClient::answer(qint64 id, const ServerFrame& frame)
{
    if (const auto asked = m_answers.extract(id))
        asked.mapped()(frame);
}

void OperatorClient::endUnconfirmed()
{
    const QSet<QString> ended = std::exchange(m_unconfirmed, {});
    for (const QString& key : ended) {
        m_waiting.remove(key);
        emit requestEnded(key, std::nullopt);
    }
}

void OperatorClient::expectNews()
{
    m_timer.start(longestSilence, [this] { lose(tr("The server has stopped answering.")); });
}

void OperatorClient::setServerTime(qint64 time)
{
    m_serverEpoch = time - m_clock.now().count();
}

void OperatorClient::lose(const QString& problem)
{
    const Millis delay = m_backOff.nextWait();
    hangUp(State::Stale, problem);
    // Whoever heard of the new state may have closed the client, or opened it again.
    if (m_state == State::Stale)
        m_timer.start(delay, [this] { dial(); });
}

void OperatorClient::hangUp(State state, const QString& problem)
{
    m_timer.stop();
    if (m_link) {
        m_link->disconnect(this);
        m_link->close(transport::closecode::normal);
        m_link = nullptr;
    }
    if (m_attempt) {
        // This may be running inside a signal of the link, which is the attempt's child.
        m_attempt->deleteLater();
        m_attempt = nullptr;
    }
    m_state = state;
    m_problem = problem;
    const ErrorFrame lost{ErrorCode::Unavailable, tr("The connection was lost before the server answered.")};
    const std::map<qint64, Answer> unanswered = std::exchange(m_answers, {});
    for (const auto& asked : unanswered)
        asked.second(lost);
    emit stateChanged(state);
}

template <typename Question, typename T> // lupdate would take "class T" for the context of tr().
void OperatorClient::ask(Question question, QObject* context, Reply<T> reply)
{
    if (m_state != State::Live) {
        return postTo(context, [reply] {
            reply(ErrorFrame{ErrorCode::Unavailable, tr("There is no connection to the server.")});
        });
    }
    question.id = ++m_lastId;
    const QByteArray message = serialize(ClientFrame(std::move(question)));
    if (message.size() > transport::maxClientMessageBytes) {
        return postTo(context, [reply] {
            reply(ErrorFrame{
                ErrorCode::BadRequest,
                tr("It is larger than the %1 MiB that a server takes.").arg(transport::maxClientMessageBytes >> 20)});
        });
    }
    m_answers[m_lastId] = [context = QPointer(context), reply](const ServerFrame& frame) {
        if (!context)
            return;
        if (const T* wanted = std::get_if<T>(&frame))
            reply(*wanted);
        else if (const ErrorFrame* refusal = std::get_if<ErrorFrame>(&frame))
            reply(*refusal);
    };
    m_link->send(message);
}

void OperatorClient::decide(const Decide& question, QObject* context, Reply<Acknowledgement> reply)
{
    ask(question, context, std::move(reply));
}

void OperatorClient::stopTurn(const QString& key, QObject* context, Reply<Acknowledgement> reply)
{
    ask(StopTurn{0, key}, context, std::move(reply));
}

void OperatorClient::readConversation(const QString& conversation, QObject* context, Reply<ConversationReply> reply)
{
    ask(ReadConversation{0, conversation}, context, std::move(reply));
}

void OperatorClient::readHistory(ReadHistory query, QObject* context, Reply<History> reply)
{
    ask(std::move(query), context, std::move(reply));
}

} // namespace drawbridge::operators
