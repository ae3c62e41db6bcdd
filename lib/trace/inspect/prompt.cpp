#include "lib/trace/inspect/prompt.h"

#include "lib/trace/entries/entry.h"
#include "lib/trace/lint/agentwatch.h"

namespace drawbridge::inspect {
namespace {

/// Finds a message by its place in a prompt that is told in parts.
class PartFinder
{
public:
    explicit PartFinder(const span::Record& record)
    {
        if (const auto* request = std::get_if<span::ModelRequest>(&record))
            m_parts = request->prompt;
        for (const span::PromptPart& part : std::as_const(m_parts))
            m_ends.append(size() + (part.message ? 1 : std::max(0, part.kept)));
    }

    qint64 size() const { return m_ends.isEmpty() ? 0 : m_ends.last(); }

    struct Found {
        /// nullptr for a place that the prompt does not have.
        const span::PromptPart* part = nullptr;
        /// For a part with no message, its place in the prompt before.
        qint64 placeBefore = 0;
    };
    Found find(qint64 place) const
    {
        if (place < 0 || place >= size())
            return {};
        const qsizetype index = std::ranges::upper_bound(m_ends, place) - m_ends.begin();
        const span::PromptPart& part = m_parts[index];
        return {&part, part.from + place - m_ends.value(index - 1, 0)};
    }

private:
    QList<span::PromptPart> m_parts;
    QList<qint64> m_ends;
};

} // namespace

span::Record PromptReader::recordAt(qint64 entry)
{
    if (const span::Record* known = m_records.object(entry))
        return *known;
    const std::optional<trace::Entry> found = entry == lint::none ? std::nullopt : m_read(entry);
    if (!found)
        return Unknown();
    span::Record record = lint::readSpan(found->data);
    m_records.insert(entry, new span::Record(record), found->data.size());
    return record;
}

Prompt PromptReader::promptOf(const lint::AgentWork& work, qint64 most, Reach reach)
{
    const lint::AgentWork* before = m_analysis.workAt(work.previous);
    const span::Record own = recordAt(work.entry);
    const span::Record previous = recordAt(work.previous);
    const auto noveltyOf = [&](QString span::ModelRequest::*id) {
        const auto* now = std::get_if<span::ModelRequest>(&own);
        const auto* then = std::get_if<span::ModelRequest>(&previous);
        if (!before || !now || !then)
            return Prompt::Novelty::New;
        return now->*id == then->*id ? Prompt::Novelty::Same : Prompt::Novelty::Changed;
    };

    Prompt prompt{.systemNovelty = noveltyOf(&span::ModelRequest::systemPrompt),
                  .toolsNovelty = noveltyOf(&span::ModelRequest::toolList)};
    if (const span::Record system = recordAt(work.systemPrompt); std::holds_alternative<span::SystemPrompt>(system))
        prompt.system = std::get<span::SystemPrompt>(system).text;
    if (const span::Record tools = recordAt(work.toolList); std::holds_alternative<span::ToolList>(tools))
        prompt.tools = std::get<span::ToolList>(tools).tools;
    addMessages(work, most, reach, prompt);
    return prompt;
}

/// Goes back from request to request, until each message has been found in the one that first had it.
void PromptReader::addMessages(const lint::AgentWork& work, qint64 most, Reach reach, Prompt& prompt)
{
    struct Sought {
        /// In `prompt.messages`.
        qsizetype index;
        /// In the prompt that is being read.
        qint64 place;
    };
    const qint64 size = PartFinder(recordAt(work.entry)).size();
    prompt.earlier = std::max<qint64>(0, size - most);
    prompt.messages.resize(size - prompt.earlier);
    QList<Sought> sought;
    for (qsizetype index = 0; index < prompt.messages.size(); ++index)
        sought.append({index, prompt.earlier + index});

    const lint::AgentWork* request = &work;
    for (; request && !sought.isEmpty(); request = m_analysis.workAt(request->previous)) {
        const PartFinder finder(recordAt(request->entry));
        for (const Sought& one : std::exchange(sought, {})) {
            const PartFinder::Found found = finder.find(one.place);
            if (!found.part)
                continue;
            if (!found.part->message) {
                sought.append({one.index, found.placeBefore});
                continue;
            }
            prompt.messages[one.index].message = found.part->message;
            if (request == &work)
                prompt.messages[one.index].novelty =
                    found.part->changed ? Prompt::Novelty::Changed : Prompt::Novelty::New;
        }
        if (reach == Reach::ThisRequest)
            return;
    }
}

} // namespace drawbridge::inspect
