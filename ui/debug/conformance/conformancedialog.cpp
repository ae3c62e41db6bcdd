#include "ui/debug/conformance/conformancedialog.h"

#include "lib/base/transport/urls.h"
#include "lib/client/conformance/check.h"
#include "lib/client/conformance/replay.h"
#include "lib/client/conformance/waiting.h"
#include "lib/trace/exchange/exchange.h"
#include "lib/trace/masking/remasking.h"
#include "ui/debug/conformance/reportview.h"
#include "ui/kit/banner.h"
#include "ui/kit/emptystate.h"
#include "ui/kit/form.h"
#include "ui/kit/layouts.h"
#include "ui/kit/segmentedcontrol.h"
#include "ui/kit/style.h"
#include "ui/kit/toolbutton.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>
#include <QTemporaryDir>

namespace drawbridge::ui {

using conformance::Report;
using conformance::StepCounter;

namespace {

/// Opens a recording or a trace file with its secrets masked. A trace file is first imported to `scratchPath`.
Result<std::unique_ptr<trace::Recording>> openMasked(const QString& file, const widget::Dialect& dialect,
                                                     const QString& scratchPath)
{
    // A recording may be older than the dialect, or have been made to keep its secrets.
    if (trace::isRecording(file))
        return trace::Recording::open(file, std::make_shared<trace::Remasking>(dialect));
    const auto goOn = [](double) { return !conformance::isCancelled(); };
    const Result<void> imported = trace::importTrace(file, scratchPath, trace::Secrets::Mask, goOn, dialect);
    if (!imported)
        return imported.error();
    return trace::Recording::open(scratchPath);
}

} // namespace

ConformanceDialog::ConformanceDialog(transport::Dialer& dialer, QWidget* parent)
    : QDialog(parent), m_dialer(dialer), m_problem(new Banner), m_results(new QStackedWidget),
      m_empty(new EmptyState("shield", {}, {})), m_report(new ReportView)
{
    setWindowTitle(tr("Test a server"));
    auto* header = new PaneHeader(windowTitle(), metric::tallHeaderHeight);
    auto* ways = new SegmentedControl;
    m_checking = ways->addSegment("shield", tr("Check the protocol"));
    m_replaying = ways->addSegment("play", tr("Replay a recording"));
    m_checking->setChecked(true);
    header->row()->addStretch();
    header->row()->addWidget(ways);
    m_results->addWidget(m_empty);
    m_results->addWidget(m_report);

    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(header);
    column->addWidget(makeForm());
    column->addWidget(m_problem);
    column->addWidget(m_results, 1);
    resize(820, 680);

    connect(m_replaying, &ToolButton::toggled, this, &ConformanceDialog::refresh);
    connect(m_protocol, &QComboBox::currentIndexChanged, this, &ConformanceDialog::refresh);
    connect(m_address, &QLineEdit::textChanged, this, &ConformanceDialog::refresh);
    connect(m_run, &QPushButton::clicked, this, &ConformanceDialog::startOrCancel);
    connect(&m_job, &BackgroundJob::progressed, m_progress, &QProgressBar::setValue);
    connect(&m_job, &BackgroundJob::ended, this, &ConformanceDialog::showOutcome);
    connect(m_report, &ReportView::failed, this,
            [this](const QString& message) { m_problem->showMessage(Banner::Tone::Error, message); });
    refresh();
    m_address->setFocus();
}

ConformanceDialog::~ConformanceDialog() = default;

QWidget* ConformanceDialog::makeForm()
{
    m_fields = new QWidget;
    m_form = new Form(m_fields);
    m_address = m_form->addText(tr("Server"));
    m_protocol = new QComboBox;
    m_protocol->addItems({tr("Widget protocol (/ws)"), tr("Session protocol (/v2/ws)")});
    m_form->addField(tr("Protocol"), m_protocol);
    m_trace = m_form->addFile(tr("Recording"), tr("Traces (*.har *.jsonl);;All files (*)"), tr("That of this run"));
    m_key = m_form->addText(tr("Widget key"));
    m_token = m_form->addText(tr("Token"));
    m_token->setEchoMode(QLineEdit::Password);
    m_origin = m_form->addText(tr("Origin"));
    m_caFile = m_form->addFile(tr("CA file"), tr("PEM files (*.pem *.crt);;All files (*)"),
                               tr("Only for a private certificate"));
    m_cases = m_form->addFile(tr("Cases file"), tr("YAML files (*.yaml *.yml *.json);;All files (*)"),
                              tr("Prompts that provoke the bridge and approvals"));

    m_strict = new QCheckBox(tr("Count warnings as failures"));
    m_progress = new QProgressBar;
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    m_run = new QPushButton;
    m_run->setDefault(true);
    makePrimary(m_run);
    auto* actions = new QHBoxLayout;
    actions->setSpacing(12);
    actions->addWidget(m_strict);
    actions->addWidget(m_progress, 1);
    actions->addStretch();
    actions->addWidget(m_run);

    auto* surface = new Surface;
    surface->setDividers(Qt::BottomEdge);
    auto* column = new QVBoxLayout(surface);
    column->setContentsMargins(QMargins() + metric::panePadding);
    column->setSpacing(8);
    column->addWidget(m_fields);
    column->addLayout(actions);
    return surface;
}

void ConformanceDialog::setOwnServer(const QUrl& url, const QString& widgetKey, std::function<QString()> token)
{
    m_ownUrl = url;
    m_ownKey = widgetKey;
    m_ownToken = std::move(token);
    refresh();
}

void ConformanceDialog::showCheck()
{
    m_checking->click();
    show();
}

void ConformanceDialog::showReplay()
{
    m_replaying->click();
    show();
}

void ConformanceDialog::refresh()
{
    const bool running = m_job.isRunning();
    const bool replaying = m_replaying->isChecked();
    const bool session = protocol() == Protocol::Session;
    const bool own = m_address->text().trimmed().isEmpty() && !m_ownUrl.isEmpty();
    m_address->setPlaceholderText(m_ownUrl.isEmpty() ? "wss://agent.example/ws"
                                                     : tr("This console's own, or wss://agent.example/ws"));
    m_key->setPlaceholderText(own ? m_ownKey : QString());
    m_token->setPlaceholderText(own ? tr("A fresh one") : QString());
    m_origin->setPlaceholderText(replaying ? tr("As recorded") : tr("None, or as in https://shop.example"));
    m_form->setRowVisible(m_protocol, !replaying);
    m_form->setRowVisible(m_cases, !replaying);
    m_form->setRowVisible(m_trace, replaying);
    m_form->setRowVisible(m_key, replaying || !session);
    m_form->setRowVisible(m_token, replaying || session);
    const QUrl server = transport::asWebSocketUrl(own ? m_ownUrl : QUrl(m_address->text().trimmed()));
    m_form->setRowVisible(m_caFile, server.scheme() == u"wss");
    m_strict->setVisible(!replaying);
    for (QWidget* control : std::initializer_list<QWidget*>{m_fields, m_strict, m_checking, m_replaying})
        control->setEnabled(!running);
    m_progress->setVisible(running);
    if (running)
        m_run->setText(tr("Cancel"));
    else
        m_run->setText(replaying ? tr("Replay") : tr("Check"));

    if (running)
        m_empty->setMessage("clock", tr("Testing…"), tr("The frames appear in the trace as they pass."));
    else if (replaying)
        m_empty->setMessage(
            "play", tr("Does the server still answer the same way?"),
            tr("A replay sends a recording's client frames again, and compares the structure of the answers, "
               "not their wording. No approval is sent, but tools that need none run again."));
    else
        m_empty->setMessage(
            "shield", tr("Does the server keep to its protocol?"),
            tr("A check sends it about twenty messages, some of them wrong on purpose, and judges every "
               "answer. It never approves a tool call."));
}

Protocol ConformanceDialog::protocol() const
{
    return m_protocol->currentIndex() == 0 ? Protocol::Widget : Protocol::Session;
}

conformance::Target ConformanceDialog::target() const
{
    conformance::Target target{.url = QUrl(m_address->text().trimmed()),
                               .key = m_key->text().trimmed(),
                               .token = m_token->text().trimmed(),
                               .caFile = m_caFile->text()};
    if (const QString origin = m_origin->text().trimmed(); !origin.isEmpty())
        target.origin = origin;
    if (target.url.isEmpty() && !m_ownUrl.isEmpty()) {
        target.url = m_ownUrl;
        if (target.key.isEmpty())
            target.key = m_ownKey;
        if (target.token.isEmpty())
            target.token = m_ownToken();
    }
    return target;
}

ConformanceDialog::Test ConformanceDialog::makeCheck() const
{
    conformance::Target server = target();
    // A check tells which protocol to speak by the credential that it is given.
    if (protocol() == Protocol::Widget)
        server.token.clear();
    else
        server.key.clear();
    return [&dialer = m_dialer, server, file = m_cases->text(),
            strict = m_strict->isChecked()](const StepCounter& progress) -> Result<Report> {
        const Result<conformance::Cases> cases = conformance::loadCases(file);
        if (!cases)
            return cases.error();
        return conformance::check(dialer, server, *cases, {.strict = strict}, progress);
    };
}

ConformanceDialog::Test ConformanceDialog::makeReplay() const
{
    const QString file = m_trace->text().isEmpty() ? m_recording : m_trace->text();
    return [&dialer = m_dialer, server = target(), file,
            dialect = m_dialect](const StepCounter& progress) -> Result<Report> {
        const QTemporaryDir scratch;
        const auto recording = openMasked(file, dialect, scratch.filePath("recording"));
        if (!recording)
            return recording.error();
        return conformance::replay(dialer, server, **recording, conformance::Compared::Structure, progress);
    };
}

void ConformanceDialog::startOrCancel()
{
    if (m_job.isRunning()) {
        m_job.cancel();
        return;
    }
    const Test test = m_replaying->isChecked() ? makeReplay() : makeCheck();
    // The outcome goes round the job, which tells nothing of work that was cancelled.
    const auto work = [this, test](const BackgroundJob::ReportProgress& report) {
        m_outcome = test([&report](qsizetype done, qsizetype total) { report(double(done) / double(total)); });
        return Result<void>();
    };
    m_job.start(work, [] {});
    m_progress->setValue(0);
    m_problem->hide();
    m_results->setCurrentWidget(m_empty);
    refresh();
}

void ConformanceDialog::showOutcome()
{
    refresh();
    const Result<Report> outcome = m_outcome.value_or(Error());
    m_outcome.reset();
    if (!outcome) {
        m_problem->showMessage(Banner::Tone::Warning, outcome.error().message);
        return;
    }
    m_report->setReport(*outcome);
    m_results->setCurrentWidget(m_report);
}

} // namespace drawbridge::ui
