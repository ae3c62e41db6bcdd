#include "lib/server/engine/turn.h"

#include "lib/base/core/footprint.h"
#include "lib/base/core/ids.h"
#include "lib/base/core/slice.h"
#include "lib/server/engine/call.h"
#include "lib/server/engine/engine.h"
#include "lib/server/engine/files.h"
#include "lib/server/store/queries.h"

namespace drawbridge::engine {
namespace {

/// A longer reply goes to the store in pieces, so that it does not pile up in memory.
constexpr qsizetype replyPieceBytes = 64 * 1024;
/// About this much is pulled from the agent between two looks at the listener and at the time.
constexpr qsizetype bytesPerPull = 2048;
/// What a chunk costs beside its bytes, so that empty ones use up a pull too.
constexpr qsizetype bytesPerChunk = 16;

} // namespace

Turn::Turn(Engine& engine, ConversationPtr conversation, store::TurnRecord record,
           std::shared_ptr<TurnListener> listener, QObject* parent)
    : QObject(parent), m_engine(engine), m_conversation(std::move(conversation)), m_record(std::move(record)),
      m_listener(std::move(listener)), m_spans(engine.services().spanObserver)
{}

Turn::~Turn() = default;

auto Turn::later(auto step)
{
    return [turn = QPointer(this), step = std::move(step)](const auto& value) {
        if (!turn)
            return;
        postTo(turn, [turn, step, value] {
            if (!turn->m_ended)
                step(value);
        });
    };
}

void Turn::begin()
{
    if (const Result<void> open = m_engine.checkOpen(); !open) {
        // A turn that outlives its connection begins after the restart.
        if (!outlivesItsConnection())
            finish(Ending::Failed, open.error().message);
        return;
    }
    takeWorkspace();
    // Nothing is acknowledged before it is kept, and from here on the turns before this one can be read back.
    m_engine.store().confirm(m_work.get(), [this](const Result<void>& stored) {
        if (stored)
            start();
        else
            finish(Ending::Failed, stored.error().message);
    });
}

void Turn::takeWorkspace()
{
    m_workspace = m_engine.workspace();
    if (const auto found = m_workspace->agents.find(m_record.agent); found != m_workspace->agents.end())
        m_agent = &*found;
}

Result<void> Turn::resume()
{
    m_wasResumed = true;
    takeWorkspace();
    if (const Result<void> resumed = m_listener->resumed(m_record); !resumed)
        return resumed;
    if (const Result<void> read = m_messages.readBack(); !read)
        return read;
    m_calls = m_messages.openCalls();
    // The history keeps what the client was shown. A reply long enough to have pieces stored is left at those.
    const QList<store::MessageRecord>& stored = m_messages.all();
    if (m_calls.isEmpty() && !stored.isEmpty() && stored.last().role != store::Role::Assistant) {
        const Result<Streamed> reply = m_listener->unfinishedReply();
        if (!reply)
            return reply.error();
        m_replyId = randomUuid();
        m_text = reply->text;
        m_thinking = reply->thinking;
    }
    if (m_record.waiting && !m_calls.isEmpty()) {
        m_call = makeCall();
        m_call->wait();
    }
    const bool waitsOn = m_record.waiting && (m_record.waiting->keepsWaiting || m_listener->outlivesItsConnection());
    if (!m_call || !waitsOn)
        finish(Ending::Interrupted, tr("The server stopped during this turn."));
    reconsider();
    return {};
}

void Turn::reconsider()
{
    if (m_call)
        m_call->reconsider();
}

void Turn::start()
{
    m_record.startedAt = m_engine.services().realClock.utc();
    addVisitorsMessage();
    if (outlivesItsConnection()) {
        // A stored message never changes, so one with files is stored once they have been read.
        if (m_record.contentUrls.isEmpty())
            save();
        else
            m_engine.store().write(store::saveTurn(m_record));
    }
    m_listener->started(m_record);
    readFile(0);
}

void Turn::readFile(qsizetype index)
{
    if (index == m_record.contentUrls.size())
        return readScreen();
    const auto fetched = [this, index](const Result<store::Attachment>& file) {
        if (file)
            m_messages.attachToFirst(*file);
        m_listener->fileEnded(file ? Result<void>() : file.error());
        const bool wasTheLast = index + 1 == m_record.contentUrls.size();
        if (wasTheLast)
            save();
        readFile(index + 1);
    };
    const QString& url = m_record.contentUrls.at(index);
    m_listener->fileStarted(url);
    fetchFile(url, m_engine.workspace()->session.fileHosts, m_messages.all().first().attachments, m_work.get(),
              later(fetched));
}

void Turn::readScreen()
{
    PageBridge* page = m_listener->page();
    if (!page)
        return generate();
    page->prefetch(later([this](const std::optional<ToolResult>& screen) {
        m_screen = screen;
        generate();
    }));
}

void Turn::generate()
{
    if (!m_agent)
        return finish(Ending::Failed, tr("The agent \"%1\" is no longer in the workspace.").arg(m_record.agent));
    m_engine.services().toolbox.find(*m_workspace, m_agent->tools, m_work.get(),
                                     later(std::bind_front(&Turn::askAgent, this)));
}

void Turn::askAgent(const QList<Tool>& workspaceTools)
{
    const EarlierTurns earlier(m_engine.store(), m_record.conversationId, m_record.id,
                               m_conversation->shortHistory.messages());
    PageBridge* page = m_listener->page();
    const QList<Tool> pageTools = page ? page->tools() : QList<Tool>();
    const Prompt prompt{.spec = *m_agent,
                        .earlier = earlier,
                        .turn = m_messages.all(),
                        .screen = m_screen,
                        .tools = pageTools + workspaceTools,
                        .customer = m_record.customer,
                        .wantsLanguage = m_listener->wantsLanguage()};
    Result<std::unique_ptr<Reply>> reply = m_engine.services().agent(prompt);
    if (!reply)
        return finish(Ending::Failed, reply.error().message);
    m_reply = std::move(*reply);
    m_reply->wake = [this] { wake(); };
    m_reply->pullNow = [this] { pump(); };
    m_replyId = randomUuid();
    pump();
}

void Turn::wake()
{
    if (m_reply)
        m_pumpSoon.post();
}

void Turn::pump()
{
    Footprint::note(this, m_listener, m_reply, m_text, m_thinking, m_streamedBytes, m_firstOutput, m_messages);
    Footprint::noteEndOf(m_text);
    // The reply may have ended since this was posted.
    if (!m_reply)
        return;
    Slice slice;
    while (!m_listener->isCongested() && !m_messages.isCongested()) {
        for (qsizetype budget = bytesPerPull; budget > 0;) {
            const Reply::Chunk chunk = m_reply->next();
            switch (chunk.kind) {
            case Reply::Chunk::Text:
                noteOutput();
                m_text.append(chunk.bytes);
                m_listener->said(chunk.bytes);
                break;
            case Reply::Chunk::Thought:
                noteOutput();
                if (m_agent->reasoning) {
                    m_thinking.append(chunk.bytes);
                    m_listener->thought(chunk.bytes);
                }
                break;
            case Reply::Chunk::Language:
                m_listener->languageChanged(QString::fromUtf8(chunk.bytes));
                break;
            case Reply::Chunk::Pending:
                return;
            case Reply::Chunk::End:
                return completeReply();
            }
            budget -= chunk.bytes.size() + bytesPerChunk;
            m_streamedBytes += chunk.bytes.size();
        }
        if (m_streamedBytes > maxBytes)
            return finish(Ending::CutShort);
        if (m_text.size() + m_thinking.size() > replyPieceBytes)
            saveReplyPiece();
        if (slice.isOver())
            return wake();
    }
}

void Turn::saveReplyPiece()
{
    save();
    const store::MessageRecord piece = takeStreamed();
    m_spans.noteReplyPiece(piece);
    m_messages.savePiece(piece, this, [this] { wake(); });
}

Millis Turn::age() const
{
    const qint64 now = m_engine.services().realClock.utc();
    return Millis(now - m_record.sentAt.value_or(now));
}

void Turn::noteOutput()
{
    if (!m_firstOutput)
        m_firstOutput = age();
}

void Turn::completeReply()
{
    const Reply::Completion completion = m_reply->completion;
    if (completion.usage)
        emit m_engine.tokensUsed(m_record.agent, *completion.usage);
    dropReply(completion.calls);
    m_listener->attached(completion.attachments);
    if (completion.ending != Ending::Finished || completion.calls.isEmpty())
        return finish(completion.ending, completion.error);
    store::MessageRecord message = takeStreamed();
    message.calls = completion.calls;
    message.native = completion.native;
    m_messages.add(message);
    m_calls = completion.calls;
    callNext();
}

void Turn::dropReply(const QList<ToolCall>& calls)
{
    std::optional<ModelWork> work = m_reply ? m_reply->work() : std::nullopt;
    m_reply.reset();
    if (!work) {
        m_spans.forgetReplyPieces();
        return;
    }
    QStringList targets = secretTargetsOfMessages();
    for (const ToolCall& call : calls)
        targets += secretTargetsIn(call.name, call.args);
    const store::MessageRecord rest{
        .text = QString::fromUtf8(m_text), .thinking = QString::fromUtf8(m_thinking), .calls = calls};
    m_spans.endRequest({m_record, m_messages.all(), targets}, std::move(*work), rest);
}

void Turn::callNext()
{
    save();
    if (m_calls.isEmpty())
        return generate();
    m_call = makeCall();
    m_call->begin();
}

std::unique_ptr<Call> Turn::makeCall()
{
    m_spans.beginCall(m_calls.first(), m_record.waiting);
    return std::make_unique<Call>(*this, m_calls.first(), later(std::bind_front(&Turn::callEnded, this)));
}

void Turn::callEnded(const ToolResult& result)
{
    m_call.reset();
    const ToolCall call = m_calls.takeFirst();
    addResult(call, result);
    m_listener->toolEnded(call, result);
    if (m_abandoned)
        finish(Ending::Stopped);
    else
        callNext();
}

void Turn::stop(const StopCause& cause)
{
    m_stopCause = cause;
    finish(Ending::Stopped);
}

StopCause Turn::causeOf(Ending ending) const
{
    if (ending == Ending::Stopped)
        return m_stopCause;
    return {ending == Ending::Interrupted ? Withdrawal::ServerStopped : Withdrawal::TurnFailed};
}

bool Turn::goOnAlone()
{
    if (m_ended || (m_call && m_call->needsThePage()))
        return false;
    if (!m_record.goesOnAlone && m_conversation->turns.front()->m_record.goesOnAlone) {
        m_record.goesOnAlone = true;
        m_engine.store().write(store::saveTurn(m_record));
    }
    return m_record.goesOnAlone;
}

void Turn::abandon(Withdrawal why)
{
    m_stopCause = {why};
    m_abandoned = true;
    if (!m_call || !m_call->mustRunToItsEnd())
        finish(Ending::Stopped);
}

void Turn::finish(Ending ending, const QString& error)
{
    if (m_ended)
        return;
    m_ended = true;
    dropReply({});
    m_work.reset();
    // After a restart, nothing tells whether a call without a result had started.
    const bool callMayHaveRun = m_call ? m_call->cancel(causeOf(ending)) : ending == Ending::Interrupted;
    m_call.reset();

    // A message that the agent declined must not be put to it again with the next.
    if (ending == Ending::Refused) {
        m_messages.drop();
    } else {
        completeMessages(ending, callMayHaveRun);
        m_messages.saveForGood(secretTargetsOfMessages());
        addToShortHistory();
    }
    m_engine.store().write(store::dropTurn(m_record.id));
    const bool wasRunning = m_conversation->turns.front() == this;
    std::erase(m_conversation->turns, this);
    m_engine.turnBudget().remove(m_conversation->record.owner, m_record);
    m_listener->ended(m_record, {ending, error});
    // One that was taken up after a restart had begun to answer before it.
    const std::optional<Millis> firstOutput = m_wasResumed ? std::nullopt : m_firstOutput;
    emit m_engine.turnEnded({m_conversation->record.protocol, m_record.agent, ending, age(), firstOutput});
    deleteLater();
    if (wasRunning && m_conversation->isBusy())
        m_conversation->turns.front()->begin();
}

void Turn::completeMessages(Ending ending, bool firstCallMayHaveRun)
{
    const bool keepsItsQuestion = outlivesItsConnection() || ending == Ending::Interrupted;
    if (m_messages.all().isEmpty() && keepsItsQuestion)
        addVisitorsMessage();
    if (!m_text.isEmpty() || !m_thinking.isEmpty())
        m_messages.add(takeStreamed());
    // A model is never shown a call without its result.
    for (qsizetype index = 0; index < m_calls.size(); ++index) {
        const bool mayHaveRun = index == 0 && firstCallMayHaveRun;
        const char* words =
            mayHaveRun ? "The turn ended during this call: outcome unknown." : "The turn ended before this call ran.";
        if (mayHaveRun && ending == Ending::Interrupted) {
            m_spans.beginCall(m_calls.at(index), std::nullopt);
            m_spans.noteOutcome(Outcome::Unknown);
        }
        addResult(m_calls.at(index), {false, words});
    }
}

void Turn::addVisitorsMessage()
{
    store::MessageRecord& message = m_messages.add(store::Role::User);
    message.text = m_record.message;
    message.time = m_record.sentAt.value_or(message.time);
    m_conversation->unread.removeOne(UnreadMessage::of(message.text, message.time));
}

void Turn::addResult(const ToolCall& call, const ToolResult& result)
{
    store::MessageRecord& message = m_messages.add(store::Role::Tool);
    message.text = result.content;
    message.attachments = result.files;
    message.callId = call.id;
    message.tool = call.name;
    message.isError = !result.ok;
    message.editedArgs = std::exchange(m_record.editedArgs, {});
    message.notes = std::exchange(m_record.notes, {});
    m_spans.endCall({m_record, m_messages.all(), secretTargetsOfMessages()}, call);
}

store::MessageRecord Turn::takeStreamed()
{
    store::MessageRecord message{.id = m_replyId,
                                 .turnId = m_record.id,
                                 .role = store::Role::Assistant,
                                 .time = m_engine.services().realClock.utc(),
                                 .text = QString::fromUtf8(m_text),
                                 .thinking = QString::fromUtf8(m_thinking)};
    m_text.clear();
    m_thinking.clear();
    return message;
}

void Turn::addToShortHistory()
{
    const bool endsInOrder = m_conversation->turns.front() == this;
    // A script never reads its history.
    const bool isOfAModel = m_agent && m_agent->kind != workspace::AgentKind::Script;
    if (endsInOrder && isOfAModel && m_messages.areStoredAsTheyAre())
        m_conversation->shortHistory.add(m_messages.all());
    else
        m_conversation->shortHistory.giveUp();
}

/// Each call is judged again, as the page has told more since it was made.
QStringList Turn::secretTargetsOfMessages() const
{
    QStringList targets;
    for (const store::MessageRecord& message : m_messages.all()) {
        targets += secretTargetsIn(message.tool, message.editedArgs);
        for (const ToolCall& call : message.calls)
            targets += secretTargetsIn(call.name, call.args);
    }
    targets.removeDuplicates();
    return targets;
}

QStringList Turn::secretTargetsIn(const QString& tool, const Json& args) const
{
    // After a restart there is no page to ask.
    const PageBridge* page = m_listener->page();
    return page ? page->secretTargetsIn(tool, args) : m_record.secretTargets;
}

void Turn::noteSecretTargets()
{
    if (m_calls.isEmpty())
        return;
    QStringList targets = m_record.secretTargets + secretTargetsIn(m_calls.first().name, m_record.editedArgs);
    for (const ToolCall& call : std::as_const(m_calls))
        targets += secretTargetsIn(call.name, call.args);
    targets.removeDuplicates();
    m_record.secretTargets = targets;
}

void Turn::save()
{
    noteSecretTargets();
    m_messages.save();
    m_engine.store().write(store::saveTurn(m_record));
}

} // namespace drawbridge::engine
