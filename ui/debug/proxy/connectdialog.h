#pragma once

#include <QDialog>
#include <QUrl>

class QLineEdit;

namespace drawbridge::tap {
class Tap;
}

namespace drawbridge::ui {

class Banner;
class Form;
class Label;
class ProxyForm;
class ToolButton;

/// "Connect your widget": the address to paste, of the console's own server or of a proxy that is started here, and
/// what may keep a browser from using it. It is not modal, and must be destroyed while the tap still runs.
class ConnectDialog : public QDialog
{
    Q_OBJECT

public:
    explicit ConnectDialog(tap::Tap& tap, QWidget* parent = nullptr);

    /// `url` is as http://127.0.0.1:8787, or empty while the server is not listening.
    void setServer(const QUrl& url, const QString& widgetKey);
    /// Offers to allow it. This does not show the window.
    void offerOrigin(const QString& origin);
    /// Shows the window, at the proxy's settings.
    void showProxy();

signals:
    void originAllowed(const QString& origin);
    /// Empty when the proxy has stopped.
    void proxyChanged(const QUrl& address);

private:
    QWidget* makeAdvice();
    void refresh();

    QUrl m_server;
    Banner* m_refusal;
    ToolButton* m_viaProxy;
    Label* m_introduction;
    ProxyForm* m_proxy;
    QWidget* m_addresses;
    Form* m_form;
    QLineEdit* m_tag;
    QLineEdit* m_socket;
    QLineEdit* m_session;
    QLineEdit* m_base;
    QLineEdit* m_key;
    Label* m_mixedContent;
    QWidget* m_policyRow;
    QLineEdit* m_policy;
    Label* m_origins;
};

} // namespace drawbridge::ui
