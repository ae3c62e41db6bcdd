#include "lib/server/operators/desk.h"

#include "lib/protocol/operators/textsearch.h"
#include "lib/server/audit/auditexport.h"
#include "lib/server/audit/auditreport.h"
#include "lib/server/endpoints/endpoints.h"
#include "lib/server/endpoints/sessionrefusal.h"
#include "lib/server/engine/engine.h"
#include "lib/server/engine/turn.h"
#include "lib/server/operators/operatorsocket.h"
#include "lib/server/operators/transcript.h"
#include "lib/server/store/auditquery.h"
#include "lib/server/store/queries.h"
#include "lib/server/store/unsettledcalls.h"

namespace drawbridge::operators {
namespace {

ErrorFrame errorFrameFor(const engine::Refusal& refusal)
{
    const auto translated = server::SessionRefusal::from(refusal);
    return {translated.code, translated.message};
}

engine::Approvals::Answer inErrorCodes(Desk::Answer answer)
{
    return [answer = std::move(answer)](const Result<void, engine::Refusal>& outcome) {
        if (outcome)
            answer({});
        else
            answer(errorFrameFor(outcome.error()));
    };
}

/// Those that are in no stored message yet, as their call has not ended.
QList<VisitorNote> latestNotes(const engine::ConversationPtr& conversation)
{
    return conversation && conversation->isBusy() ? conversation->turns.front()->record().notes : QList<VisitorNote>();
}

/// Gives each tool in the transcript the title that its requests have.
void addTitles(TranscriptTail& transcript, const workspace::Tools& tools)
{
    for (TranscriptLine& line : transcript.lines) {
        const bool isOfATool = line.kind == LineKind::ToolSucceeded || line.kind == LineKind::ToolFailed;
        const auto tool = tools.find(line.text);
        if (isOfATool && tool != tools.end())
            line.title = {engine::titleFor(line.text, tool->title, tool->description), tool->title.byLanguage};
    }
}

} // namespace

/// A connection to the store that only its own thread uses.
struct Desk::HistoryReader {
    Result<std::unique_ptr<Database>> database;
    Worker thread{"history"};
};

Desk::Desk(engine::Engine& engine, server::Endpoints& endpoints, server::Tokens tokens, OtherServers& otherServers)
    : m_engine(engine), m_endpoints(endpoints), m_tokens(std::move(tokens)), m_otherServers(otherServers),
      m_roster(engine),
      m_history(new HistoryReader{store::Store::openBeside(engine.store().dataFolder(), Database::Access::Read)}),
      m_wholeLog(new HistoryReader{store::Store::openBeside(engine.store().dataFolder(), Database::Access::Read)})
{
    using engine::Approvals;
    connect(&engine.approvals(), &Approvals::requested, this, [this](const Request& request) {
        m_roster.announce(request.key, [&](const Powers& may) { return RequestWaiting{request, may}; });
    });
    connect(&engine.approvals(), &Approvals::changed, this, [this](const Request& request) {
        m_roster.announce(request.key, [&](const Powers& may) { return RequestChanged{request, may}; });
    });
    connect(&engine.approvals(), &Approvals::visitorWrote, this, [this](const Request& request) {
        m_roster.announce(VisitorWrote{request.key, request.unread.count, request.unread.messages.last()});
        m_roster.announceToViewTakers(request);
    });
    connect(&engine.approvals(), &Approvals::approverChanged, this, [this](const Request& request) {
        m_roster.announce(ApproverChanged{request.key, request.approver, request.rule});
    });
    connect(&engine.approvals(), &Approvals::recorded, this, [this](const AuditRecord& record) {
        m_roster.announce(Ended{record});
        if (record.failure)
            refreshFailures();
    });
    connect(&engine, &engine::Engine::forgotten, this, [this](const QString& id) {
        m_erasures.add(id, m_engine.services().scenarioClock.utc());
        // After the `ended` of the request that was withdrawn for it.
        m_engine.store().whenKept([this, id] {
            m_roster.announce(Erased{id});
            refreshFailures();
        });
    });
}

Desk::~Desk() = default;

void Desk::serve(std::unique_ptr<transport::Link> link)
{
    new OperatorSocket(*this, std::move(link), &m_sockets);
}

void Desk::carryOut(const Decide& question, const engine::Decider& person, QObject* context, Answer answer)
{
    if (const Result<void, ErrorFrame> possible = m_otherServers.checkCanDecide(question.key); !possible)
        return answer(possible);
    const Request* request = m_engine.approvals().find(question.key);
    const bool runsTheTool =
        question.decision.kind == DecisionKind::Approve || question.decision.kind == DecisionKind::Edit;
    if (request && runsTheTool) {
        if (question.seen && *question.seen < request->unread.count)
            return answer(
                ErrorFrame{ErrorCode::BadRequest, tr("The visitor has written since. Read that, and decide again.")});
        if (question.revision && *question.revision != request->revision)
            return answer(ErrorFrame{ErrorCode::BadRequest,
                                     tr("A colleague has changed the values since. Read them, and decide again.")});
    }
    m_engine.approvals().decide(question.key, question.decision, person, context, inErrorCodes(std::move(answer)));
}

void Desk::carryOut(const StopTurn& question, const engine::Decider& person, QObject* context, Answer answer)
{
    const Request* request = m_engine.approvals().find(question.key);
    if (!request)
        return answer(errorFrameFor(m_engine.approvals().whyNotPending(question.key)));
    // A copy, as stopping the turn destroys the request.
    const ConversationRecord conversation = request->conversation;
    if (!conversation.otherServer.isEmpty())
        return answer(m_otherServers.stop(conversation.id));
    m_engine.stop(conversation.id, {Withdrawal::OperatorStopped, person.name});
    answerOnceKept(context, std::move(answer));
}

void Desk::carryOut(const HandOver& question, const engine::Decider& person, QObject* context, Answer answer)
{
    if (const Result<void, ErrorFrame> known = m_roster.checkRecipient(question); !known)
        return answer(known);
    Handover handover{.kind = question.kind, .by = person.name, .note = question.note.trimmed()};
    if (question.kind == HandoverKind::HandOn || question.kind == HandoverKind::Escalate)
        handover.to = question.to;
    m_engine.approvals().handOver(question.key, handover, context, inErrorCodes(std::move(answer)));
}

void Desk::carryOut(const WriteToVisitor& question, const engine::Decider& person, QObject* context, Answer answer)
{
    m_engine.approvals().writeToVisitor(question.key, {person.name, question.text.trimmed()}, context,
                                        inErrorCodes(std::move(answer)));
}

void Desk::carryOut(const MarkSeen& question, const engine::Decider& person, QObject* context, Answer answer)
{
    store::Store& store = m_engine.store();
    const Result<std::optional<AuditRecord>> found = store.read(store::findAuditRecord, question.record);
    if (!found)
        return answer(ErrorFrame{ErrorCode::Unavailable, found.error().message});
    if (!*found || !(*found)->failure)
        return answer(ErrorFrame{ErrorCode::NotFound, tr("There is no such failed call.")});
    store.write(store::markFailureSeen(question.record, person.name));
    store.whenKept([this, id = question.record] {
        const Result<std::optional<AuditRecord>> seen = m_engine.store().read(store::findAuditRecord, id);
        if (seen && *seen)
            m_roster.announce(Ended{**seen});
        refreshFailures();
    });
    answerOnceKept(context, std::move(answer));
}

void Desk::answerOnceKept(QObject* context, Answer answer)
{
    m_engine.store().confirm(context, [answer = std::move(answer)](const Result<void>& stored) {
        if (stored)
            answer({});
        else
            answer(ErrorFrame{ErrorCode::Unavailable, stored.error().message});
    });
}

void Desk::refreshFailures()
{
    m_failuresAreStale = m_isReadingFailures;
    if (m_isReadingFailures || m_roster.isEmpty())
        return;
    m_isReadingFailures = true;
    m_history->thread.post([this, &database = m_history->database] {
        const Result<Failures> failures =
            database ? store::Store::readWith(**database, store::readUnseenFailures) : database.error();
        postTo(this, [this, failures] {
            m_isReadingFailures = false;
            if (failures) {
                Failures shown = *failures;
                m_erasures.applyTo(shown.records);
                m_roster.announceFailures(shown);
            }
            if (m_failuresAreStale)
                refreshFailures();
        });
    });
}

bool Desk::isVisitorConnected(const engine::Conversation& conversation) const
{
    if (conversation.sockets > 0)
        return true;
    if (conversation.record.protocol == Protocol::Session)
        return m_endpoints.isFollowed(conversation.record.id);
    // Any other turn of a widget ends with its connection, so it shows a POST that is still open.
    return conversation.isBusy() && !conversation.turns.front()->record().goesOnAlone;
}

void Desk::lookUp(const ReadConversation& question, const Asker& asker)
{
    const std::optional<TranscriptTail> relayed = m_otherServers.transcript(question.conversation);
    // What only the wire thread knows is copied here, for the history thread.
    const Result<engine::ConversationPtr> found = m_engine.find(question.conversation);
    const Result<void> lookedUp = found ? Result<void>() : found.error();
    const engine::ConversationPtr conversation = found ? *found : nullptr;
    const bool isKnown = relayed || conversation;
    const bool visitorConnected = conversation && isVisitorConnected(*conversation);
    const QList<UnreadMessage> unread = conversation ? conversation->unread : QList<UnreadMessage>();
    const QList<VisitorNote> notes = latestNotes(conversation);
    const workspace::WorkspacePtr workspace = m_engine.workspace();
    const auto read = [=](Database& database) -> ServerFrame {
        if (relayed)
            return ConversationReply{question.id, *relayed};
        if (!lookedUp)
            return ErrorFrame{ErrorCode::Unavailable, lookedUp.error().message, question.id};
        if (!isKnown)
            return ErrorFrame{ErrorCode::NotFound, tr("This conversation was erased, or is kept on another server."),
                              question.id};
        TranscriptTail transcript = readTranscript(database, question.conversation, unread, notes);
        transcript.visitorConnected = visitorConnected;
        addTitles(transcript, workspace->tools);
        return ConversationReply{question.id, transcript};
    };
    readInBackground(*m_history, question.id, read, asker);
}

void Desk::lookUp(const ReadHistory& question, const Asker& asker)
{
    const auto read = [question, erasures = m_erasures](Database& database) {
        const int limit = std::clamp(question.limit, 1, maxHistoryPage);
        History history{question.id, store::readAuditPage(database, question.filter, question.before, limit)};
        erasures.applyTo(history.page.records);
        return history;
    };
    readInBackground(*m_history, question.id, read, asker);
}

void Desk::lookUp(const SearchWaiting& question, const Asker& asker)
{
    const auto read = [question, waiting = m_engine.approvals().pending()](Database&) {
        const TextSearch search(question.search);
        FoundWaiting found{question.id};
        for (const Request& request : waiting) {
            if (search.finds(request))
                found.keys.append(request.key);
        }
        return found;
    };
    readInBackground(*m_history, question.id, read, asker);
}

void Desk::lookUp(const ReadReport& question, const Asker& asker)
{
    const auto read = [question](Database& database) {
        return ReportReply{question.id, audit::readReport(database, question.filter, question.sum)};
    };
    readInBackground(*m_wholeLog, question.id, read, asker);
}

void Desk::lookUp(const ReadCsv& question, const Asker& asker)
{
    const auto read = [question](Database& database) {
        return CsvReply{question.id, audit::readCsv(database, question.filter, question.from)};
    };
    readInBackground(*m_wholeLog, question.id, read, asker);
}

void Desk::lookUp(const ReadView& question, const Asker& asker)
{
    const Addressee addressee = asker.addressee;
    if (question.key.isEmpty()) {
        const auto read = [=, erasures = m_erasures](Database& database) {
            std::optional<AuditRecord> record = store::findAuditRecord(database, question.record);
            if (!record)
                return serialize(ErrorFrame{ErrorCode::NotFound, tr("There is no such record."), question.id});
            erasures.applyTo(*record);
            return answerFor(addressee, question, *record);
        };
        return answerInBackground(*m_history, question.id, read, asker);
    }
    const Request* request = m_engine.approvals().find(question.key);
    if (!request)
        return refuseAsNotWaiting(question.id, question.key, asker);
    const Powers may = m_engine.approvals().powersOf(asker.person, question.key);
    const auto read = [=, copy = *request](Database&) { return answerFor(addressee, question, copy, may); };
    answerInBackground(*m_history, question.id, read, asker);
}

void Desk::lookUp(const ReviewEdit& question, const Asker& asker)
{
    const Request* request = m_engine.approvals().find(question.key);
    if (!request)
        return refuseAsNotWaiting(question.id, question.key, asker);
    const auto read = [question, addressee = asker.addressee, copy = *request](Database&) {
        return answerFor(addressee, question, copy);
    };
    answerInBackground(*m_history, question.id, read, asker);
}

void Desk::lookUp(const ReadHandoverForm& question, const Asker& asker)
{
    const Request* request = m_engine.approvals().find(question.key);
    if (!request)
        return refuseAsNotWaiting(question.id, question.key, asker);
    const auto read = [question, addressee = asker.addressee, copy = *request, team = m_roster.team()](Database&) {
        if (!team)
            return serialize(ErrorFrame{ErrorCode::Unavailable, team.error().message, question.id});
        return answerFor(addressee, question, copy, *team);
    };
    answerInBackground(*m_history, question.id, read, asker);
}

void Desk::refuseAsNotWaiting(qint64 id, const QString& key, const Asker& asker)
{
    ErrorFrame refusal = errorFrameFor(m_engine.approvals().whyNotPending(key));
    refusal.id = id;
    asker.send(serialize(refusal));
}

void Desk::readInBackground(HistoryReader& reader, qint64 id, std::function<ServerFrame(Database&)> read,
                            const Asker& asker)
{
    const auto readAndWrite = [read = std::move(read), addressee = asker.addressee](Database& database) {
        return serializeFor(addressee, read(database));
    };
    answerInBackground(reader, id, readAndWrite, asker);
}

void Desk::answerInBackground(HistoryReader& reader, qint64 id, std::function<QByteArray(Database&)> read,
                              const Asker& asker)
{
    reader.thread.post([this, &database = reader.database, id, read = std::move(read), asker] {
        QByteArray answer;
        const Result<void> wasRead = database ? guarded([&] { answer = read(**database); }) : database.error();
        if (!wasRead)
            answer = serialize(ErrorFrame{ErrorCode::Unavailable, wasRead.error().message, id});
        postTo(this, [asker, answer] {
            if (asker.context)
                asker.send(answer);
        });
    });
}

} // namespace drawbridge::operators
