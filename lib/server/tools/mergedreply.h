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
    struct ListedElement {
        Json json;
        /// What a step may call it.
        QString id;
        QStringList otherNames;
    };
    /// The elements that were added, or those that were removed.
    struct Changes {
        QList<ListedElement> listed;
        qint64 total = 0;

        bool areAllKnownById() const;
    };

    void mergeChanges(const Json& reply);
    Changes changesIn(const Json& reply, const QString& key) const;
    void writeChanges(const QString& key, const Changes& changes);
    /// Takes what `later` undoes out of both.
    void cancelOut(Changes& earlier, Changes& later);
    /// An added element is listed as it stands at the end of the batch.
    void applyToAdded(const widget::Step& step, const Json& result);

    const widget::PageReader& m_reader;
    Json m_merged = Json::Object();
    bool m_hasPart = false;
    /// These hold more than the merged reply lists, as a later part may undo any of them.
    Changes m_added;
    Changes m_removed;
    /// One part may have undone changes of another that were counted but not listed.
    bool m_totalsAreUnknown = false;
};

} // namespace drawbridge::tools
