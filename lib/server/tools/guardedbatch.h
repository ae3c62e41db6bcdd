#pragma once

#include "lib/protocol/widget/widget.h"
#include "lib/server/engine/tool.h"
#include "lib/server/tools/mergedreply.h"
#include "lib/server/tools/submitguard.h"

namespace drawbridge::tools {

/// One call of do_page_action under `confirm` or `never`. Where a step's target depends on what earlier steps do, it
/// sends those first and judges the target by their reply. The agent gets one result.
class GuardedBatch
{
public:
    /// What to do next.
    struct Move {
        enum class Kind { SendSteps, ReadPage, End };

        Kind kind = Kind::End;
        QList<widget::Step> steps;
    };

    GuardedBatch(QList<widget::Step> steps, bool pageIsReadable, SubmitGuard& guard, const widget::PageReader& reader);

    Move nextMove();
    /// Takes the reply to the steps of the latest move.
    void takeReply(const Json& reply);

    /// As the agent wrote them.
    const QList<widget::Step>& steps() const { return m_steps; }
    /// What the page has answered so far, as one reply.
    Json merged() const;

    /// After the move End. The policy is the one in force then, as it may have become stricter during the batch.
    engine::ToolResult result(widget::SubmitPolicy policy) const;
    /// For a batch that ends because an exchange with the page has failed.
    engine::ToolResult resultAfter(const engine::ToolResult& failure);
    /// The press that now waits for the visitor.
    std::optional<widget::Action> heldPress(widget::SubmitPolicy policy) const;

private:
    qsizetype lastNewToResolve() const;
    bool mustStartPart(qsizetype index) const;
    void noteNewControls(const widget::PageFrame& reply);

    const QList<widget::Step> m_steps;
    const bool m_pageIsReadable;
    SubmitGuard& m_guard;
    const widget::PageReader& m_reader;

    /// The last step that aims at `$new`, if we must resolve `$new` for this batch; else -1. A page counts `$new`
    /// within one request, so it cannot once the batch is split.
    qsizetype m_lastNew = -1;
    /// The ids that `$new` counts through.
    QStringList m_newControlIds;

    /// The first step that the page has not answered for.
    qsizetype m_next = 0;
    QList<widget::Step> m_sent;
    /// The page was read again for this step, which is enough.
    qsizetype m_pageWasReadFor = -1;
    MergedReply m_reply;
    bool m_failed = false;
    bool m_newIsUnknown = false;
    /// Why the step m_next is not sent.
    std::optional<SubmitGuard::Judgement> m_stop;
};

/// Whether a page_done says that a step has failed.
bool stoppedEarly(const Json& reply, const widget::PageFrame& read);

} // namespace drawbridge::tools
