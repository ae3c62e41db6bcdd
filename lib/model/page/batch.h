#pragma once

#include "lib/model/page/page.h"

namespace drawbridge::page {

/// One `page_do`, applied a step at a time, so that its caller can set the pace. The page may change between steps.
class Batch
{
public:
    /// `request` is the frame as it came, well-formed or not. The page must outlive the batch.
    Batch(Page& page, const Json& request);

    /// A step that could not be read is here too, and fails when its turn comes.
    const QList<widget::Step>& steps() const { return m_steps; }
    /// One for each step tried, so its size is the index of the next.
    const QList<widget::StepResult>& results() const { return m_done.results; }
    bool atEnd() const { return m_done.stoppedAt || results().size() == m_steps.size(); }

    /// The element that a target names at this point of the batch, or nullptr.
    const Node* resolve(const QString& target) const;

    /// Must not be called at the end.
    widget::StepResult applyNext();
    /// Applies the steps that are left, and gives the `page_done` frame.
    Json finish();

    /// See Page::pressHeld().
    static widget::StepResult pressForVisitor(Page& page, const QString& target);

private:
    StepRefusal apply(const widget::Step& step, const Node* node);
    StepRefusal enter(const Node& field, const Json& value);
    StepRefusal press(const Node& button);
    void noteAppearances(int since);

    Page& m_page;
    Json m_request;
    widget::SubmitPolicy m_policy;
    QList<widget::Step> m_steps;
    QList<widget::Element> m_before;
    /// The ids that `$new.n` counts through.
    QStringList m_new;
    widget::PageDone m_done;
};

} // namespace drawbridge::page
