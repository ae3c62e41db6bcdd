#include "lib/trace/lint/agentwatch.h"

namespace drawbridge::lint {
namespace {

using Ending = AgentWork::Ending;

void boundTime(qint64& microseconds)
{
    microseconds = qBound(qint64(0), microseconds, qint64(1) << 56);
}

void boundPlace(span::Place& place)
{
    boundTime(place.start);
    boundTime(place.duration);
}

void boundTimes(span::ModelRequest& request)
{
    boundPlace(request.place);
    if (request.firstToken)
        request.firstToken = qBound(qint64(0), *request.firstToken, request.place.duration);
    for (span::Attempt& attempt : request.attempts) {
        boundTime(attempt.after);
        boundTime(attempt.duration);
    }
}

void boundTimes(span::ToolRun& run)
{
    boundPlace(run.place);
    run.waited = qBound(qint64(0), run.waited, run.place.duration);
    run.ran = qBound(qint64(0), run.ran, run.place.duration);
}

AgentWork workOf(const span::ModelRequest& request)
{
    AgentWork work{.kind = AgentWork::Kind::ModelRequest,
                   .name = request.model,
                   .waiting = request.firstToken.value_or(request.place.duration)};
    if (request.status == span::Status::Failed)
        work.ending = Ending::Failed;
    else if (request.status != span::Status::Finished || request.attempts.size() > 1)
        work.ending = Ending::Troubled;
    return work;
}

AgentWork workOf(const span::ToolRun& run)
{
    AgentWork work{.kind = AgentWork::Kind::ToolCall, .name = run.tool, .waiting = run.place.duration - run.ran};
    if (run.outcome == Outcome::NotRun)
        work.ending = Ending::Troubled;
    else if (run.outcome != Outcome::Succeeded)
        work.ending = Ending::Failed;
    return work;
}

} // namespace

span::Record readSpan(QByteArrayView data)
{
    const Result<Json> json = Json::parse(data);
    Result<span::Record, DecodeError> record = decode<span::Record>(json ? *json : Json());
    if (!record)
        return Unknown();
    if (auto* request = std::get_if<span::ModelRequest>(&*record))
        boundTimes(*request);
    else if (auto* run = std::get_if<span::ToolRun>(&*record))
        boundTimes(*run);
    return std::move(*record);
}

void AgentWatch::receiveFrame(const Facts& facts)
{
    if (facts.turn == none || facts.conversation == none)
        return;
    if (std::ssize(m_isListed) <= facts.turn)
        m_isListed.resize(facts.turn + 1);
    if (!m_isListed[facts.turn])
        m_turns[facts.conversation].append(ListedTurn{facts.turn});
    m_isListed[facts.turn] = true;
}

Facts AgentWatch::receiveSpan(QByteArrayView data, qint64 entry)
{
    const auto addRequest = [&](const span::ModelRequest& request) {
        AgentWork work = workOf(request);
        work.entry = entry;
        work.previous = m_entries.value(request.previous, none);
        work.systemPrompt = m_entries.value(request.systemPrompt, none);
        work.toolList = m_entries.value(request.toolList, none);
        const Facts facts = add(work, request.place);
        if (facts.turn != none && request.usage) {
            std::optional<TokenUsage>& sum = m_journal.turn(facts.turn).usage;
            sum = sum.value_or(TokenUsage()) += *request.usage;
        }
        return facts;
    };
    const span::Record record = readSpan(data);
    Facts facts;
    QString id;
    std::visit(Overloaded{
                   [&](const span::ModelRequest& request) {
                       facts = addRequest(request);
                       id = request.id;
                   },
                   [&](const span::ToolRun& run) {
                       AgentWork work = workOf(run);
                       work.entry = entry;
                       facts = add(work, run.place);
                   },
                   [&](const span::SystemPrompt& prompt) { id = prompt.id; },
                   [&](const span::ToolList& tools) { id = tools.id; },
                   [](const Unknown&) {},
               },
               record);
    if (!id.isEmpty())
        m_entries.insert(id, entry);
    return facts;
}

Facts AgentWatch::add(AgentWork work, const span::Place& place)
{
    const int conversation = m_journal.conversation(place.conversationId);
    work.turn = turnOf(place, conversation);
    work.start = place.start;
    work.duration = place.duration;
    const Facts facts{.conversation = conversation, .turn = work.turn, .latency = place.duration};
    m_journal.addWork(std::move(work));
    return facts;
}

/// A turn's first span belongs to the oldest turn that was open when it began, as later ones wait in a queue.
int AgentWatch::turnOf(const span::Place& place, int conversation)
{
    constexpr qsizetype mostQueued = 4096;
    QList<ListedTurn>& turns = m_turns[conversation];
    ListedTurn* oldestOpen = nullptr;
    for (qsizetype at = turns.size() - 1; at >= std::max<qsizetype>(0, turns.size() - mostQueued); --at) {
        ListedTurn& listed = turns[at];
        const TurnSpan& turn = m_journal.turn(listed.index);
        if (!listed.agentsId.isEmpty() && listed.agentsId == place.turnId)
            return listed.index;
        if (turn.start > place.start)
            continue;
        // A session's turn goes on when its socket is lost.
        const bool hadEnded = turn.state != TurnSpan::State::Running && turn.end < place.start;
        const bool mayGoOn = turn.state == TurnSpan::State::CutOff && !oldestOpen;
        if (!listed.agentsId.isEmpty() || (hadEnded && !mayGoOn))
            break;
        oldestOpen = &listed;
    }
    if (!oldestOpen)
        return none;
    oldestOpen->agentsId = place.turnId;
    return oldestOpen->index;
}

} // namespace drawbridge::lint
