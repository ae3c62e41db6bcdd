#include "ui/debug/conformance/conformancedialog.h"

#include "lib/base/transport/urls.h"
#include "lib/client/conformance/check.h"
#include "lib/client/conformance/logbook.h"
#include "lib/client/conformance/replay.h"
#include "lib/client/conformance/waiting.h"
#include "lib/client/conformance/widgetcheck.h"
#include "lib/client/simulator/dialing.h"
#include "lib/trace/exchange/exchange.h"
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
#include <QSpinBox>
#include <QStackedWidget>
#include <QTemporaryDir>

namespace drawbridge::ui {

using conformance::Report;
using conformance::StepCounter;

namespace {

/// The rows of the Protocol field.
enum ProtocolRow { WidgetSocket, SessionSocket, SessionOverHttp };

} // namespace

ConformanceDialog::ConformanceDialog(transport::Dialer& dialer, QWidget* parent)
    : QDialog(parent), m_dialer(dialer), m_problem(new Banner), m_results(new QStackedWidget),
      m_empty(new EmptyState("shield", {}, {})), m_report(new ReportView)
{
    setWindowTitle(tr("Check and replay"));
    auto* header = new PaneHeader(windowTitle(), metric::tallHeaderHeight);
    auto* ways = new SegmentedControl;
    m_checking = ways->addSegment("shield", tr("Check a server"));
    m_checkingWidget = ways->addSegment("chat", tr("Check a widget"));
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

    for (const ToolButton* way : {m_checking, m_checkingWidget, m_replaying}) {
        connect(way, &ToolButton::toggled, this, [this] {
            m_problem->hide();
            m_results->setCurrentWidget(m_empty);
            refresh();
        });
    }
    connect(m_address, &QLineEdit::textEdited, this, &ConformanceDialog::followAddress);
    // Nothing should go on listening once nobody can see that it does.
    connect(this, &QDialog::finished, this, [this] {
        if (m_checkingWidget->isChecked())
            m_job.cancel();
    });
    connect(m_report, &ReportView::frameRequested, this, &ConformanceDialog::requestFrame);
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
    m_protocol->addItems(
        {tr("Widget protocol (/ws)"), tr("Session protocol (/v2/ws)"), tr("Session protocol over SSE (/v2/chat)")});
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
    m_port = new QSpinBox;
    m_port->setRange(0, std::numeric_limits<quint16>::max());
    m_port->setSpecialValueText(tr("A free one"));
    m_form->addField(tr("Port"), m_port);
    m_listening = new QWidget;
    m_widgetAddress = (new Form(m_listening))->addCopyable(tr("Point the widget at"));

    m_values = new QCheckBox(tr("Also compare step values and tool arguments"));
    m_strict = new QCheckBox(tr("Count warnings as failures"));
    m_progress = new QProgressBar;
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    m_run = new QPushButton;
    m_run->setAutoDefault(false);
    // A default button would also take the Enter that opens a frame of the report.
    for (const QLineEdit* field : m_fields->findChildren<QLineEdit*>())
        connect(field, &QLineEdit::returnPressed, m_run, &QPushButton::click);
    makePrimary(m_run);
    auto* actions = new QHBoxLayout;
    actions->setSpacing(12);
    actions->addWidget(m_strict);
    actions->addWidget(m_values);
    actions->addWidget(m_progress, 1);
    actions->addStretch();
    actions->addWidget(m_run);

    auto* surface = new Surface;
    surface->setDividers(Qt::BottomEdge);
    auto* column = new QVBoxLayout(surface);
    column->setContentsMargins(QMargins() + metric::panePadding);
    column->setSpacing(8);
    column->addWidget(m_fields);
    column->addWidget(m_listening);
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

void ConformanceDialog::followChat(const ChatProfile& chat)
{
    const bool hasTyped = m_address->isModified() || m_key->isModified() || m_token->isModified();
    if (hasTyped || m_job.isRunning())
        return;
    m_chat = chat;
    m_address->setText(chat.embedded ? QString() : chat.address);
    m_key->setText(chat.settings.key);
    m_token->setText(chat.settings.token);
    if (!m_origin->isModified())
        m_origin->setText(chat.settings.origin);
    if (!chat.settings.caFile.isEmpty())
        m_caFile->setText(chat.settings.caFile);
    if (chat.protocol == Protocol::Widget)
        m_protocol->setCurrentIndex(WidgetSocket);
    else
        m_protocol->setCurrentIndex(chat.overHttp ? SessionOverHttp : SessionSocket);
}

/// The chat's credentials are for the chat's server alone, and a usual path tells its protocol.
void ConformanceDialog::followAddress()
{
    for (QLineEdit* credential : {m_key, m_token}) {
        if (!credential->isModified())
            credential->clear();
    }
    m_chat = {};
    const QUrl url(m_address->text().trimmed());
    if (client::isChatUrl(url))
        m_protocol->setCurrentIndex(SessionOverHttp);
    else if (url.path().endsWith(client::pathOf(Protocol::Session)))
        m_protocol->setCurrentIndex(SessionSocket);
    else if (url.path().endsWith(client::pathOf(Protocol::Widget)))
        m_protocol->setCurrentIndex(WidgetSocket);
}

void ConformanceDialog::showAs(ToolButton& way)
{
    way.click();
    show();
    raise();
    activateWindow();
}

void ConformanceDialog::showCheck()
{
    showAs(*m_checking);
}

void ConformanceDialog::showWidgetCheck()
{
    showAs(*m_checkingWidget);
}

void ConformanceDialog::showReplay()
{
    showAs(*m_replaying);
}

void ConformanceDialog::refresh()
{
    const bool running = m_job.isRunning();
    const bool checking = m_checking->isChecked();
    const bool replaying = m_replaying->isChecked();
    const bool dials = checking || replaying;
    const bool session = protocol() == Protocol::Session;
    const bool own = m_address->text().trimmed().isEmpty() && !m_ownUrl.isEmpty();
    m_address->setPlaceholderText(m_ownUrl.isEmpty() ? "wss://agent.example/ws"
                                                     : tr("This console's own, or wss://agent.example/ws"));
    m_key->setPlaceholderText(own ? m_ownKey : QString());
    m_token->setPlaceholderText(own ? tr("A fresh one") : QString());
    m_origin->setPlaceholderText(replaying ? tr("As recorded") : tr("None, or as in https://shop.example"));
    m_form->setRowVisible(m_address, dials);
    m_form->setRowVisible(m_origin, dials);
    m_form->setRowVisible(m_protocol, checking);
    m_form->setRowVisible(m_cases, checking);
    m_form->setRowVisible(m_trace, replaying);
    m_form->setRowVisible(m_key, replaying || (checking && !session));
    m_form->setRowVisible(m_token, replaying || (checking && session));
    const QUrl server = transport::asWebSocketUrl(own ? m_ownUrl : QUrl(m_address->text().trimmed()));
    m_form->setRowVisible(m_caFile, dials && server.scheme() == u"wss");
    m_form->setRowVisible(m_port, !dials);
    m_listening->setVisible(running && !dials);
    m_fields->setVisible(!running || dials);
    m_strict->setVisible(!replaying);
    m_values->setVisible(replaying);
    for (QWidget* control :
         std::initializer_list<QWidget*>{m_fields, m_strict, m_values, m_checking, m_checkingWidget, m_replaying})
        control->setEnabled(!running);
    m_progress->setVisible(running);
    if (running)
        m_run->setText(tr("Cancel"));
    else
        m_run->setText(replaying ? tr("Replay") : tr("Check"));
    refreshExplanation();
}

void ConformanceDialog::refreshExplanation()
{
    // A running check of a widget says for itself what to do.
    if (m_job.isRunning() && m_checkingWidget->isChecked())
        return;
    if (m_job.isRunning())
        m_empty->setMessage("clock", tr("Testing…"), tr("The frames appear in the trace as they pass."));
    else if (m_checkingWidget->isChecked())
        m_empty->setMessage(
            "chat", tr("Does your widget keep to the protocol?"),
            tr("The check plays a server. Point your widget at it and send a message. It then reads the "
               "page, fills it in, tries to submit it, and judges every reply."));
    else if (m_replaying->isChecked())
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
    return m_protocol->currentIndex() == WidgetSocket ? Protocol::Widget : Protocol::Session;
}

conformance::Target ConformanceDialog::target() const
{
    conformance::Target target{.url = QUrl(m_address->text().trimmed()),
                               .key = m_key->text().trimmed(),
                               .userToken = m_chat.settings.userToken,
                               .token = m_token->text().trimmed(),
                               .caFile = m_caFile->text(),
                               .dialect = m_dialect};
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
    const ChatProfile transport{.overHttp = m_protocol->currentIndex() == SessionOverHttp};
    if (const Result<QUrl> url = transport.urlAt(server.url.toString(), protocol()))
        server.url = *url;
    return [&dialer = m_dialer, server, file = m_cases->text(), chat = m_chat.settings,
            strict = m_strict->isChecked()](const StepCounter& progress) -> Result<Report> {
        Result<conformance::Cases> cases = conformance::loadCases(file);
        if (!cases)
            return cases.error();
        if (file.isEmpty()) {
            cases->widgetCode = chat.widgetCode;
            if (!chat.agentCode.isEmpty())
                cases->agentCode = chat.agentCode;
        }
        conformance::Target recorded = server;
        recorded.tracePath = conformance::newTracePath();
        return conformance::check(dialer, recorded, *cases, {.strict = strict}, progress);
    };
}

ConformanceDialog::Test ConformanceDialog::makeWidgetCheck()
{
    conformance::WidgetCheck check{.port = quint16(m_port->value()), .dialect = m_dialect};
    check.onListening = [this](const QUrl& address) {
        QMetaObject::invokeMethod(this, [this, address] {
            m_widgetAddress->setText(transport::asWebSocketUrl(address).toString() + client::pathOf(Protocol::Widget));
            // The next check listens where the widget now points.
            m_port->setValue(address.port());
        });
    };
    check.onRequest = [this](const QString& request) {
        QMetaObject::invokeMethod(this, [this, request] { m_empty->setMessage("chat", tr("Testing…"), request); });
    };
    return [check, strict = m_strict->isChecked()](const StepCounter& progress) {
        conformance::WidgetCheck recorded = check;
        recorded.tracePath = conformance::newTracePath();
        return conformance::checkWidget(recorded, {.strict = strict}, progress);
    };
}

ConformanceDialog::Test ConformanceDialog::makeReplay() const
{
    const QString file = m_trace->text().isEmpty() ? m_recording : m_trace->text();
    const auto compared = m_values->isChecked() ? conformance::Compared::Values : conformance::Compared::Structure;
    return [&dialer = m_dialer, server = target(), file, compared](const StepCounter& progress) -> Result<Report> {
        const QTemporaryDir scratch;
        const auto goOn = [](double) { return !conformance::isCancelled(); };
        const auto recording = trace::openMasked(file, scratch.filePath("recording"), server.dialect, goOn);
        if (!recording)
            return recording.error();
        return conformance::replay(dialer, server, **recording, compared, progress);
    };
}

void ConformanceDialog::startOrCancel()
{
    if (m_job.isRunning()) {
        m_job.cancel();
        return;
    }
    Test test;
    if (m_checkingWidget->isChecked())
        test = makeWidgetCheck();
    else
        test = m_replaying->isChecked() ? makeReplay() : makeCheck();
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

    // The report's numbers are those of its own recording, so that is the one to have beside it.
    m_reportedTrace = outcome->trace;
    const auto namesFrames = [](const conformance::CheckResult& each) { return !each.frames.isEmpty(); };
    const auto first = std::ranges::find_if(outcome->outcomes, namesFrames);
    if (first != outcome->outcomes.end() && !m_reportedTrace.isEmpty() && isVisible())
        requestFrame(first->frames.first());
}

void ConformanceDialog::requestFrame(qint64 frame)
{
    emit frameRequested(m_reportedTrace, tr("Showing the trace of the check."), frame);
}

} // namespace drawbridge::ui
