#pragma once

#include "lib/protocol/session/session.h"
#include "lib/server/engine/engine.h"
#include "lib/server/store/eventlog.h"

namespace drawbridge::server {

session::ApprovalRequestBlock requestBlock(const ApprovalRequest& request);

/// Says a conversation's turns in the session protocol's events, into its log. Clients read only the log.
class Session : public engine::TurnListener, public std::enable_shared_from_this<Session>
{
public:
    Session(engine::Engine& engine, engine::ConversationPtr conversation, std::shared_ptr<store::EventLog> log);

    const QString& id() const { return m_conversation->record.id; }
    const engine::ConversationPtr& conversation() const { return m_conversation; }
    store::EventLog& log() { return *m_log; }
    session::Status status() const;
    const ApprovalRequest* pendingRequest() const;

    /// Empty between turns.
    const QString& runningTurn() const { return m_runningTurn; }
    /// Where a client joins to get the running turn from its start, or else the next one.
    EventId joinPoint() const { return m_beforeTurn.value_or(m_log->lastId()); }
    /// The last event that the stored history covers: a reply enters the history only when it is complete.
    EventId historyPoint() const { return m_historyPoint; }
    /// Running until the last turn is in the stored history too.
    session::Status historyStatus() const;

    /// Deletes all events once the session has been idle for their time to live. A session that is never idle for that
    /// long loses each turn a day after it ended, or after the time to live if that is longer.
    Result<void> expireEvents();

private:
    /// A block whose deltas are being spliced.
    enum class Streaming { Nothing, Text, Thinking };

    bool outlivesItsConnection() const override { return true; }
    QString verifiedUser() const override { return m_conversation->record.owner; }
    void started(const store::TurnRecord& record) override;
    Result<void> resumed(const store::TurnRecord& record) override;
    Result<engine::Streamed> unfinishedReply() override;
    void fileStarted(const QString& url) override;
    void fileEnded(const Result<void>& read) override;
    void thought(QByteArrayView utf8) override;
    void said(QByteArrayView utf8) override;
    void toolCalled(const ToolCall& call, const QString& title) override;
    void approvalRequested(const ApprovalRequest& request) override;
    void operatorWrote(const QString& text) override;
    void approvalEnded(const AuditRecord& record) override;
    void toolEnded(const ToolCall& call, const engine::ToolResult& result) override;
    void ended(const store::TurnRecord& record, const engine::TurnEnd& end) override;
    bool isCongested() const override { return m_log->isCongested(); }

    qint64 now() const;
    void append(const session::ServerFrame& frame);
    void openBlock(const session::ContentBlock& block);
    void addDelta(const session::Delta& delta);
    void closeBlock();
    void addWholeBlock(const session::ContentBlock& block, const std::optional<session::Delta>& delta = {});
    void stream(Streaming kind, QByteArrayView utf8);
    void markHistoryPoint();

    engine::Engine& m_engine;
    engine::ConversationPtr m_conversation;
    std::shared_ptr<store::EventLog> m_log;
    QString m_runningTurn;
    std::optional<EventId> m_beforeTurn;
    EventId m_historyPoint;
    int m_blockIndex = -1;
    bool m_blockOpen = false;
    Streaming m_streaming = Streaming::Nothing;
    /// The bytes of a delta of the open block, up to its text.
    QByteArray m_deltaHead;
    /// Read once for many deltas, as a clock costs more than a delta does.
    qint64 m_streamTime = 0;
};

using SessionPtr = std::shared_ptr<Session>;

} // namespace drawbridge::server
