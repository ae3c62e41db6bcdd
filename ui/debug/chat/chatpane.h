#pragma once

#include "lib/base/core/clock.h"
#include "ui/debug/chat/chatprofile.h"

#include <QUrl>
#include <QWidget>
#include <memory>

class QMenu;
class QStackedWidget;

namespace drawbridge::client {
class BridgedPage;
class Client;
class SessionClient;
class WidgetClient;
} // namespace drawbridge::client
namespace drawbridge::transport {
class Dialer;
}

namespace drawbridge::ui {

class Banner;
class ChatInput;
class Label;
class Suggestions;
class ToolButton;

/// The server in this process, which the chat uses unless the user has given another address.
struct EmbeddedServer {
    /// As in http://127.0.0.1:8787. Empty while it is not listening.
    QUrl url;
    /// The key of the workspace's first site.
    QString key;
    /// Makes a user's token for /v2/ws.
    std::function<QString(const QString& subject)> token;
    /// The name of the default widget's agent, for the header.
    QString agent;
    /// Makes a `user_token` for /ws. Empty unless the site's sign-in is the sample shop's.
    std::function<QString(const QString& subject)> customerToken;
};

/// The simulated widget. It remembers its own settings.
class ChatPane : public QWidget
{
    Q_OBJECT
public:
    /// All three belong to the GUI thread and must outlive the pane.
    ChatPane(transport::Dialer& dialer, client::BridgedPage& page, Clock& clock, QWidget* parent = nullptr);
    ~ChatPane() override;

    /// It must outlive the pane too.
    void setPage(client::BridgedPage& page);
    void setEmbeddedServer(const EmbeddedServer& server);
    /// The workspace's. It is spoken to any server but the embedded one, unless that speaks it too.
    void setDialect(const widget::Dialect& dialect);
    void setSuggestions(const QList<workspace::Suggestion>& suggestions);

    const ChatProfile& profile() const { return m_profile; }
    /// Of the protocol that is shown.
    client::Client& client() const;

    void suggest(const workspace::Suggestion& suggestion);
    void newConversation();
    void showSettings();

signals:
    /// A suggestion names a page. Load it before returning: the message goes out next.
    void pageRequested(const QString& nameOrPath);

private:
    QWidget* makeHeader();
    void listProvocations(QMenu& menu);
    client::Settings settingsFor(Protocol protocol) const;
    void chooseProtocol(Protocol protocol, bool overHttp);
    void applyProfile();
    void showIdentity();
    void showActivity();
    void showConnection();

    ChatProfile m_profile;
    EmbeddedServer m_server;
    widget::Dialect m_dialect;
    std::unique_ptr<client::WidgetClient> m_widgetClient;
    std::unique_ptr<client::SessionClient> m_sessionClient;
    Label* m_who;
    ToolButton* m_protocol;
    ToolButton* m_suggest;
    ToolButton* m_drop;
    Banner* m_banner;
    QStackedWidget* m_transcripts;
    Suggestions* m_suggestions;
    ChatInput* m_input;
};

} // namespace drawbridge::ui
