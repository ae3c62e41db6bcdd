#include "ui/debug/trace/tracefiles.h"

#include "lib/trace/index/traceindex.h"
#include "lib/trace/report/export.h"
#include "ui/debug/trace/recordingsdialog.h"
#include "ui/debug/trace/traceactions.h"
#include "ui/kit/banner.h"
#include "ui/kit/layouts.h"
#include "ui/kit/preferences.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QProgressBar>
#include <QVBoxLayout>

namespace drawbridge::ui {
namespace {

constexpr auto lastFolderKey = "trace/folder";

QFileDialog* makeTraceFileDialog(QWidget* parent, const QString& title, const QStringList& filters)
{
    auto* dialog = new QFileDialog(parent, title, Preferences().value(lastFolderKey).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, [](const QString& file) {
        Preferences().setValue(lastFolderKey, QFileInfo(file).absolutePath());
    });
    return dialog;
}

report::Format formatOfFile(const QString& file)
{
    const QString name = file.toLower();
    if (name.endsWith(".har"))
        return report::Format::Har;
    if (name.endsWith(".html") || name.endsWith(".htm"))
        return report::Format::Html;
    return name.endsWith(".otlp.json") ? report::Format::Otlp : report::Format::Jsonl;
}

} // namespace

using traceindex::Growth;

TraceFiles::TraceFiles(traceindex::TraceIndex& index, const TraceActions& actions, QWidget* parent)
    : QWidget(parent), m_index(index), m_actions(actions), m_sourceBanner(new Banner), m_outcomeBanner(new Banner),
      m_progress(new QProgressBar)
{
    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(m_sourceBanner);
    column->addWidget(m_outcomeBanner);
    column->addWidget(m_progress);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->hide();

    connect(&m_transfer, &BackgroundJob::progressed, m_progress, &QProgressBar::setValue);
    connect(&m_transfer, &BackgroundJob::ended, this, [this] {
        m_progress->hide();
        m_outcomeBanner->hide();
        updateActions();
    });
    for (BackgroundJob* job : {&m_transfer, &m_copy})
        connect(job, &BackgroundJob::failed, this, &TraceFiles::showFailure);
    connect(&index, &traceindex::TraceIndex::updated, this, &TraceFiles::updateActions);

    connect(actions.open, &QAction::triggered, this, &TraceFiles::chooseFile);
    connect(actions.recordings, &QAction::triggered, this, &TraceFiles::showRecordings);
    connect(actions.backToLive, &QAction::triggered, this, &TraceFiles::showLive);
    connect(actions.exportAll, &QAction::triggered, this, [this] { exportRows(std::nullopt); });
    connect(actions.exportShown, &QAction::triggered, this, [this] {
        exportRows(Rows{{0, m_index.snapshot()->rows.size() - 1}});
    });
    updateActions();
}

void TraceFiles::setDataFolder(const QString& folder, trace::Secrets secrets)
{
    m_dataFolder = folder;
    m_secrets = secrets;
    updateActions();
}

void TraceFiles::setLiveRecording(const QString& path)
{
    // The path changes when the run's start is pruned, which is no reason to leave another recording.
    const bool isShowingOther = !m_livePath.isEmpty() && !isShowingLive();
    m_livePath = path;
    if (!isShowingOther)
        showLive();
}

bool TraceFiles::isShowingLive() const
{
    return m_index.snapshot()->path == m_livePath;
}

void TraceFiles::showRecording(const QString& path, const QString& notice)
{
    if (path == m_index.snapshot()->path)
        return;
    if (path == m_livePath)
        showLive();
    else
        showOther(path, false, notice);
}

void TraceFiles::importFile(const QString& file)
{
    const QString name = QFileInfo(file).fileName();
    const QString path = trace::Shelf(m_dataFolder).newPath();
    const auto warning = std::make_shared<QString>();
    startTransfer(
        tr("Opening %1…").arg(name),
        [file, path, warning, secrets = m_secrets, dialect = m_index.dialect()](const trace::Progress& progress) {
            return trace::importTrace(file, path, secrets, progress, dialect,
                                      [&](const QString& text) { *warning = text; });
        },
        [this, file, name, path, warning] {
            showOther(path, false, warning->isEmpty() ? tr("Showing the file %1.").arg(name) : *warning);
            emit fileOpened(file);
        });
}

void TraceFiles::exportRows(const std::optional<Rows>& rows)
{
    const QStringList filters{
        tr("HAR, for browsers' developer tools (*.har)"), tr("JSON Lines, a frame a line (*.jsonl)"),
        tr("A report that opens in any browser (*.html)"), tr("OTLP, for Jaeger or Langfuse (*.otlp.json)")};
    const QStringList suffixes{"har", "jsonl", "html", "otlp.json"};
    QFileDialog* dialog = makeTraceFileDialog(this, tr("Export the trace"), filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffixes.first());
    dialog->selectFile("trace");
    connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, filters, suffixes](const QString& filter) {
        dialog->setDefaultSuffix(suffixes.value(filters.indexOf(filter)));
    });
    // The rows are those of this moment, whatever comes while the dialog is open.
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, snapshot = m_index.snapshot(), rows](const QString& file) { exportTo(snapshot, rows, file); });
    dialog->open();
}

void TraceFiles::copyRows(const Rows& rows, traceindex::Clip clip)
{
    const auto text = std::make_shared<QString>();
    m_copy.start(
        [snapshot = m_index.snapshot(), rows, clip, text](const trace::Progress&) -> Result<void> {
            const Result<QByteArray> bytes = traceindex::clipRows(*snapshot, rows, clip);
            if (!bytes)
                return bytes.error();
            *text = QString::fromUtf8(*bytes);
            return {};
        },
        [text] { QGuiApplication::clipboard()->setText(*text); });
}

void TraceFiles::chooseFile()
{
    QFileDialog* dialog = makeTraceFileDialog(this, tr("Open a trace"),
                                              {tr("Traces (*.har *.jsonl *.ndjson *.json)"), tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &TraceFiles::importFile);
    dialog->open();
}

void TraceFiles::showRecordings()
{
    auto* dialog = new RecordingsDialog(m_dataFolder, m_index.snapshot()->path, m_livePath, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &RecordingsDialog::chosen, this, [this](const trace::Shelf::Item& item) {
        if (item.path == m_livePath) {
            showLive();
            return;
        }
        showOther(
            item.path, item.live,
            tr("Showing the recording “%1” of %2.").arg(item.about.title, RecordingsDialog::startText(item.about)));
    });
    connect(dialog, &RecordingsDialog::removed, this, [this](const QString& path) {
        if (path == m_index.snapshot()->path)
            showLive();
    });
    dialog->open();
}

void TraceFiles::showLive()
{
    m_sourceBanner->hide();
    m_index.open(m_livePath, Growth::Announced);
}

void TraceFiles::showOther(const QString& path, bool growing, const QString& notice)
{
    m_sourceBanner->showMessage(Banner::Tone::Info, notice);
    if (!m_livePath.isEmpty())
        m_sourceBanner->addButton(m_actions.backToLive->text(), [this] { showLive(); });
    m_index.open(path, growing ? Growth::Polled : Growth::Ended);
}

void TraceFiles::exportTo(const traceindex::SnapshotPtr& snapshot, const std::optional<Rows>& rows, const QString& file)
{
    const report::Format format = formatOfFile(file);
    startTransfer(
        tr("Exporting to %1…").arg(QFileInfo(file).fileName()),
        [snapshot, rows, format, file](const trace::Progress& progress) {
            return report::exportRows(*snapshot, rows, format, file, progress);
        },
        [this, file, secretsKept = snapshot->about.secrets == trace::Secrets::Keep] {
            if (secretsKept)
                m_outcomeBanner->showMessage(Banner::Tone::Warning,
                                             tr("Exported to %1, with credentials unmasked.").arg(file));
            else
                m_outcomeBanner->showMessage(Banner::Tone::Success, tr("Exported to %1.").arg(file));
            m_outcomeBanner->addCloseButton();
        });
}

void TraceFiles::startTransfer(const QString& activity, BackgroundJob::Work work, std::function<void()> succeeded)
{
    const auto announce = [this](Banner::Tone tone, const QString& text) {
        m_outcomeBanner->showMessage(tone, text);
        m_outcomeBanner->addButton(tr("Cancel"), [this] { m_transfer.cancel(); });
    };
    if (m_transfer.isRunning()) {
        announce(Banner::Tone::Warning,
                 tr("Another file is still being read or written. Wait for it or cancel it, then try again."));
        return;
    }
    announce(Banner::Tone::Info, activity);
    m_progress->setValue(0);
    m_progress->show();
    m_transfer.start(std::move(work), std::move(succeeded));
    updateActions();
}

void TraceFiles::showFailure(const QString& message)
{
    m_outcomeBanner->showMessage(Banner::Tone::Error, message);
    m_outcomeBanner->addCloseButton();
}

void TraceFiles::updateActions()
{
    const traceindex::Snapshot& snapshot = *m_index.snapshot();
    const bool idle = !m_transfer.isRunning();
    m_actions.open->setEnabled(idle && !m_dataFolder.isEmpty());
    m_actions.recordings->setEnabled(!m_dataFolder.isEmpty());
    m_actions.backToLive->setEnabled(!m_livePath.isEmpty() && !isShowingLive());
    m_actions.exportAll->setEnabled(idle && snapshot.catalog.frames > 0);
    m_actions.exportShown->setEnabled(idle && !snapshot.rows.isEmpty() && m_index.isSettled());
}

} // namespace drawbridge::ui
