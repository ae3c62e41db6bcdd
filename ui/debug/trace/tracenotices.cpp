#include "ui/debug/trace/tracenotices.h"

#include "lib/trace/index/traceindex.h"
#include "ui/debug/trace/traceactions.h"
#include "ui/kit/banner.h"
#include "ui/kit/emptystate.h"
#include "ui/kit/layouts.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace drawbridge::ui {

TraceNotices::TraceNotices(traceindex::TraceIndex& index, const TraceActions& actions, QWidget* viewport,
                           QWidget* parent)
    : QWidget(parent), m_index(index), m_actions(actions), m_problem(new Banner), m_paused(new Banner),
      m_cleared(new Banner), m_hidden(new Banner), m_empty(new EmptyState("debug", {}, {})),
      m_showAll(m_empty->addButton(tr("Show all frames"))), m_open(m_empty->addButton(actions.open->text()))
{
    QVBoxLayout* column = columnOf(this, 0);
    for (Banner* banner : {m_problem, m_paused, m_cleared, m_hidden})
        column->addWidget(banner);
    auto* overlay = new QVBoxLayout(viewport);
    overlay->setSizeConstraint(QLayout::SetNoConstraint);
    overlay->addWidget(m_empty);

    connect(m_showAll, &QPushButton::clicked, this, &TraceNotices::showEverything);
    connect(m_open, &QPushButton::clicked, actions.open, &QAction::trigger);
    connect(&index, &traceindex::TraceIndex::queryChanged, this, &TraceNotices::takeQuery);
    connect(&index, &traceindex::TraceIndex::updated, this, &TraceNotices::takeSnapshot);
    takeSnapshot();
}

void TraceNotices::setSelectionHidden(bool hidden)
{
    if (!hidden) {
        m_hidden->hide();
        return;
    }
    m_hidden->showMessage(Banner::Tone::Info, tr("The inspector shows a frame that the table now hides."));
    m_hidden->addButton(m_showAll->text(), [this] { showEverything(); });
    m_hidden->addCloseButton();
}

void TraceNotices::takeQuery()
{
    const traceindex::Query& query = m_index.query();
    m_hidden->hide();
    if (!query.end) {
        m_paused->hide();
    } else if (m_paused->isHidden()) {
        m_paused->showMessage(Banner::Tone::Warning, tr("Paused. Traffic goes on and is still recorded."));
        m_paused->addButton(tr("Resume"), [this] { m_actions.pause->trigger(); });
    }

    if (m_firstShownEntry == query.begin)
        return;
    m_firstShownEntry = query.begin;
    if (query.begin == 0) {
        m_cleared->hide();
        return;
    }
    m_cleared->showMessage(Banner::Tone::Info, tr("Earlier frames are hidden. They stay in the recording."));
    m_cleared->addButton(tr("Undo"), [this] { m_actions.unclear->trigger(); });
    m_cleared->addCloseButton();
}

void TraceNotices::takeSnapshot()
{
    const traceindex::Snapshot& snapshot = *m_index.snapshot();
    // With no frames at all, the empty state tells of the problem.
    if (snapshot.problem.isEmpty() || snapshot.catalog.size() == 0)
        m_problem->hide();
    else if (m_problem->isHidden() || m_problem->text() != snapshot.problem)
        m_problem->showMessage(Banner::Tone::Error, snapshot.problem);
    m_empty->setVisible(snapshot.rows.isEmpty());
    if (snapshot.rows.isEmpty())
        showEmptyState();
}

void TraceNotices::showEmptyState()
{
    const traceindex::Snapshot& snapshot = *m_index.snapshot();
    const traceindex::Query& query = snapshot.query;
    const bool blank = snapshot.catalog.size() == 0;
    const bool settled = !snapshot.isLagging();
    m_showAll->setVisible(settled && !blank && query.narrows());
    m_open->setVisible(settled && blank);
    if (!settled) {
        m_empty->setMessage("clock", tr("Reading the recording…"), {});
    } else if (blank && !snapshot.problem.isEmpty()) {
        m_empty->setMessage("error", tr("The recording cannot be read"), snapshot.problem);
    } else if (blank && !snapshot.growing && !snapshot.path.isEmpty()) {
        m_empty->setMessage("file", tr("This recording is empty"), tr("Nothing connected during that run."));
    } else if (blank) {
        m_empty->setMessage("debug", tr("No frames yet"),
                            tr("Send a message in the chat, or connect your own widget to this server. You can also "
                               "drop a HAR or JSONL file here."));
    } else if (!snapshot.filterProblem.isEmpty()) {
        m_empty->setMessage("error", tr("The filter is too slow"), snapshot.filterProblem);
    } else if (query.scope == traceindex::Scope::Findings && snapshot.currentFindings().empty()) {
        m_empty->setMessage("check", tr("No findings"), tr("No frame so far breaks a rule of its protocol."));
    } else if (query.narrows()) {
        m_empty->setMessage("filter", tr("No frame matches"),
                            tr("The filter, the buttons beside it, or the choice of connection hides them all."));
    } else {
        m_empty->setMessage("debug", tr("No new frames"), tr("Frames appear here as they come."));
    }
}

void TraceNotices::showEverything()
{
    m_index.changeQuery(&traceindex::Query::showEverything);
}

} // namespace drawbridge::ui
