#include "lib/server/engine/turn.h"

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

} // namespace

Turn::Turn(Engine& engine, ConversationPtr conversation, store::TurnRecord record,
           std::shared_ptr<TurnListener> listener, QObject* parent)
    : QObject(parent), m_engine(engine), m_conversation(std::move(conversation)), m_record(std::move(record)),
      m_listener(std::move(listener))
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
    if (const Result<void> outcome = m_engine.checkOpen(); !outcome) {
        // A session's turn begins after the restart. A widget's would have no socket then.
        if (m_conversation->record.protocol == Protocol::Widget)
            finish(Ending::Failed, outcome.error().message);
        return;
    }
    m_workspace = m_engine.workspace();
    if (const auto found = m_workspace->agents.find(m_record.agent); found != m_workspace->agents.end())
        m_agent = &*found;
    if (m_record.startedAt)
        return resume();
    // Nothing is acknowledged before it is kept, and from here on the turns before this one can be read back.
    m_engine.store().confirm(m_work.get(), [this](const Result<void>& stored) {
        if (stored)
            start();
        else
            finish(Ending::Failed, stored.error().message);
    });
}

void Turn::resume()
{
    m_listener->resumed(m_record);
    m_messages = store::readMessagesOfTurn(m_engine.store().reader(), m_record.id);
    m_savedMessages = m_messages.size();
    for (const store::MessageRecord& message : std::as_const(m_messages)) {
        m_calls += message.calls;
        if (message.role == store::Role::Tool && !m_calls.isEmpty())
            m_calls.removeFirst();
    }
    // The history keeps what the client was shown. A reply long enough to have pieces stored is left at those.
    if (!m_messages.isEmpty() && m_messages.last().role != store::Role::Assistant) {
        Streamed reply = m_listener->unfinishedReply();
        m_replyId = randomUuid();
        m_text = std::move(reply.text);
        m_thinking = std::move(reply.thinking);
    }
    if (m_record.waiting && !m_calls.isEmpty()) {
        m_call = std::make_unique<Call>(*this, m_calls.first(), later(std::bind_front(&Turn::callEnded, this)));
        m_call->wait();
    }
    if (!m_call || m_conversation->record.protocol == Protocol::Widget)
        finish(Ending::Interrupted, tr("The server stopped during this turn."));
    reconsider();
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
    if (m_conversation->record.protocol == Protocol::Session)
        m_record.contentUrls.isEmpty() ? save() : m_engine.store().write(store::saveTurn(m_record));
    m_listener->started(m_record);
    readFile(0);
}

void Turn::readFile(qsizetype index)
{
    if (index < m_record.contentUrls.size()) {
        m_listener->fileStarted(m_record.contentUrls[index]);
        fetchFile(m_record.contentUrls[index], m_engine.workspace()->session.fileHosts, m_messages.first().attachments,
                  m_work.get(), later([this, index](const Result<store::Attachment>& file) {
                      if (file)
                          m_messages.first().attachments.append(*file);
                      m_listener->fileEnded(file ? Result<void>() : file.error());
                      readFile(index + 1);
                  }));
    } else if (PageBridge* page = m_listener->page()) {
        page->prefetch(later([this](const std::optional<ToolResult>& screen) {
            m_screen = screen;
            generate();
        }));
    } else {
        if (index > 0)
            save();
        generate();
    }
}

void Turn::generate()
{
    if (!m_agent)
        return finish(Ending::Failed, tr("The agent \"%1\" is no longer in the workspace.").arg(m_record.agent));
    const auto earlier = [this](const store::HistoryBudget& fits) {
        return store::readHistory(m_engine.store().reader(), m_record.conversationId, fits, m_record.id);
    };
    const auto withTools = [this, earlier](const QList<Tool>& tools) {
        PageBridge* page = m_listener->page();
        const Prompt prompt{*m_agent, earlier, m_messages, m_screen, (page ? page->tools() : QList<Tool>()) + tools};
        if (const Result<void> done = guarded([&] { m_reply = m_engine.services().agent(prompt); }); !done)
            return finish(Ending::Failed, done.error().message);
        m_reply->wake = [this] { wake(); };
        m_replyId = randomUuid();
        pump();
    };
    m_engine.services().toolbox.find(*m_workspace, m_agent->tools, m_work.get(), later(withTools));
}

void Turn::wake()
{
    if (!m_reply || std::exchange(m_awake, true))
        return;
    postTo(this, [this] {
        m_awake = false;
        if (m_reply)
            pump();
    });
}

void Turn::pump()
{
    Slice slice;
    while (!m_listener->isCongested()) {
        for (qsizetype budget = 2048; budget > 0;) {
            const Reply::Chunk chunk = m_reply->next();
            switch (chunk.kind) {
            case Reply::Chunk::Text:
                m_text.append(chunk.bytes);
                m_listener->said(chunk.bytes);
                break;
            case Reply::Chunk::Thought:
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
            budget -= chunk.bytes.size() + 16;
            m_streamedBytes += chunk.bytes.size();
        }
        if (m_streamedBytes > maxBytes)
            return finish(Ending::CutShort);
        if (m_text.size() + m_thinking.size() > replyPieceBytes) {
            save();
            m_engine.store().write(store::addMessage(m_record.conversationId, takeStreamed()));
        }
        if (slice.isOver())
            return wake();
    }
}

void Turn::completeReply()
{
    const Reply::Completion completion = std::exchange(m_reply, nullptr)->completion;
    m_attachments.add(completion.attachments);
    if (completion.ending != Ending::Finished || completion.calls.isEmpty())
        return finish(completion.ending, completion.error);
    store::MessageRecord& message = m_messages.emplaceBack(takeStreamed());
    message.calls = m_calls = completion.calls;
    message.native = completion.native;
    callNext();
}

void Turn::callNext()
{
    save();
    if (m_calls.isEmpty())
        return generate();
    m_call = std::make_unique<Call>(*this, m_calls.first(), later(std::bind_front(&Turn::callEnded, this)));
    m_call->begin();
}

void Turn::callEnded(const ToolResult& result)
{
    m_call.reset();
    const ToolCall call = m_calls.takeFirst();
    addResult(call, result);
    m_listener->toolEnded(call, result);
    m_abandoned ? finish(Ending::Stopped) : callNext();
}

void Turn::abandon()
{
    m_abandoned = true;
    if (!m_call || !m_call->mustRunToItsEnd())
        finish(Ending::Stopped);
}

void Turn::finish(Ending ending, const QString& error)
{
    if (std::exchange(m_ended, true))
        return;
    m_reply.reset();
    m_work.reset();
    bool mayHaveRun = m_call ? m_call->cancel() : ending == Ending::Interrupted;
    m_call.reset();

    if (ending == Ending::Refused) {
        m_engine.store().write(store::dropMessagesOfTurn(m_record.id));
    } else {
        const bool isSession = m_conversation->record.protocol == Protocol::Session;
        if (m_messages.isEmpty() && (isSession || ending == Ending::Interrupted))
            addVisitorsMessage();
        if (!m_text.isEmpty() || !m_thinking.isEmpty())
            m_messages.append(takeStreamed());
        // A model is never shown a call without its result.
        for (const ToolCall& call : std::as_const(m_calls))
            addResult(call,
                      {false, std::exchange(mayHaveRun, false) ? "The turn ended during this call: outcome unknown."
                                                               : "The turn ended before this call ran."});
        saveMessages();
        maskSecrets();
    }
    m_engine.store().write(store::dropTurn(m_record.id));
    const bool wasRunning = m_conversation->turns.front() == this;
    std::erase(m_conversation->turns, this);
    m_engine.backlog().remove(m_conversation->record.owner, m_record);
    m_listener->ended(m_record, {ending, error, m_attachments});
    deleteLater();
    if (wasRunning && m_conversation->isBusy())
        m_conversation->turns.front()->begin();
}

store::MessageRecord& Turn::addMessage(store::Role role)
{
    return m_messages.emplaceBack(
        store::MessageRecord{randomUuid(), m_record.id, role, m_engine.services().realClock.utc()});
}

void Turn::addVisitorsMessage()
{
    store::MessageRecord& message = addMessage(store::Role::User);
    message.text = m_record.message;
    message.time = m_record.sentAt.value_or(message.time);
    m_conversation->unread.removeOne(UnreadMessage::of(message.text, message.time));
}

void Turn::addResult(const ToolCall& call, const ToolResult& result)
{
    store::MessageRecord& message = addMessage(store::Role::Tool);
    message.text = result.content;
    message.callId = call.id;
    message.tool = call.name;
    message.isError = !result.ok;
    message.editedArgs = std::exchange(m_record.editedArgs, {});
}

store::MessageRecord Turn::takeStreamed()
{
    return {m_replyId,
            m_record.id,
            store::Role::Assistant,
            m_engine.services().realClock.utc(),
            QString::fromUtf8(std::exchange(m_text, {})),
            QString::fromUtf8(std::exchange(m_thinking, {}))};
}

void Turn::saveMessages()
{
    for (; m_savedMessages < m_messages.size(); ++m_savedMessages)
        m_engine.store().write(store::addMessage(m_record.conversationId, m_messages.at(m_savedMessages)));
}

void Turn::maskSecrets()
{
    const auto mayHoldSecrets = [](const store::MessageRecord& message) {
        return !message.calls.isEmpty() || !message.attachments.isEmpty();
    };
    if (std::ranges::none_of(std::as_const(m_messages), mayHoldSecrets))
        return;
    // Each call is judged again, as the page has told more since it was made.
    QStringList targets;
    for (const store::MessageRecord& message : std::as_const(m_messages)) {
        targets += secretTargetsIn(message.tool, message.editedArgs);
        for (const ToolCall& call : message.calls)
            targets += secretTargetsIn(call.name, call.args);
    }
    m_engine.store().write(store::maskMessagesOfTurn(m_record.id, store::TurnSecrets(targets)));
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
    saveMessages();
    m_engine.store().write(store::saveTurn(m_record));
}

} // namespace drawbridge::engine
