#include "desk/desk.h"

#include "desk/forgetting.h"
#include "desk/operatorsocket.h"
#include "desk/relay.h"
#include "engine/engine.h"
#include "server/server.h"
#include "store/maintenance.h"
#include "store/queries.h"

namespace drawbridge::desk {
namespace {

Transcript transcriptOf(store::Database& database, const QString& conversationId)
{
    Transcript transcript;
    qsizetype room = 4 * Transcript::maxLines;
    const auto fits = [&](store::Message& message) {
        message.text.truncate(Transcript::maxLineLength + 1);
        message.attachments.clear();
        transcript.hasEarlier = --room < 0;
        return !transcript.hasEarlier;
    };
    for (const store::Message& message : store::readHistory(database, conversationId, fits)) {
        if (message.role == store::Role::Tool)
            transcript.add(
                {message.isError ? LineKind::ToolFailed : LineKind::ToolSucceeded, message.tool, message.time});
        else if (!message.text.isEmpty())
            transcript.add(
                {message.role == store::Role::User ? LineKind::Visitor : LineKind::Agent, message.text, message.time});
    }
    return transcript;
}

} // namespace

/// A connection to the store that only its own thread uses.
struct Desk::Archive {
    Result<std::unique_ptr<store::Database>> database;
    Worker thread{"history"};
};

Desk::Desk(engine::Engine& engine, server::Server& server, server::Tokens tokens, tap::Tap& tap)
    : m_engine(engine), m_server(server), m_tokens(std::move(tokens)), m_relay(std::make_unique<Relay>(engine, tap)),
      m_archive(new Archive{
          store::Store::openBeside(store::folderOf(engine.store().reader()), store::Database::Access::Read)})
{
    using engine::Approvals;
    const auto announceRecord = [this](const AuditRecord& record) { emit announced(serialize(Ended{record})); };
    connect(&engine.approvals(), &Approvals::requested, this,
            [this](const Request& request) { emit announced(serialize(Waiting{request})); });
    connect(&engine.approvals(), &Approvals::ended, this, announceRecord);
    connect(&engine.approvals(), &Approvals::outcomeChanged, this, announceRecord);
    serveForgetting(engine, this);
}

Desk::~Desk() = default;

void Desk::serve(std::unique_ptr<transport::Link> link)
{
    new OperatorSocket(*this, std::move(link), &m_sockets);
}

void Desk::decide(const Decide& question, const QString& operatorName, QObject* context, Answer answer)
{
    if (const std::optional<Refusal> refusal = m_relay->obstacleTo(question.key))
        return answer(refusal);
    m_engine.approvals().decide(
        question.key, question.decision, {operatorName, true}, context,
        [answer](const std::optional<engine::Refusal>& refusal) {
            answer(refusal ? std::optional(Refusal{refusal->code, refusal->message}) : std::nullopt);
        });
}

std::optional<Refusal> Desk::stopTurn(const QString& key)
{
    const Request* request = m_engine.approvals().find(key);
    if (!request)
        return Refusal{ErrorCode::AlreadyDecided, tr("This request has already ended.")};
    const store::ConversationRecord conversation = request->conversation;
    if (!conversation.otherServer.isEmpty())
        return m_relay->stop(conversation.id);
    m_engine.stop(conversation.id);
    return std::nullopt;
}

Result<Transcript, Refusal> Desk::transcript(const QString& conversationId) const
{
    if (std::optional<Transcript> relayed = m_relay->transcript(conversationId))
        return *relayed;
    Transcript transcript;
    engine::ConversationPtr conversation;
    const Failure failure = store::guarded([&] {
        conversation = m_engine.find(conversationId);
        transcript = transcriptOf(m_engine.store().reader(), conversationId);
    });
    if (failure)
        return Refusal{ErrorCode::Unavailable, failure->message};
    if (!conversation)
        return Refusal{ErrorCode::NotFound, tr("This conversation was erased, or is kept on another server.")};
    transcript.visitorConnected = conversation->record.protocol == workspace::Protocol::Session
                                      ? m_server.isFollowed(conversationId)
                                      : conversation->isBusy();
    return transcript;
}

void Desk::readHistory(const ReadHistory& question, QObject* context,
                       std::function<void(Result<store::AuditPage>)> answer)
{
    m_archive->thread.post([this, &database = m_archive->database, question, asker = QPointer(context), answer] {
        store::AuditPage page;
        const Failure failure = !database ? database.error() : store::guarded([&] {
            page = store::readAuditPage(**database, question.filter, question.before,
                                        std::clamp(question.limit, 1, maxHistoryPage));
        });
        postTo(this, [=] {
            if (asker)
                answer(failure ? Result<store::AuditPage>(*failure) : page);
        });
    });
}

} // namespace drawbridge::desk
