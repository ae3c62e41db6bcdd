#pragma once

#include "lib/protocol/widget/bridge.h"
#include "lib/trace/entries/pagenote.h"
#include "lib/trace/lint/journal.h"

namespace drawbridge::lint {

/// Holds one connection's frames against the notes of what the console's browser saw on its page.
class WitnessWatch
{
    Q_DECLARE_TR_FUNCTIONS(Lint)
public:
    /// For each frame, delivered or not.
    void reportLeak(Journal& journal, const Place& frame);
    /// Takes each delivered frame, once the other rules have seen it.
    void receive(Journal& journal, const Frame& frame, const Facts& facts);
    /// `entry` is the note's number.
    void receiveNote(Journal& journal, const trace::PageNote& note, qint64 entry);

private:
    /// A page_do whose note may still come.
    struct RecentBatch {
        QString reqId;
        Place request;
        int exchange = none;
        widget::SubmitPolicy policy = widget::SubmitPolicy::Auto;
        /// Of each step. Some widgets list their results by target.
        QStringList targets;
        std::optional<Place> reply;
        QList<int> doneSteps;
        QList<int> lostSteps;
    };

    void receiveRequest(const Frame& request, const Facts& facts);
    void receiveReply(Journal& journal, const Frame& reply);
    static void reportLostSteps(Journal& journal, const RecentBatch& batch);
    static void reportSubmits(Journal& journal, const RecentBatch& batch, const QStringList& forms);
    RecentBatch* latestBatch(const QString& reqId);

    /// Of the latest message.
    widget::SubmitPolicy m_policy = widget::SubmitPolicy::Auto;
    std::vector<RecentBatch> m_batches;
    /// It is about the next frame.
    std::optional<trace::LeakNote> m_leak;
};

} // namespace drawbridge::lint
