#include "ui/debug/trytool/trytooldialog.h"

#include "ui/approvals/argumenteditor.h"
#include "ui/approvals/longtext.h"
#include "ui/kit/banner.h"
#include "ui/kit/emptystate.h"
#include "ui/kit/form.h"
#include "ui/kit/layouts.h"
#include "ui/kit/style.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>

namespace drawbridge::ui {
namespace {

constexpr QMargins paneMargins{16, 16, 16, 16};
constexpr qsizetype longestDescription = 600;

bool hasTheSameForm(const host::OfferedTool& one, const host::OfferedTool& other)
{
    return one.name == other.name && one.description == other.description && one.claims == other.claims &&
           one.schema.source == other.schema.source;
}

QString laidOut(const QString& answer)
{
    const Result<Json> json = Json::parse(answer.toUtf8());
    return json ? QString::fromUtf8(json->pretty()) : answer;
}

Label* sectionHeading(const QString& text)
{
    return new Label(text, Color::Text, textFont(textSize::body, QFont::DemiBold));
}

} // namespace

TryToolDialog::TryToolDialog(host::Station& station, QString user, QWidget* parent)
    : QDialog(parent), m_station(station), m_user(std::move(user)), m_pages(new QStackedWidget),
      m_choice(new QComboBox), m_raw(new QPushButton), m_run(new QPushButton), m_status(new Banner)
{
    setWindowTitle(tr("Try a tool"));
    m_choice->setAccessibleName(tr("Tool"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(44);
    auto* header = new PaneHeader(windowTitle(), metric::tallHeaderHeight);
    header->row()->addWidget(m_choice);
    header->row()->addStretch();

    auto* panes = new QWidget;
    QHBoxLayout* row = rowOf(panes, 0);
    row->addWidget(makeCallPane(), 1);
    row->addWidget(makeOutcomePane(), 1);
    m_pages->addWidget(new EmptyState("tool", tr("No tool to try"),
                                      tr("Add one under tools or mcpServers in the workspace. An MCP server’s tools "
                                         "appear once it has been allowed to start.")));
    m_pages->addWidget(panes);
    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(header);
    column->addWidget(m_pages, 1);
    resize(1040, 640);

    connect(m_choice, &QComboBox::activated, this, &TryToolDialog::showChosenTool);
    connect(m_run, &QPushButton::clicked, this, &TryToolDialog::runOrStop);
    connect(m_raw, &QPushButton::clicked, this, [this] {
        m_editor->setWritten(!m_editor->isWritten());
        orderTabs();
    });
    connect(&station, &host::Station::toolsFound, this, &TryToolDialog::listTools);
    connect(&station, &host::Station::trialWaits, this, &TryToolDialog::showWaiting);
    connect(&station, &host::Station::trialEnded, this, &TryToolDialog::showResult);
    connect(&station, &host::Station::workspaceApplied, this, [this] {
        if (isVisible())
            m_station.findTools();
    });
    refresh();
}

QWidget* TryToolDialog::makeCallPane()
{
    m_form = new QWidget;
    columnOf(m_form, 10, paneMargins);
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_form);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);

    // Enter in a field must not make a real call.
    m_raw->setAutoDefault(false);
    m_run->setAutoDefault(false);
    makePrimary(m_run);
    QHBoxLayout* actions = rowOf(nullptr, 8, paneMargins);
    actions->addWidget(m_raw);
    actions->addStretch();
    actions->addWidget(m_run);

    auto* pane = new QWidget;
    QVBoxLayout* column = columnOf(pane, 0);
    column->addWidget(scroller, 1);
    column->addLayout(actions);
    return pane;
}

QWidget* TryToolDialog::makeOutcomePane()
{
    auto* pane = new Surface(Color::Base);
    pane->setDividers(Qt::LeftEdge);
    QVBoxLayout* column = columnOf(pane, 0, {1, 0, 0, 0});
    column->addWidget(m_status);
    m_outcome = columnOf(nullptr, 8, paneMargins);
    column->addLayout(m_outcome, 1);
    m_outcome->addWidget(new EmptyState("tool", tr("This makes a real call"),
                                        tr("It is judged, approved and audited like an agent’s. The request and the "
                                           "answer appear here, with keys hidden.")));
    return pane;
}

void TryToolDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    m_station.findTools();
}

void TryToolDialog::listTools(const QList<host::OfferedTool>& tools)
{
    m_tools = tools;
    m_choice->clear();
    for (const host::OfferedTool& tool : tools) {
        m_choice->addItem(tool.title == tool.name ? tool.name : tool.name + " · " + tool.title.simplified());
        if (m_shown && m_shown->name == tool.name)
            m_choice->setCurrentIndex(m_choice->count() - 1);
    }
    m_pages->setCurrentIndex(tools.isEmpty() ? 0 : 1);
    showChosenTool();
}

void TryToolDialog::showChosenTool()
{
    if (m_tools.isEmpty())
        return refresh();
    const host::OfferedTool& tool = m_tools.at(m_choice->currentIndex());
    // What has been typed outlasts a save of the workspace, which is how a tool's request gets mended.
    if (m_shown && hasTheSameForm(*m_shown, tool))
        return refresh();
    m_shown = tool;
    m_editor = new ArgumentEditor(Json::Object(), tool.schema, true);
    m_editor->setPurpose(ArgumentEditor::Purpose::Fill);
    connect(m_editor, &ArgumentEditor::changed, this, &TryToolDialog::refresh);

    auto* column = static_cast<QVBoxLayout*>(m_form->layout());
    emptyLayout(*column);
    if (!tool.description.isEmpty())
        column->addWidget(wrappedLabel(tool.description.left(longestDescription), Color::Secondary, textFont()));
    column->addWidget(m_editor);
    column->addSpacing(6);
    column->addWidget(sectionHeading(tr("For which customer")));
    column->addWidget(makeCustomerForm(tool.claims));
    column->addStretch();
    orderTabs();
    refresh();
}

/// The fields are made after the buttons, and would otherwise come after them.
void TryToolDialog::orderTabs()
{
    QWidget* previous = m_choice;
    for (QWidget* control : m_form->findChildren<QWidget*>() + QList<QWidget*>{m_raw, m_run}) {
        const bool takesTab = (control->focusPolicy() & Qt::TabFocus) != 0 && !control->focusProxy();
        if (takesTab && control->window() == this) {
            setTabOrder(previous, control);
            previous = control;
        }
    }
}

QWidget* TryToolDialog::makeCustomerForm(const QStringList& claims)
{
    auto* fields = new QWidget;
    auto* form = new Form(fields);
    form->setContentsMargins({});
    for (const QString& claim : claims) {
        QLineEdit* field = form->addText("user." + claim,
                                         claim == u"sub" ? tr("Empty for a visitor who is not signed in") : QString());
        field->setText(m_claims.value(claim));
        connect(field, &QLineEdit::textChanged, this,
                [this, claim](const QString& text) { m_claims[claim] = text.trimmed(); });
    }
    return fields;
}

void TryToolDialog::runOrStop()
{
    if (m_isRunning)
        return m_station.stopTrial();
    host::Trial trial{.tool = m_shown->name, .args = m_editor->result().value_or(Json()), .triedBy = m_user};
    for (const QString& claim : std::as_const(m_shown->claims)) {
        if (!m_claims.value(claim).isEmpty())
            trial.claims.insert(claim, m_claims[claim]);
    }
    m_station.tryTool(trial);
    m_isRunning = true;
    emptyLayout(*m_outcome);
    m_outcome->addStretch();
    m_status->showMessage(Banner::Tone::Info, tr("Calling %1…").arg(trial.tool));
    refresh();
}

void TryToolDialog::showWaiting()
{
    m_status->showMessage(Banner::Tone::Warning, tr("This call needs approval, and nothing is sent until it has it."));
    m_status->addButton(tr("Go to Approvals"), [this] { emit approvalsWanted(); });
}

void TryToolDialog::showResult(const engine::ToolResult& result)
{
    m_isRunning = false;
    if (result.outcomeUnknown)
        m_status->showMessage(Banner::Tone::Warning, tr("The outcome is unknown. The call may have had its effect."));
    else if (result.ok)
        m_status->showMessage(Banner::Tone::Success, tr("An agent would get this as the tool’s result."));
    else
        m_status->showMessage(Banner::Tone::Error, tr("An agent would get this as an error."));
    emptyLayout(*m_outcome);
    if (!result.request.isEmpty())
        addOutcome(tr("Request"), result.request);
    addOutcome(tr("Answer"), laidOut(result.content));
    refresh();
}

void TryToolDialog::addOutcome(const QString& heading, const QString& text)
{
    auto* box = new LongText(text, monoFont());
    box->setAccessibleName(heading);
    box->setMinimumHeight(80);
    box->setMaximumHeight(QWIDGETSIZE_MAX);
    m_outcome->addWidget(sectionHeading(heading));
    m_outcome->addWidget(box, 1);
}

void TryToolDialog::refresh()
{
    m_choice->setEnabled(!m_isRunning && !m_tools.isEmpty());
    m_form->setEnabled(!m_isRunning);
    m_raw->setEnabled(!m_isRunning);
    m_raw->setText(m_editor && m_editor->isWritten() ? tr("Edit in a form") : tr("Edit as JSON"));
    m_run->setText(m_isRunning ? tr("Stop") : tr("Run"));
    m_run->setEnabled(m_isRunning || (m_editor && m_editor->result()));
}

} // namespace drawbridge::ui
