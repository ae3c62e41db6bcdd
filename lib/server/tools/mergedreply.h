#pragma once

#include "lib/protocol/dialect/pagereader.h"

namespace drawbridge::tools {

/// Joins the page_done replies to the parts of a batch into what the page would have said of the whole. Members that
/// we do not know are taken from the latest part that has them.
class MergedReply
{
public:
    explicit MergedReply(const widget::PageReader& reader) : m_reader(reader) {}

    /// `sent` is the part as it went out. `asked` is the same steps as the agent wrote them, and `offset` their place.
    void add(const Json& reply, const QList<widget::Step>& sent, const QList<widget::Step>& asked, qsizetype offset);
    /// Ends the batch at a step that the page was not asked to take.
    void stopAt(qsizetype index, const std::optional<widget::StepResult>& result);

    /// An empty object before the first part.
    const Json& json() const { return m_merged; }

private:
    struct Changes {
        Json::Array listed;
        qint64 total = 0;
    };

    static Changes changesIn(const Json& reply, const QString& key);
    void setChanges(const QString& key, const Changes& changes);
    /// Takes what `later` undoes out of both.
    void cancelOut(Changes& earlier, Changes& later) const;
    /// An added element is listed as it stands at the end of the batch.
    void applyStep(const widget::Step& step, const Json& result, Json::Array& added) const;

    const widget::PageReader& m_reader;
    Json m_merged = Json::Object();
    bool m_hasPart = false;
};

} // namespace drawbridge::tools
