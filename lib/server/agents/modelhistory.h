#pragma once

#include "lib/server/agents/refusalmemory.h"
#include "lib/server/engine/agent.h"

#include <QHash>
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

    /// Which images and PDFs are tried without first.
    enum class SuspectFiles { Newest, Older, Pdfs };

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
    /// Of the images and PDFs, as they are sent.
    qint64 fileBytes() const;
    /// Whether it still has that turn or not.
    bool hasHadAnUnansweredTurn() const;
    bool endsWithAQuestion() const { return m_turn.last().role == store::Role::User; }
    bool hasResultWithFiles() const;
    bool hasOnlyShortCallIds() const;

    /// See shortCallId().
    void shortenCallIds() { m_shortensCallIds = true; }

    // Each of these changes the messages, or gives false when it has nothing left to change.

    /// Each call tries another choice of images and PDFs, and the last is all of them.
    bool leaveOutFiles(SuspectFiles first);
    /// Keeps as much of each as of an earlier result.
    bool cutEarlierTextFiles();
    bool leaveOutOlderHalf();
    bool leaveOutUnansweredTurns();
    /// Halves the longest result, screen or text file of this turn.
    bool shortenData();
    /// Reasoning, signatures and whatever else the provider attached to this turn's replies.
    bool leaveOutProviderFields();
    /// They are then never left out again.
    bool restoreProviderFields();

    /// What has been left out since the last call of this.
    QList<Omission> takeOmissions();

private:
    enum class ProviderFields { Sent, LeftOut, Restored };

    QList<store::MessageRecord> preparedTurn() const;
    void prepareEarlier(store::MessageRecord& message);
    /// The ways to choose among the files that are not yet known to be refused, by filesIdOf().
    QList<QStringList> fileChoices(SuspectFiles first) const;

    /// These are prepared as they are read, and the running turn's each time, as they may have to be cut shorter.
    QList<store::MessageRecord> m_earlier;
    QList<store::MessageRecord> m_turn;
    std::optional<QString> m_screen;
    std::optional<qint64> m_room;
    qsizetype m_mostData = maxResultCharacters;

    /// For each earlier message with a long text file, its text with that file cut.
    QHash<QString, QString> m_textsWithFilesCut;
    ProviderFields m_providerFields = ProviderFields::Sent;
    bool m_shortensCallIds = false;
    bool m_hasLeftOutUnansweredTurns = false;

    QSet<QString> m_refusedFiles;
    /// The last is the one that holds.
    QList<QStringList> m_fileChoicesTried;
    QList<Omission> m_omissions;
};

} // namespace drawbridge::agents
