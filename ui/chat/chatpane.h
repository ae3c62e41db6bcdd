#pragma once

#include "workspace/debugging.h"

#include <QUrl>
#include <QWidget>
#include <memory>

namespace drawbridge::page {
class Page;
}
namespace drawbridge::transport {
class Dialer;
}

namespace drawbridge::ui {

/// The server in this process, which the chat uses unless the user has given another address.
struct EmbeddedServer {
    /// As in http://127.0.0.1:8787. Empty while it is not listening.
    QUrl url;
    /// The key of the workspace's first site.
    QString key;
    /// Makes a user's token for /v2/ws.
    std::function<QString(const QString& subject)> token;
};

/// The simulated widget. It remembers its own settings.
class ChatPane : public QWidget
{
    Q_OBJECT
public:
    /// All three belong to the GUI thread and must outlive the pane.
    ChatPane(transport::Dialer& dialer, page::Page& page, Clock& clock, QWidget* parent = nullptr);

    void setEmbeddedServer(const EmbeddedServer& server);
    void setSuggestions(const QList<workspace::Suggestion>& suggestions);

    void suggest(const workspace::Suggestion& suggestion);
    void newConversation();
    void showSettings();

signals:
    /// A suggestion names a page. Load it before returning: the message goes out next.
    void pageRequested(const QString& nameOrPath);
};

} // namespace drawbridge::ui
