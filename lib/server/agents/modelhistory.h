#pragma once

#include "lib/server/agents/refusalmemory.h"
#include "lib/server/engine/agent.h"

#include <QSet>

namespace drawbridge::agents {

/// The part of a conversation that a model is given, and the ways to give it less once it has refused that.
class ModelHistory
{
public:
    /// For the earlier turns, when the size of the window is not set. It is about 100,000 tokens.
    static constexpr qint64 defaultCharacters = 400'000;
    static constexpr qsizetype maxResultCharacters = 200'000;
    static constexpr qsizetype maxEarlierResultCharacters = 8'000;

    ModelHistory() = default;
    /// It has only the running turn until readEarlier(). `room` is for all messages together, in characters.
    ModelHistory(const engine::Prompt& prompt, std::optional<qint64> room);
    Result<void> readEarlier(const engine::EarlierTurns::Reader& read, const QString& model,
                             const RefusalMemory& refused);

    /// Ready for any model. Their attachments are images and PDFs only: the rest have become part of the text.
    QList<store::MessageRecord> messages() const;
    /// For the same messages in another form, such as masked.
    void replaceTurn(const QList<store::MessageRecord>& turn) { m_turn = turn; }
    /// How many of messages() belong to earlier turns.
    qsizetype earlierCount() const { return m_earlier.size(); }
    qint64 earlierWeight() const;
    /// The length of this turn's longest result, screen or text file, as it is sent.
    qsizetype longestData() const;

    // Each of these changes the messages, or gives false when it has nothing left to change.

    /// Each call tries another choice: the newest message's files, then all the others, then all.
    bool leaveOutFiles();
    bool leaveOutOlderHalf();
    bool leaveOutUnansweredTurns();
    /// Halves the longest result, screen or text file of this turn.
    bool shortenData();
    /// Reasoning, signatures and whatever else the provider attached to this turn's replies.
    bool leaveOutProviderFields();
    /// Gives each earlier reply with calls a `reasoning_content`, which some providers insist on.
    bool addReasoningToEarlierCalls();

    /// What has been left out since the last call of this.
    QList<Omission> takeOmissions();

private:
    QList<store::MessageRecord> preparedTurn() const;

    /// These are prepared as they are read, and the running turn's each time, as they may have to be cut shorter.
    QList<store::MessageRecord> m_earlier;
    QList<store::MessageRecord> m_turn;
    std::optional<QString> m_screen;
    std::optional<qint64> m_room;
    qsizetype m_mostData = maxResultCharacters;

    QSet<QString> m_messagesWithRefusedFiles;
    QStringList m_messagesWithSuspectFiles;
    int m_fileChoicesTried = 0;
    QList<Omission> m_omissions;
};

} // namespace drawbridge::agents
