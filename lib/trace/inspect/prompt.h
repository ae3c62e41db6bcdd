#pragma once

#include "lib/protocol/spans.h"
#include "lib/trace/inspect/pagehistory.h"

#include <QCache>

namespace drawbridge::inspect {

/// What a model was given, put together again from the differences that a recording keeps.
struct Prompt {
    enum class Novelty { Same, New, Changed };
    struct Message {
        /// Nothing when the request that holds it is out of reach.
        std::optional<span::Message> message;
        /// Since the conversation's request before this one.
        Novelty novelty = Novelty::Same;
    };

    /// Nothing when it is not in the recording.
    std::optional<QString> system;
    Novelty systemNovelty = Novelty::Same;
    QList<span::OfferedTool> tools;
    Novelty toolsNovelty = Novelty::Same;
    /// How many messages come before `messages`, and were not asked for.
    qint64 earlier = 0;
    QList<Message> messages;
};

/// Reads spans back. It keeps references to what it is given.
class PromptReader
{
public:
    PromptReader(const lint::Analysis& analysis, const EntryReader& read) : m_analysis(analysis), m_read(read) {}

    /// Unknown for `none`, and for an entry that cannot be read.
    span::Record recordAt(qint64 entry);
    /// Where a message that a request only refers to is looked for.
    enum class Reach { ThisRequest, EarlierRequests };
    /// The prompt of that model request, with its last `most` messages.
    Prompt promptOf(const lint::AgentWork& work, qint64 most, Reach reach);

private:
    void addMessages(const lint::AgentWork& work, qint64 most, Reach reach, Prompt& prompt);

    const lint::Analysis& m_analysis;
    const EntryReader& m_read;
    /// An export asks for each request again with each later one. The cost is in bytes.
    QCache<qint64, span::Record> m_records{32 << 20};
};

} // namespace drawbridge::inspect
