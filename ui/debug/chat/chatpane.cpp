#include "ui/debug/chat/chatpane.h"

#include "lib/client/simulator/dialing.h"
#include "lib/client/simulator/provocations.h"
#include "lib/client/simulator/sessionclient.h"
#include "lib/client/simulator/widgetclient.h"
#include "ui/debug/chat/chatinput.h"
#include "ui/debug/chat/chatsettingsdialog.h"
#include "ui/debug/chat/suggestions.h"
#include "ui/debug/chat/transcriptview.h"
#include "ui/kit/banner.h"
#include "ui/kit/layouts.h"
#include "ui/kit/toolbutton.h"

#include <QMenu>
#include <QStackedWidget>

namespace drawbridge::ui {

ChatPane::ChatPane(transport::Dialer& dialer, client::BridgedPage& page, Clock& clock, QWidget* parent)
    : QWidget(parent), m_profile(ChatProfile::recall()),
      m_widgetClient(std::make_unique<client::WidgetClient>(dialer, page, clock)),
      m_sessionClient(std::make_unique<client::SessionClient>(dialer, clock)), m_who(new Label({}, Color::Secondary)),
      m_protocol(new ToolButton({}, {})), m_suggest(new ToolButton("chat", tr("Try"))),
      m_drop(new ToolButton("unplug", tr("Drop the connection"), ToolButton::Look::IconOnly)), m_banner(new Banner),
      m_transcripts(new QStackedWidget), m_suggestions(new Suggestions),
      m_input(new ChatInput([this](const client::Outgoing& message) { return client().say(message); }))
{
    m_transcripts->addWidget(new TranscriptView(*m_widgetClient));
    m_transcripts->addWidget(new TranscriptView(*m_sessionClient));
    auto* body = new Surface(Color::Base);
    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(makeHeader());
    column->addWidget(m_banner);
    column->addWidget(body, 1);
    QVBoxLayout* inner = columnOf(body, 0);
    inner->addWidget(m_transcripts, 1);
    QVBoxLayout* foot =
        columnOf(nullptr, metric::panePadding, {metric::panePadding, 4, metric::panePadding, metric::panePadding});
    inner->addLayout(foot);
    foot->addWidget(m_suggestions);
    foot->addWidget(m_input);
    m_transcripts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    for (client::Client* each : std::initializer_list<client::Client*>{m_widgetClient.get(), m_sessionClient.get()}) {
        connect(each, &client::Client::activityChanged, this, &ChatPane::showActivity);
        connect(&each->transcript(), &client::Transcript::added, this, &ChatPane::showActivity);
        connect(&each->connection(), &client::ReconnectingSocket::stateChanged, this, &ChatPane::showConnection);
    }
    connect(m_suggestions, &Suggestions::chosen, this, &ChatPane::suggest);
    connect(m_input, &ChatInput::stopRequested, m_sessionClient.get(), &client::SessionClient::stop);
    m_input->attachFilesDroppedOn(*this);
    setFocusProxy(m_input);
    setSuggestions({});
    applyProfile();
}

ChatPane::~ChatPane()
{
    // The views must go before their clients.
    delete m_transcripts;
}

QWidget* ChatPane::makeHeader()
{
    auto* protocols = new QMenu(this);
    const auto addChoice = [this, protocols](const QString& text, Protocol protocol, bool overHttp) {
        const QString path = ChatProfile{.overHttp = overHttp}.pathFor(protocol);
        QAction* action = protocols->addAction(text.arg(path), this, [=, this] {
            chooseProtocol(protocol, protocol == Protocol::Session ? overHttp : m_profile.overHttp);
        });
        action->setCheckable(true);
        connect(protocols, &QMenu::aboutToShow, action,
                [=, this] { action->setChecked(m_profile.pathFor(m_profile.protocol) == path); });
    };
    addChoice(tr("%1: the widget protocol"), Protocol::Widget, false);
    addChoice(tr("%1: the session protocol"), Protocol::Session, false);
    addChoice(tr("%1: the session protocol, over HTTP and SSE"), Protocol::Session, true);
    m_protocol->setMenu(protocols);
    m_protocol->setFont(monoFont());
    m_protocol->setToolTip(tr("Protocol"));
    m_suggest->setMenu(m_suggestions->menu());
    m_suggest->setToolTip(tr("Suggested messages"));
    m_who->setElideMode(Qt::ElideRight);
    connect(m_drop, &ToolButton::clicked, this, [this] { client().connection().drop(); });

    auto* fresh = new ToolButton("plus", tr("New"));
    fresh->setToolTip(tr("Start a new conversation"));
    connect(fresh, &ToolButton::clicked, this, &ChatPane::newConversation);
    auto* settings = new ToolButton("settings", tr("Chat settings"), ToolButton::Look::IconOnly);
    connect(settings, &ToolButton::clicked, this, &ChatPane::showSettings);
    auto* provoke = new ToolButton("warning", tr("Provoke an error"), ToolButton::Look::IconOnly);
    auto* provocations = new QMenu(this);
    connect(provocations, &QMenu::aboutToShow, this, [this, provocations] { listProvocations(*provocations); });
    provoke->setMenu(provocations);

    auto* header = new PaneHeader(tr("Chat"));
    header->row()->addWidget(m_who, 1);
    QHBoxLayout* tools = rowOf(nullptr, 0);
    header->row()->addLayout(tools);
    for (ToolButton* button : {m_suggest, m_protocol, fresh, m_drop, provoke, settings})
        tools->addWidget(button);
    return header;
}

void ChatPane::listProvocations(QMenu& menu)
{
    menu.clear();
    for (const client::Provocation& provocation : client::provocationsFor(client())) {
        QAction* action = menu.addAction(provocation.label + '\t' + provocation.code, this, [this, provocation] {
            for (const client::Outgoing& message : provocation.messages)
                client().say(message);
        });
        action->setEnabled(!provocation.messages.isEmpty());
    }
}

client::Client& ChatPane::client() const
{
    if (m_profile.protocol == Protocol::Widget)
        return *m_widgetClient;
    return *m_sessionClient;
}

void ChatPane::setEmbeddedServer(const EmbeddedServer& server)
{
    m_server = server;
    if (m_profile.embedded)
        applyProfile();
}

void ChatPane::setPage(client::BridgedPage& page)
{
    m_widgetClient->setPage(page);
}

void ChatPane::setSuggestions(const QList<workspace::Suggestion>& suggestions)
{
    m_suggestions->setSuggestions(suggestions);
    m_suggest->setHidden(suggestions.isEmpty());
}

void ChatPane::suggest(const workspace::Suggestion& suggestion)
{
    chooseProtocol(suggestion.protocol.value_or(m_profile.protocol), m_profile.overHttp);
    if (!suggestion.page.isEmpty())
        emit pageRequested(suggestion.page);
    m_input->setFocus();
    client().say(client::Outgoing::from(suggestion));
}

void ChatPane::newConversation()
{
    m_input->setFocus();
    client().startAfresh();
}

void ChatPane::showSettings()
{
    auto* dialog = new ChatSettingsDialog(m_profile, m_server.key, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const bool isNewAddress = dialog->profile().address != m_profile.address;
        m_profile = dialog->profile();
        // Whoever pastes that address means to speak to it.
        if (isNewAddress && client::isChatUrl(QUrl(m_profile.address))) {
            m_profile.protocol = Protocol::Session;
            m_profile.overHttp = true;
        } else if (isNewAddress && QUrl(m_profile.address).path().endsWith(client::pathOf(Protocol::Session))) {
            m_profile.overHttp = false;
        }
        m_profile.remember();
        applyProfile();
    });
    dialog->open();
}

void ChatPane::chooseProtocol(Protocol protocol, bool overHttp)
{
    if (m_profile.protocol == protocol && m_profile.overHttp == overHttp)
        return;
    m_profile.protocol = protocol;
    m_profile.overHttp = overHttp;
    m_profile.remember();
    applyProfile();
}

void ChatPane::setDialect(const widget::Dialect& dialect)
{
    if (encode(dialect) == encode(m_dialect))
        return;
    m_dialect = dialect;
    applyProfile();
}

client::Settings ChatPane::settingsFor(Protocol protocol) const
{
    client::Settings settings = m_profile.settings;
    const Result<QUrl> url =
        m_profile.urlAt(m_profile.embedded ? m_server.url.toString() : m_profile.address, protocol);
    settings.url = url ? *url : QUrl();
    if (m_profile.embedded && settings.key.isEmpty())
        settings.key = m_server.key;
    if (m_profile.embedded && m_server.customerToken && settings.userToken.isEmpty() && !settings.visitorId.isEmpty())
        settings.userToken = m_server.customerToken(settings.visitorId);
    const bool embeddedSpeaksIt = protocol == Protocol::Widget && m_dialect.speakToWidgets;
    if (!m_profile.embedded || embeddedSpeaksIt)
        settings.dialect = m_dialect;
    if (protocol == Protocol::Widget)
        settings.token.clear();
    // A widget that is not on show must not go on asking for teasers.
    if (m_profile.protocol != Protocol::Widget)
        settings.ticks = false;
    return settings;
}

void ChatPane::applyProfile()
{
    // The embedded server's tokens are for it alone.
    if (m_profile.embedded && m_server.token) {
        const QString subject = m_profile.settings.visitorId;
        m_sessionClient->setTokenSource(
            [make = m_server.token, subject] { return make(subject.isEmpty() ? "visitor" : subject); });
    } else {
        m_sessionClient->setTokenSource({});
    }
    // A protocol that has been used keeps its conversation while the other is shown. One that has not stays silent.
    for (client::Client* each : std::initializer_list<client::Client*>{m_widgetClient.get(), m_sessionClient.get()}) {
        if (each == &client() || !each->settings().url.isEmpty())
            each->configure(settingsFor(each->protocol()));
    }
    m_transcripts->setCurrentIndex(m_profile.protocol == Protocol::Widget ? 0 : 1);
    m_protocol->setText(m_profile.pathFor(m_profile.protocol));
    m_input->setCanAttach(m_profile.protocol == Protocol::Session);
    showIdentity();
    showActivity();
    showConnection();
}

void ChatPane::showIdentity()
{
    const client::Settings& settings = client().settings();
    const bool isDefaultWidget =
        m_profile.embedded && m_profile.protocol == Protocol::Widget && settings.widgetCode.isEmpty();
    const QString agent = settings.agentCode.isEmpty() && isDefaultWidget ? m_server.agent : settings.agentCode;
    QStringList parts{settings.visitorId, agent.isEmpty() ? QString() : tr("%1 agent").arg(agent),
                      m_profile.embedded ? QString() : settings.url.adjusted(QUrl::RemoveUserInfo).authority()};
    parts.removeAll(QString());
    m_who->setText(parts.join(" · "));
}

void ChatPane::showActivity()
{
    m_input->setCanStop(m_profile.protocol == Protocol::Session && client().isInTurn());
    // In a low pane the chips would leave no room for a teaser or an error. The menu still has them.
    const client::Transcript& transcript = client().transcript();
    m_suggestions->setHidden(transcript.hasMessages() || !transcript.ids().isEmpty());
}

void ChatPane::showConnection()
{
    using enum client::ReconnectingSocket::State;
    const client::ReconnectingSocket& connection = client().connection();
    m_drop->setEnabled(connection.state() == Open);
    if (client().settings().url.isEmpty()) {
        m_banner->showMessage(Banner::Tone::Warning,
                              tr("There is no server to talk to. Messages wait until there is."));
    } else if (connection.state() == Refused) {
        m_banner->showMessage(Banner::Tone::Error,
                              tr("%1 Check the settings, or send a message to try again.").arg(connection.problem()));
    } else if (!connection.problem().isEmpty()) {
        m_banner->showMessage(Banner::Tone::Warning,
                              tr("%1 Reconnecting; messages wait until then.").arg(connection.problem()));
        m_banner->addButton(tr("Retry now"), [this] { client().configure(client().settings()); });
    } else {
        m_banner->hide();
        return;
    }
    m_banner->addButton(tr("Settings"), [this] { showSettings(); });
}

} // namespace drawbridge::ui
