#include "ui/debug/inspector/inspector.h"

#include "lib/trace/extract/extract.h"
#include "lib/trace/inspect/inspection.h"
#include "ui/debug/inspector/findingspanel.h"
#include "ui/debug/inspector/jsonview.h"
#include "ui/debug/inspector/pagechangesview.h"
#include "ui/debug/inspector/pagepanel.h"
#include "ui/debug/inspector/parts.h"
#include "ui/debug/inspector/picturespanel.h"
#include "ui/debug/inspector/sidepanel.h"
#include "ui/debug/inspector/steplist.h"
#include "ui/debug/inspector/workpanel.h"
#include "ui/kit/emptystate.h"
#include "ui/kit/label.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/kit/toolbutton.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

namespace drawbridge::ui {
namespace {

bool hasPictures(const inspect::Inspection* shown)
{
    return shown && shown->bridge && shown->bridge->seen;
}

/// The parts of an inspection that later frames, or another dialect, can change.
auto changeablePartsOf(const inspect::Inspection& shown)
{
    const qint64 lastManifest = shown.page ? shown.page->after.entry : lint::none;
    return std::tuple(shown.findings.size(), shown.partner.has_value(), lastManifest, hasPictures(&shown), shown.turn,
                      encode(shown.dialect));
}

} // namespace

Inspector::Inspector(QWidget* parent)
    : QWidget(parent), m_tabs(new QTabBar), m_stepCount(new Badge), m_findingCount(new Badge),
      m_title(makeShortLine({}, Color::Text, monoFont())),
      m_route(makeShortLine({}, Color::Secondary, textFont(textSize::small))),
      m_copy(new ToolButton("copy", tr("Copy the frame"), ToolButton::Look::IconOnly)),
      m_save(new ToolButton("file", tr("Save as a test"), ToolButton::Look::IconOnly)), m_saveOutcome(new Banner),
      m_pages(new QStackedWidget), m_json(new JsonView), m_shortened(new Banner), m_side(new SidePanel),
      m_steps(new StepList(StepList::Form::Full)), m_page(new PagePanel), m_findings(new FindingsPanel),
      m_pictures(new PicturesPanel), m_work(new WorkPanel), m_empty(new EmptyState("info", {}, {}))
{
    setAccessibleName(tr("Inspector"));
    auto* body = new Surface(Color::Base);
    columnOf(this, 0)->addWidget(body);
    QVBoxLayout* column = columnOf(body, 0);
    column->addWidget(makeHeader());
    column->addWidget(m_saveOutcome);
    column->addWidget(m_pages, 1);
    for (QWidget* page :
         std::initializer_list<QWidget*>{makeJsonPage(), m_steps, m_page, m_findings, m_pictures, m_work, m_empty})
        m_pages->addWidget(page);
    m_pages->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    makeSaveMenu();

    connect(m_tabs, &QTabBar::currentChanged, this, &Inspector::showTab);
    connect(m_json, &JsonView::stepChosen, this, &Inspector::selectStep);
    connect(m_steps, &StepList::stepChosen, this, &Inspector::selectStep);
    connect(m_pictures, &PicturesPanel::stepChosen, this, &Inspector::selectStep);
    connect(m_side->steps(), &StepList::stepChosen, this, &Inspector::selectStep);
    connect(m_page->view(), &PageChangesView::elementChosen, this, [this](const QString& id) {
        selectStep(-1);
        m_targetShown = true;
        emit targetSelected(id, id);
    });
    connect(m_side, &SidePanel::entryRequested, this, &Inspector::entryRequested);
    connect(m_findings, &FindingsPanel::entryRequested, this, &Inspector::entryRequested);
    connect(m_findings, &FindingsPanel::dialectRequested, this, [this] {
        save(tr("Save the proposed dialect"), "dialect.yaml",
             [known = m_inspection->dialect](trace::Recording& recording) {
                 return extract::extractDialect(recording, known);
             });
    });
    connect(m_copy, &ToolButton::clicked, this, [this] {
        const QByteArray& bytes = m_inspection->bytes;
        QApplication::clipboard()->setText(QString::fromUtf8(m_inspection->entry.binary ? bytes.toBase64() : bytes));
    });
    connect(&Theme::instance(), &Theme::changed, this, &Inspector::refresh);
    refresh();
}

QWidget* Inspector::makeHeader()
{
    m_tabs->setAccessibleName(tr("What to inspect"));
    m_copy->setObjectName("copy");
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    for (const QString& name :
         {tr("JSON"), tr("Steps"), tr("Page before / after"), tr("Findings"), tr("Pictures"), QString()})
        m_tabs->addTab(name);
    m_tabs->setTabButton(StepsTab, QTabBar::RightSide, m_stepCount);
    m_tabs->setTabButton(FindingsTab, QTabBar::RightSide, m_findingCount);

    auto* header = new PaneHeader({});
    QHBoxLayout* row = header->row();
    row->setContentsMargins(0, 0, 4, 0);
    row->setSpacing(0);
    row->addWidget(m_tabs);
    row->addStretch();
    row->addWidget(m_title);
    row->addSpacing(8);
    row->addWidget(m_route);
    row->addSpacing(4);
    row->addWidget(m_copy);
    row->addWidget(m_save);
    return header;
}

QWidget* Inspector::makeJsonPage()
{
    auto* text = new QWidget;
    QVBoxLayout* column = columnOf(text, 0);
    column->addWidget(m_json, 1);
    column->addWidget(m_shortened);
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(text);
    splitter->addWidget(m_side);
    splitter->setSizes(textAndSideSizes);
    return splitter;
}

void Inspector::makeSaveMenu()
{
    auto* menu = new QMenu(this);
    m_saveScenario = menu->addAction(tr("Save the conversation as a scenario…"), this, [this] {
        save(tr("Save as a scenario"), "scenario.yaml",
             [id = m_inspection->conversation, dialect = m_inspection->dialect](trace::Recording& recording) {
                 return extract::extractScenario(recording, id, dialect);
             });
    });
    m_savePage = menu->addAction(tr("Save the manifest as a page…"), this, [this] {
        const inspect::Inspection::Page shown = m_inspection->page.value_or(inspect::Inspection::Page());
        const bool hasBefore = shown.before.entry != lint::none;
        const qint64 frame = hasBefore ? shown.before.frame : shown.after.frame;
        save(tr("Save as a page"), "page.yaml", [frame, dialect = m_inspection->dialect](trace::Recording& recording) {
            return extract::extractPage(recording, frame, dialect);
        });
    });
    m_saveScenario->setObjectName("saveScenario");
    m_savePage->setObjectName("savePage");
    m_save->setMenu(menu);
    m_save->setPopupMode(QToolButton::InstantPopup);

    connect(&m_saving, &BackgroundJob::ended, this, &Inspector::refreshHeader);
    connect(&m_saving, &BackgroundJob::failed, this,
            [this](const QString& message) { showSaveOutcome(Banner::Tone::Error, message); });
}

void Inspector::showSaveOutcome(Banner::Tone tone, const QString& message)
{
    m_saveOutcome->showMessage(tone, message);
    m_saveOutcome->addCloseButton();
}

void Inspector::save(const QString& title, const QString& suggestedName, const traceindex::FileMaker& make)
{
    auto* dialog = new QFileDialog(this, title, suggestedName, tr("YAML files (*.yaml *.yml)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("yaml");
    connect(dialog, &QFileDialog::fileSelected, this, [this, make, recording = m_recording](const QString& file) {
        m_saving.start([=](const trace::Progress&) { return traceindex::saveMade(recording, file, make); },
                       [this, file] { showSaveOutcome(Banner::Tone::Success, tr("Saved %1").arg(file)); });
        refreshHeader();
    });
    dialog->open();
}

void Inspector::setRecording(const traceindex::RecordingSource& source)
{
    m_recording = source;
    refreshHeader();
}

void Inspector::setInspection(std::shared_ptr<const inspect::Inspection> inspection)
{
    const bool sameEntry = inspection && m_inspection && inspection->self.entry == m_inspection->self.entry &&
                           inspection->bytes == m_inspection->bytes;
    const bool unchanged = sameEntry && changeablePartsOf(*inspection) == changeablePartsOf(*m_inspection);
    m_inspection = std::move(inspection);
    if (!sameEntry) {
        selectStep(-1);
        m_side->verticalScrollBar()->setValue(0);
    }
    if (unchanged)
        refreshHeader();
    else
        refresh();
}

void Inspector::refresh()
{
    m_needsFilling.fill(true);
    offerTabs();
    refreshHeader();
    showTab();
}

void Inspector::offerTabs()
{
    const bool isWork = m_inspection && m_inspection->work;
    const bool wasWork = m_tabs->isTabVisible(WorkTab);
    const QSignalBlocker blocker(m_tabs);
    if (isWork)
        m_tabs->setTabText(WorkTab, m_inspection->work->isModelRequest ? tr("Prompt and reply") : tr("Call"));
    if (isWork == wasWork)
        return;
    if (isWork)
        m_frameTab = static_cast<Tab>(m_tabs->currentIndex());
    for (const Tab tab : {StepsTab, PageTab, FindingsTab, PicturesTab})
        m_tabs->setTabVisible(tab, !isWork);
    m_tabs->setTabVisible(WorkTab, isWork);
    m_tabs->setCurrentIndex(isWork ? WorkTab : m_frameTab);
}

void Inspector::refreshHeader()
{
    const inspect::Inspection* shown = m_inspection.get();
    const auto setCount = [this](Tab tab, Badge* badge, qsizetype count) {
        badge->setCount(static_cast<int>(count));
        // Setting a tab's text makes the bar measure its badge again.
        m_tabs->setTabText(tab, m_tabs->tabText(tab));
    };
    setCount(StepsTab, m_stepCount, shown && shown->bridge ? shown->bridge->steps.size() : 0);
    setCount(FindingsTab, m_findingCount, shown ? shown->findings.size() : 0);
    // Only a real page has pictures. The tab stays while it is open, so that going from batch to batch keeps it.
    m_tabs->setTabVisible(PicturesTab, hasPictures(shown) || m_tabs->currentIndex() == PicturesTab);
    m_title->setText(shown ? titleText() : QString());
    m_route->setText(shown ? routeText() : QString());
    m_copy->setEnabled(shown != nullptr);
    m_saveScenario->setEnabled(shown && !shown->conversation.isEmpty());
    m_savePage->setEnabled(shown && shown->page);
    const bool hasSomethingToSave = m_saveScenario->isEnabled() || m_savePage->isEnabled();
    m_save->setEnabled(hasSomethingToSave && !m_recording.path.isEmpty() && !m_saving.isRunning());
}

QString Inspector::titleText() const
{
    if (m_inspection->entry.isFrame())
        return frameTitle(m_inspection->self.frame, m_inspection->self.type);
    if (m_inspection->entry.isSpan())
        return m_inspection->self.type;
    return trace::connectionName(m_inspection->entry.connection);
}

QString Inspector::routeText() const
{
    const trace::Entry& entry = m_inspection->entry;
    const bool byClient = entry.from == trace::Side::Client;
    if (entry.isSpan())
        return tr("inside the agent");
    if (entry.kind == trace::EntryKind::Open)
        return tr("opened");
    const bool isClose = entry.kind == trace::EntryKind::Close;
    if (isClose && trace::Closing::read({.data = m_inspection->bytes}).code == trace::Closing::unknownCode)
        return tr("closed");
    if (isClose)
        return byClient ? tr("closed by the client") : tr("closed by the server");
    const qsizetype size = m_inspection->bytes.size();
    QStringList parts;
    if (m_inspection->protocol == Protocol::Widget)
        parts.append(byClient ? tr("widget to server") : tr("server to widget"));
    else
        parts.append(byClient ? tr("client to server") : tr("server to client"));
    parts.append(size < 1000 ? tr("%1 B").arg(size) : locale().formattedDataSize(size, 1, QLocale::DataSizeSIFormat));
    if (!entry.wasDelivered())
        parts.append(tr("never delivered"));
    return parts.join(QStringLiteral(" · "));
}

bool Inspector::explainEmptyTab(Tab tab)
{
    const inspect::Inspection* shown = m_inspection.get();
    const bool isBridge = shown && shown->bridge;
    const bool hasSteps = isBridge && !shown->bridge->steps.isEmpty();
    const bool isBatch = isBridge && shown->bridge->exchange.type == FrameType::PageDo;
    if (!shown)
        m_empty->setMessage("pointer", tr("No frame is selected"), tr("Select a row of the trace to inspect it."));
    else if (tab == StepsTab && !hasSteps)
        m_empty->setMessage("step", tr("This frame has no steps"), tr("Select a page_do or its page_done."));
    else if (tab == PageTab && !shown->page && isBatch)
        m_empty->setMessage(
            "eye-off", tr("No manifest came before this batch"),
            tr("The page is drawn from manifests. Capture from the start of a turn whose page is readable."));
    else if (tab == PageTab && !shown->page)
        m_empty->setMessage("eye", tr("This frame shows no page"), tr("Select a page_do, a page_done or a manifest."));
    else if (tab == FindingsTab && shown->findings.isEmpty())
        m_empty->setMessage("check", tr("No findings on this frame"),
                            tr("The Findings filter above the trace lists the frames that have some."));
    else if (tab == PicturesTab && !hasPictures(shown))
        m_empty->setMessage("eye-off", tr("This frame has no pictures"),
                            tr("Select a page_do that ran on a real page in the Page pane, or its page_done."));
    else
        return false;
    return true;
}

void Inspector::showTab()
{
    const auto tab = static_cast<Tab>(m_tabs->currentIndex());
    if (explainEmptyTab(tab)) {
        m_pages->setCurrentWidget(m_empty);
        return;
    }
    m_pages->setCurrentIndex(tab);
    if (m_needsFilling[tab]) {
        m_needsFilling[tab] = false;
        fill(tab, *m_inspection);
    }
    markStep();
}

void Inspector::fill(Tab tab, const inspect::Inspection& shown)
{
    if (tab == JsonTab) {
        m_json->setListing(shown.listing);
        m_side->setInspection(shown);
        if (shown.listing.shortened)
            m_shortened->showMessage(Banner::Tone::Info, tr("Shown in part. Copy gives the whole frame."));
        m_shortened->setVisible(shown.listing.shortened);
    } else if (tab == StepsTab && shown.bridge) {
        m_steps->setSteps(shown.bridge->steps, shown.partner.has_value());
    } else if (tab == PageTab && shown.page) {
        m_page->setPage(*shown.page);
    } else if (tab == PicturesTab) {
        m_pictures->setInspection(shown);
    } else if (tab == WorkTab) {
        m_work->setInspection(shown);
    } else {
        m_findings->setInspection(shown);
    }
}

void Inspector::markStep()
{
    m_json->markStep(m_step);
    m_steps->selectStep(m_step);
    m_pictures->selectStep(m_step);
    m_side->steps()->selectStep(m_step);
}

void Inspector::selectStep(int index)
{
    const bool exists =
        m_inspection && m_inspection->bridge && index >= 0 && index < m_inspection->bridge->steps.size();
    m_step = exists ? index : -1;
    markStep();
    const bool hadTarget = m_targetShown;
    m_targetShown = exists;
    if (exists) {
        const lint::StepReport report = m_inspection->bridge->steps[index];
        emit targetSelected(report.step.target, report.id);
    } else if (hadTarget) {
        emit targetSelected({}, {});
    }
}

} // namespace drawbridge::ui
