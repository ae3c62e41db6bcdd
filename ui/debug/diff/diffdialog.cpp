#include "ui/debug/diff/diffdialog.h"

#include "lib/base/core/ids.h"
#include "lib/trace/exchange/exchange.h"
#include "ui/debug/diff/diffview.h"
#include "ui/kit/banner.h"
#include "ui/kit/emptystate.h"
#include "ui/kit/form.h"
#include "ui/kit/layouts.h"
#include "ui/kit/style.h"

#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>

namespace drawbridge::ui {
namespace {

/// `report` hears of the import as the first half of the work, and of the reading as the second.
Result<QList<diff::Turn>> turnsOfFile(const QString& file, const QString& importPath, const widget::Dialect& dialect,
                                      const diff::Progress& report)
{
    const auto recording = trace::openMasked(file, importPath, dialect, [&](double done) { return report(done / 2); });
    if (!recording)
        return recording.error();
    Result<QList<diff::Turn>> turns =
        diff::readTurns(**recording, dialect, [&](double done) { return report(0.5 + done / 2); });
    if (!turns)
        return Error{file + ": " + turns.error().message};
    return turns;
}

} // namespace

DiffDialog::DiffDialog(QWidget* parent)
    : QDialog(parent), m_problem(new Banner), m_results(new QStackedWidget), m_empty(new EmptyState("swap", {}, {})),
      m_view(new DiffView)
{
    setWindowTitle(tr("Compare traces"));
    m_results->addWidget(m_empty);
    m_results->addWidget(m_view);
    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(new PaneHeader(windowTitle(), metric::tallHeaderHeight));
    column->addWidget(makeForm());
    column->addWidget(m_problem);
    column->addWidget(m_results, 1);
    resize(1040, 720);

    connect(m_fileA, &QLineEdit::textChanged, this, &DiffDialog::refresh);
    connect(m_run, &QPushButton::clicked, this, &DiffDialog::startOrCancel);
    connect(&m_job, &BackgroundJob::progressed, m_progress, &QProgressBar::setValue);
    connect(&m_job, &BackgroundJob::ended, this, &DiffDialog::refresh);
    connect(&m_job, &BackgroundJob::failed, this,
            [this](const QString& message) { m_problem->showMessage(Banner::Tone::Warning, message); });
    connect(m_view, &DiffView::frameRequested, this, [this](DiffModel::Column trace, qint64 frame) {
        const bool isA = trace == DiffModel::TraceA;
        const Source& source = isA ? m_a : m_b;
        const QString notice =
            tr("Showing trace %1, which is %2.").arg(isA ? "A" : "B", QFileInfo(source.file).fileName());
        emit frameRequested(source.recording, notice, frame);
    });
    refresh();
    m_fileA->setFocus();
}

QWidget* DiffDialog::makeForm()
{
    const QString filter = tr("Traces (*.har *.jsonl);;All files (*)");
    m_fields = new QWidget;
    auto* form = new Form(m_fields);
    m_fileA = form->addFile(tr("Trace A"), filter, tr("A HAR or JSONL trace, or a recording"));
    m_fileB = form->addFile(tr("Trace B"), filter, tr("The one that the console shows"));

    m_progress = new QProgressBar;
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    m_run = new QPushButton;
    m_run->setAutoDefault(false);
    makePrimary(m_run);
    // A default button would also take the Enter that opens a row of the table.
    for (QLineEdit* field : {m_fileA, m_fileB})
        connect(field, &QLineEdit::returnPressed, m_run, &QPushButton::click);
    QHBoxLayout* actions = rowOf(nullptr, 12);
    actions->addWidget(m_progress, 1);
    actions->addStretch();
    actions->addWidget(m_run);

    auto* surface = new Surface;
    surface->setDividers(Qt::BottomEdge);
    QVBoxLayout* column = columnOf(surface, 8, QMargins() + metric::panePadding);
    column->addWidget(m_fields);
    column->addLayout(actions);
    return surface;
}

void DiffDialog::refresh()
{
    const bool running = m_job.isRunning();
    m_fields->setEnabled(!running);
    m_progress->setVisible(running);
    m_run->setText(running ? tr("Cancel") : tr("Compare"));
    m_run->setEnabled(running || !m_fileA->text().isEmpty());
    if (running)
        m_empty->setMessage("clock", tr("Comparing…"), {});
    else
        m_empty->setMessage("swap", tr("Where do two runs part?"),
                            tr("Choose a trace to compare with. Both are aligned by turn. Ids, times and how text was "
                               "cut into tokens do not count."));
}

DiffDialog::Source DiffDialog::sourceFor(const QString& file) const
{
    return {file, trace::isRecording(file) ? file : m_imports.filePath(randomUuid())};
}

void DiffDialog::startOrCancel()
{
    if (m_job.isRunning()) {
        m_job.cancel();
        return;
    }
    if (!m_imports.isValid())
        return m_problem->showMessage(Banner::Tone::Error, m_imports.errorString());
    const Source a = sourceFor(m_fileA->text());
    const Source b = sourceFor(m_fileB->text().isEmpty() ? m_recording : m_fileB->text());
    const auto comparison = std::make_shared<diff::Comparison>();
    const auto work = [a, b, comparison,
                       dialect = m_dialect](const BackgroundJob::ReportProgress& report) -> Result<void> {
        const auto turnsOfA = turnsOfFile(a.file, a.recording, dialect, [&](double done) { return report(done / 2); });
        if (!turnsOfA)
            return turnsOfA.error();
        const auto turnsOfB =
            turnsOfFile(b.file, b.recording, dialect, [&](double done) { return report(0.5 + done / 2); });
        if (!turnsOfB)
            return turnsOfB.error();
        *comparison = diff::Comparison::of(*turnsOfA, *turnsOfB);
        return {};
    };
    m_job.start(work, [this, a, b, comparison] {
        m_a = a;
        m_b = b;
        m_view->setComparison(std::move(*comparison));
        m_results->setCurrentWidget(m_view);
    });
    m_progress->setValue(0);
    m_problem->hide();
    m_results->setCurrentWidget(m_empty);
    refresh();
}

} // namespace drawbridge::ui
