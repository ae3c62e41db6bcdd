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
    forgetAndHangUp(State::Closed, {});
}

void OperatorClient::forgetAndHangUp(State state, const QString& problem)
{
    m_name.clear();
    m_groups.clear();
    m_viewedKey.clear();
    forgetColleaguesWork();
    m_unconfirmed = {m_waiting.keyBegin(), m_waiting.keyEnd()};
    endUnconfirmed();
    hangUp(state, problem);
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
                   [this](const RequestWaiting& waiting) { noteWaiting(waiting.request, waiting.may); },
                   [this](const VisitorWrote& news) { noteUnread(news); },
                   [this](const RequestChanged& news) { noteChanged(news); },
                   // A RequestChanged says the same, and more.
                   [](const ApproverChanged&) {},
                   [this](const Viewers& news) { noteViewers(news); },
                   [this](const Failures& failures) { noteFailures(failures); },
                   [this](const Ready&) { noteReady(); },
                   [this](const Ended& ended) { noteEnded(ended.record); },
                   [this](const Erased& news) { emit erased(news.conversation); },
                   [this](const Tick& tick) { setServerTime(tick.time); },
                   [&](const ErrorFrame& refusal) {
                       if (refusal.id != 0)
                           answer(refusal.id, *frame);
                       else if (refusal.code == ErrorCode::Unauthorized)
                           forgetAndHangUp(State::Refused, refusal.message);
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
    m_groups = welcome.groups;
    forgetColleaguesWork();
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
    if (!m_viewedKey.isEmpty())
        m_link->send(serialize(ClientFrame(ViewRequest{++m_lastId, m_viewedKey})));
    emit stateChanged(State::Live);
}

void OperatorClient::noteEnded(const AuditRecord& record)
{
    const QString& key = record.request.key;
    m_unconfirmed.remove(key);
    if (dropRequest(key))
        emit requestEnded(key, record);
    emit recorded(record);
}

void OperatorClient::noteWaiting(const Request& request, const Powers& powers)
{
    m_unconfirmed.remove(request.key);
    if (m_waiting.contains(request.key))
        return noteChanged({request, powers});
    m_waiting.insert(request.key, request);
    m_powers.insert(request.key, powers);
    emit requestAdded(request);
}

void OperatorClient::noteChanged(const RequestChanged& news)
{
    const QString& key = news.request.key;
    const auto known = m_waiting.find(key);
    if (known == m_waiting.end())
        return;
    if (encode(*known) == encode(news.request) && m_powers.value(key) == news.may)
        return;
    *known = news.request;
    m_powers.insert(key, news.may);
    emit requestChanged(news.request);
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

void OperatorClient::noteViewers(const Viewers& news)
{
    QStringList others = news.names;
    others.removeAll(m_name);
    if (!m_waiting.contains(news.key) || others == viewersOf(news.key))
        return;
    m_viewers.insert(news.key, others);
    emit viewersChanged(news.key);
}

void OperatorClient::noteFailures(const Failures& failures)
{
    m_failures = failures;
    emit unseenFailuresChanged();
}

/// A new connection is told of viewers and failures only where there are some.
void OperatorClient::forgetColleaguesWork()
{
    const QStringList viewed = m_viewers.keys();
    m_viewers.clear();
    for (const QString& key : viewed)
        emit viewersChanged(key);
    if (m_failures.total > 0)
        noteFailures({});
}

bool OperatorClient::dropRequest(const QString& key)
{
    m_powers.remove(key);
    m_viewers.remove(key);
    return m_waiting.remove(key);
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
        dropRequest(key);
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

void OperatorClient::view(const QString& key)
{
    if (key == m_viewedKey)
        return;
    m_viewedKey = key;
    if (m_state == State::Live)
        m_link->send(serialize(ClientFrame(ViewRequest{++m_lastId, key})));
}

void OperatorClient::handOver(const HandOver& question, QObject* context, Reply<Acknowledgement> reply)
{
    ask(question, context, std::move(reply));
}

void OperatorClient::writeToVisitor(const QString& key, const QString& text, QObject* context,
                                    Reply<Acknowledgement> reply)
{
    ask(WriteToVisitor{0, key, text}, context, std::move(reply));
}

void OperatorClient::markSeen(qint64 recordId, QObject* context, Reply<Acknowledgement> reply)
{
    ask(MarkSeen{0, recordId}, context, std::move(reply));
}

void OperatorClient::readTeam(QObject* context, Reply<Team> reply)
{
    ask(ReadTeam(), context, std::move(reply));
}

void OperatorClient::readConversation(const QString& conversation, QObject* context, Reply<ConversationReply> reply)
{
    ask(ReadConversation{0, conversation}, context, std::move(reply));
}

void OperatorClient::readHistory(ReadHistory query, QObject* context, Reply<History> reply)
{
    ask(std::move(query), context, std::move(reply));
}

void OperatorClient::readReport(ReadReport query, QObject* context, Reply<ReportReply> reply)
{
    ask(std::move(query), context, std::move(reply));
}

void OperatorClient::readCsv(ReadCsv query, QObject* context, Reply<CsvReply> reply)
{
    ask(std::move(query), context, std::move(reply));
}

} // namespace drawbridge::operators
