#include "ui/debug/trace/tracepane.h"

#include "lib/trace/index/traceindex.h"
#include "ui/debug/inspector/inspector.h"
#include "ui/debug/trace/framemenu.h"
#include "ui/debug/trace/timeline.h"
#include "ui/debug/trace/traceactions.h"
#include "ui/debug/trace/tracefiles.h"
#include "ui/debug/trace/tracenotices.h"
#include "ui/debug/trace/tracestatus.h"
#include "ui/debug/trace/tracetable.h"
#include "ui/debug/trace/tracetoolbar.h"
#include "ui/kit/filedrop.h"
#include "ui/kit/layouts.h"
#include "ui/kit/preferences.h"

#include <QSplitter>
#include <QVBoxLayout>

namespace drawbridge::ui {

using traceindex::none;
using traceindex::Query;
using traceindex::TraceIndex;

namespace {

constexpr auto splitterKey = "trace/splitter";

/// A toggle that starts checked, and is remembered between runs.
void rememberToggle(QAction* toggle, const char* key)
{
    toggle->setChecked(Preferences().value(key, true).toBool());
    QObject::connect(toggle, &QAction::toggled, toggle, [key](bool checked) { Preferences().setValue(key, checked); });
}

/// A number that rises whenever the inspector may have more to say about the entry: when a finding comes, when its
/// turn ends or gains usage and, for a bridge frame, when its reply, its pictures or a later exchange do. It means
/// nothing else.
qint64 revisionOf(const traceindex::Catalog& catalog, int entry)
{
    const lint::Analysis& analysis = catalog.analysis;
    qint64 revision = analysis.errors + analysis.warnings;
    if (const int turn = catalog.stretchOf(entry).facts.turn; turn != none)
        revision += analysis.turns[turn].lastEntry + analysis.turns[turn].usage.value_or(TokenUsage()).input;
    const lint::Exchange* exchange = catalog.exchangeOf(entry);
    if (!exchange)
        return revision;
    const lint::Exchange& latest = analysis.exchanges.last();
    return revision + exchange->reply + exchange->note + qMax(latest.request, latest.reply);
}

} // namespace

TracePane::TracePane(QWidget* parent)
    : QWidget(parent), m_index(std::make_unique<TraceIndex>()), m_actions(std::make_unique<TraceActions>(this))
{
    rememberToggle(m_actions->fold, "trace/fold");
    rememberToggle(m_actions->timeline, "trace/timeline");
    auto* toolBar = new TraceToolBar(*m_index, *m_actions);
    m_files = new TraceFiles(*m_index, *m_actions);
    m_timeline = new Timeline(*m_index);
    m_table = new TraceTable(*m_index);
    m_notices = new TraceNotices(*m_index, *m_actions, m_table->viewport());
    m_inspector = new Inspector;
    m_status = new TraceStatus(*m_index);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_table);
    splitter->addWidget(m_inspector);
    splitter->setCollapsible(0, false);
    // Sizes larger than any window count as proportions.
    splitter->setSizes({5000, 5000});
    splitter->restoreState(Preferences().value(splitterKey).toByteArray());
    connect(splitter, &QSplitter::splitterMoved, this,
            [splitter] { Preferences().setValue(splitterKey, splitter->saveState()); });

    QVBoxLayout* column = columnOf(this, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{toolBar, m_files, m_notices, m_timeline})
        column->addWidget(part);
    column->addWidget(splitter, 1);
    // A YAML file is a workspace or a demo, which the window takes.
    const auto isTraceFile = [](const QStringList& paths) {
        return paths.size() == 1 && !isOneFileOf(paths, {"yaml", "yml"});
    };
    acceptDroppedFiles(*this, isTraceFile, [this](const QStringList& paths) { openFile(paths.first()); });

    auto* menu = new FrameMenu(*m_index, *m_files, m_table);
    connect(menu, &FrameMenu::entryRequested, this, &TracePane::reveal);
    connect(menu, &FrameMenu::resendRequested, this, &TracePane::resendRequested);
    connect(menu, &FrameMenu::breakpointRequested, this, &TracePane::breakpointRequested);
    connect(m_files, &TraceFiles::fileOpened, this, &TracePane::fileOpened);
    connectViewActions();
    connectSelection();
}

TracePane::~TracePane()
{
    // The parts refer to the index, so they go first, wherever they are.
    delete m_status;
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void TracePane::setDataFolder(const QString& folder, trace::Secrets secrets)
{
    m_files->setDataFolder(folder, secrets);
}

void TracePane::setLiveRecording(const QString& path)
{
    m_files->setLiveRecording(path);
}

void TracePane::refreshLive()
{
    if (m_files->isShowingLive())
        m_index->refresh();
}

void TracePane::setDialect(const widget::Dialect& dialect)
{
    m_index->setDialect(dialect);
    // The dialect may mask what the inspector now shows.
    inspectSelection();
}

void TracePane::openFile(const QString& file)
{
    m_files->importFile(file);
}

void TracePane::showFrame(const QString& recording, const QString& notice, qint64 frame)
{
    m_files->showRecording(recording, notice);
    m_wantedRecording = recording;
    m_wantedFrame = frame;
    revealWantedFrame();
}

void TracePane::revealWantedFrame()
{
    const traceindex::Snapshot& snapshot = *m_index->snapshot();
    if (snapshot.path != m_wantedRecording)
        m_wantedRecording.clear();
    if (m_wantedRecording.isEmpty() || snapshot.isLagging() || snapshot.catalog.frames <= m_wantedFrame)
        return;
    m_wantedRecording.clear();
    qint64 entry = m_wantedFrame;
    for (const qint64 other : snapshot.catalog.analysis.nonFrames) {
        if (other <= entry)
            ++entry;
    }
    reveal(int(entry));
}

QString TracePane::shownRecording() const
{
    return m_index->snapshot()->path;
}

QList<QAction*> TracePane::fileActions() const
{
    return m_actions->fileMenu;
}

QList<QAction*> TracePane::viewActions() const
{
    return m_actions->viewMenu;
}

QWidget* TracePane::statusWidget() const
{
    return m_status;
}

void TracePane::connectViewActions()
{
    const TraceActions& actions = *m_actions;
    const auto changeOn = [this](QAction* action, std::function<void(Query&, int entries)> change) {
        connect(action, &QAction::triggered, this, [this, change = std::move(change)] {
            m_index->changeQuery([&](Query& query) { change(query, m_index->snapshot()->catalog.size()); });
        });
    };
    changeOn(actions.pause,
             [](Query& query, int entries) { query.end = query.end ? std::nullopt : std::optional(entries); });
    changeOn(actions.clear, [](Query& query, int entries) { query.begin = query.end.value_or(entries); });
    changeOn(actions.unclear, [](Query& query, int) { query.begin = 0; });
    changeOn(actions.fold, [](Query& query, int) { query.fold = !query.fold; });
    connect(actions.clear, &QAction::triggered, this, [this] { m_table->selectEntry(none); });
    connect(actions.follow, &QAction::triggered, m_table, &TraceTable::followTail);
    connect(m_table, &TraceTable::tailFollowed, m_timeline, &Timeline::followTail);
    connect(actions.timeline, &QAction::toggled, m_timeline, &QWidget::setVisible);
    connect(actions.nextFinding, &QAction::triggered, this, [this] { stepToFinding(true); });
    connect(actions.previousFinding, &QAction::triggered, this, [this] { stepToFinding(false); });

    connect(m_index.get(), &TraceIndex::queryChanged, this, &TracePane::updateViewActions);
    connect(m_index.get(), &TraceIndex::updated, this, &TracePane::updateViewActions);
    m_timeline->setHidden(!actions.timeline->isChecked());
    m_index->changeQuery([&actions](Query& query) { query.fold = actions.fold->isChecked(); });
}

void TracePane::updateViewActions()
{
    const traceindex::Snapshot& snapshot = *m_index->snapshot();
    const Query& query = m_index->query();
    m_actions->pause->setChecked(query.end.has_value());
    m_actions->pause->setEnabled(snapshot.growing);
    m_actions->clear->setEnabled(query.end.value_or(snapshot.catalog.size()) > query.begin);
    m_actions->unclear->setEnabled(query.begin > 0);
    for (QAction* action : {m_actions->nextFinding, m_actions->previousFinding})
        action->setEnabled(!snapshot.currentFindings().empty());
}

void TracePane::connectSelection()
{
    connect(m_table, &TraceTable::entrySelected, this, [this](int entry) {
        std::optional<qint64> time;
        if (entry != none) {
            if (const Result<trace::Entry> read = m_table->traceModel().entry(entry))
                time = read->time;
        }
        m_timeline->setSelectedEntry(entry, time);
        m_notices->setSelectionHidden(false);
        inspectSelection();
    });
    connect(m_index.get(), &TraceIndex::updated, this, [this] {
        const int entry = m_table->selectedEntry();
        if (entry != none && revisionOf(m_index->snapshot()->catalog, entry) != m_inspectedRevision)
            inspectSelection();
    });
    connect(m_index.get(), &TraceIndex::inspected, m_inspector, [this](const auto& inspection) {
        m_inspector->setRecording(m_index->snapshot()->source());
        m_inspector->setInspection(inspection);
    });
    connect(m_index.get(), &TraceIndex::updated, this, &TracePane::revealWantedFrame);
    connect(m_timeline, &Timeline::entryChosen, this, &TracePane::reveal);
    connect(m_inspector, &Inspector::entryRequested, this, [this](qint64 entry) {
        if (entry < m_index->snapshot()->catalog.size())
            reveal(int(entry));
    });
    connect(m_inspector, &Inspector::targetSelected, this, &TracePane::targetSelected);
}

void TracePane::inspectSelection()
{
    const int entry = m_table->selectedEntry();
    m_inspectedRevision = entry == none ? 0 : revisionOf(m_index->snapshot()->catalog, entry);
    m_index->inspect(entry);
}

void TracePane::reveal(int entry)
{
    const bool isShown = m_table->selectEntry(entry);
    m_notices->setSelectionHidden(!isShown);
}

void TracePane::stepToFinding(bool forward)
{
    const std::span findings = m_index->snapshot()->currentFindings();
    const qint64 from = m_table->selectedEntry();
    const auto entryOf = &lint::Finding::entry;
    // Past either end, it goes on from the other.
    if (forward) {
        const auto next = std::ranges::upper_bound(findings, from, {}, entryOf);
        reveal(int(next == findings.end() ? findings.front().entry : next->entry));
    } else {
        const auto current = std::ranges::lower_bound(findings, from, {}, entryOf);
        reveal(int(current == findings.begin() ? findings.back().entry : std::prev(current)->entry));
    }
}

} // namespace drawbridge::ui
