#include "ui/debug/faults/composer.h"

#include "lib/protocol/framespec.h"
#include "lib/protocol/widget/widget.h"
#include "ui/debug/faults/frameeditor.h"
#include "ui/debug/faults/remoteelements.h"
#include "ui/kit/layouts.h"
#include "ui/kit/style.h"
#include "ui/kit/toolbutton.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>
#include <algorithm>

namespace drawbridge::ui {
namespace {

std::optional<widget::Step> stepSuiting(const QString& target, const widget::Element& element)
{
    switch (widget::whatItTakes(element.kind)) {
        using enum widget::Takes;
    case Text:
        return widget::Step{"fill", target, element.value ? encode(*element.value) : Json("")};
    case Choice:
        return widget::Step{"select", target, element.options.value(0).label};
    case Tick:
        return widget::Step{"check", target, {}, !element.checked.value_or(false)};
    case Press:
        return widget::Step{"click", target};
    case Nothing:
        break;
    }
    return std::nullopt;
}

QString whoIsOn(const tap::LiveConnection& connection)
{
    if (connection.simulator)
        return Composer::tr("Simulator");
    if (connection.role == trace::Vantage::Proxy)
        return Composer::tr("Through the proxy");
    return Composer::tr("Remote client");
}

} // namespace

Composer::Composer(QWidget* parent)
    : QWidget(parent), m_connection(new QComboBox), m_direction(new QComboBox),
      m_pick(new ToolButton("pointer", tr("Pick page elements"))), m_editor(new FrameEditor(tr("Frame to send"))),
      m_remote(new RemoteElements), m_note(wrappedLabel({}, Color::Secondary, textFont(textSize::small))),
      m_send(new QPushButton(tr("Send")))
{
    m_connection->setAccessibleName(tr("Connection"));
    m_connection->setPlaceholderText(tr("No connection"));
    m_connection->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_direction->setAccessibleName(tr("Direction"));
    m_direction->addItem(tr("Client to server"), int(trace::Side::Client));
    m_direction->addItem(tr("Server to client"), int(trace::Side::Server));
    auto* templates = new ToolButton("file", tr("Template"));
    templates->setMenu(makeTemplates());
    m_pick->setCheckable(true);
    m_pick->setToolTip(tr("Each element that you click in the page adds a step to a page_do."));
    makePrimary(m_send);
    const QKeySequence sendKeys(Qt::CTRL | Qt::Key_Return);
    m_send->setToolTip(sendKeys.toString(QKeySequence::NativeText));

    QHBoxLayout* route = rowOf(nullptr, 8);
    route->addWidget(m_connection, 1);
    route->addWidget(m_direction);
    route->addWidget(templates);
    QHBoxLayout* foot = rowOf(nullptr, 8);
    foot->addWidget(m_note, 1);
    foot->addWidget(m_pick, 0, Qt::AlignBottom);
    foot->addWidget(m_send, 0, Qt::AlignBottom);
    QVBoxLayout* column = columnOf(this, 8, {12, 12, 12, 12});
    column->addLayout(route);
    QHBoxLayout* body = rowOf(nullptr, 8);
    body->addWidget(m_editor, 1);
    body->addWidget(m_remote, 1);
    m_remote->hide();
    column->addLayout(body, 1);
    column->addLayout(foot);

    connect(m_connection, &QComboBox::activated, this, [this](int index) {
        m_wanted = m_connections.at(index).id;
        chooseConnection();
    });
    connect(m_pick, &ToolButton::toggled, this, &Composer::routePicking);
    connect(m_remote, &RemoteElements::picked, this, &Composer::addStep);
    connect(m_editor, &FrameEditor::changed, this, &Composer::showReadiness);
    connect(m_send, &QPushButton::clicked, this, &Composer::send);
    new QShortcut(sendKeys, this, m_send, &QPushButton::click, Qt::WidgetWithChildrenShortcut);
    showReadiness();
}

void Composer::setConnections(const QList<tap::LiveConnection>& connections)
{
    if (connections == m_connections)
        return;
    m_connections = connections;
    m_connection->clear();
    for (const tap::LiveConnection& connection : connections) {
        const QStringList parts{trace::connectionName(connection.id), whoIsOn(connection), connection.path};
        m_connection->addItem(parts.join(" · "));
    }
    chooseConnection();
}

void Composer::load(trace::ConnectionId connection, trace::Side from, const QByteArray& frame)
{
    if (connection != 0)
        m_wanted = connection;
    m_direction->setCurrentIndex(m_direction->findData(int(from)));
    m_editor->setFrame(frame);
    chooseConnection();
}

void Composer::addStep(const QString& target, const widget::Element& element)
{
    const std::optional<widget::Step> step = stepSuiting(target, element);
    if (!step)
        return m_note->setText(tr("No step acts on %1. Pick a field, a button or a link.").arg(target));
    const Result<Json> written = Json::parse(m_editor->frame());
    Json frame = written ? *written : Json();
    if (frame["type"].string() != QLatin1String(widget::PageDo::type)) {
        ++m_batches;
        const widget::PageDo emptyBatch{"composed-" + QString::number(m_batches)};
        frame = widget::frameJson(widget::ServerFrame(emptyBatch));
    }
    frame.set("steps", frame["steps"].items() + Json::Array(1, encode(*step)));
    load(0, trace::Side::Server, frame.compact());
    m_editor->scrollToEnd();
}

void Composer::setPicking(bool picking)
{
    if (picking != m_picksInPane)
        m_pick->setChecked(picking);
}

void Composer::setRecording(const QString& path, const widget::Dialect& dialect)
{
    m_remote->setSource(path, dialect);
}

void Composer::hideEvent(QHideEvent* event)
{
    m_pick->setChecked(false);
    QWidget::hideEvent(event);
}

QMenu* Composer::makeTemplates()
{
    auto* menu = new QMenu(this);
    const std::tuple<Protocol, Side, QString> groups[] = {
        {Protocol::Widget, Side::Client, tr("/ws, from the client")},
        {Protocol::Widget, Side::Server, tr("/ws, from the server")},
        {Protocol::Session, Side::Client, tr("/v2/ws, from the client")},
        {Protocol::Session, Side::Server, tr("/v2/ws, from the server")}};
    for (const auto& [protocol, sender, title] : groups) {
        QMenu* group = menu->addMenu(title);
        group->setToolTipsVisible(true);
        for (const FrameSpec& spec : allFrames()) {
            if (spec.protocol != protocol || spec.sender != sender)
                continue;
            const auto choose = [this, &spec] { load(0, spec.sender, spec.example().compact()); };
            group->addAction(typeName(spec.type), this, choose)->setToolTip(plainToolTip(spec.meaning()));
        }
    }
    return menu;
}

void Composer::chooseConnection()
{
    auto chosen = std::ranges::find(m_connections, m_wanted, &tap::LiveConnection::id);
    if (chosen == m_connections.end())
        chosen = std::ranges::find(m_connections, true, &tap::LiveConnection::simulator);
    // Among several real clients, only the user can say which one is to get the frame.
    if (chosen == m_connections.end() && m_connections.size() == 1 && m_wanted == 0)
        chosen = m_connections.begin();
    m_connection->setCurrentIndex(chosen == m_connections.end() ? -1 : int(chosen - m_connections.begin()));
    routePicking();
    showReadiness();
}

trace::ConnectionId Composer::remoteTarget() const
{
    const tap::LiveConnection target = m_connections.value(m_connection->currentIndex());
    return target.simulator ? 0 : target.id;
}

void Composer::routePicking()
{
    const trace::ConnectionId remote = m_pick->isChecked() ? remoteTarget() : 0;
    if (remote != 0 && remote != m_picksFrom)
        m_remote->load(remote);
    m_picksFrom = remote;
    m_remote->setVisible(remote != 0);

    const bool picksInPane = m_pick->isChecked() && remote == 0;
    if (picksInPane != m_picksInPane) {
        m_picksInPane = picksInPane;
        emit pickingRequested(picksInPane);
    }
}

void Composer::showReadiness()
{
    const QByteArray frame = m_editor->frame();
    m_connection->setEnabled(!m_connections.isEmpty());
    m_send->setEnabled(m_connection->currentIndex() >= 0 && !frame.isEmpty());
    if (m_connections.isEmpty())
        m_note->setText(tr("No connection is open. Send a message in the chat, or connect your widget."));
    else if (m_connection->currentIndex() < 0)
        m_note->setText(tr("Choose the connection to send on."));
    else if (frame.isEmpty())
        m_note->setText(tr("Type a frame, start from a template, or send one here from the trace."));
    else if (frame.contains(Json(trace::maskedText).compact()))
        m_note->setText(tr("A credential is masked as %1. Type it in before sending.").arg(trace::maskedText));
    else
        m_note->clear();
}

void Composer::send()
{
    const trace::ConnectionId connection = m_connections.at(m_connection->currentIndex()).id;
    m_pick->setChecked(false);
    m_note->setText(tr("Sent on %1.").arg(trace::connectionName(connection)));
    const auto from = trace::Side(m_direction->currentData().toInt());
    emit sendRequested(connection, from, m_editor->frame());
}

} // namespace drawbridge::ui
