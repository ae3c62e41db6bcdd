#pragma once

#include "lib/trace/proxy/remotecontrol.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace drawbridge::ui {

class Banner;
class Form;

/// Starts and stops a proxy, and remembers its settings. It must be destroyed while the tap still runs.
class ProxyForm : public QWidget
{
    Q_OBJECT

public:
    explicit ProxyForm(tap::Tap& tap, QWidget* parent = nullptr);

    /// What a client gives in place of the server's address. Empty while no proxy runs.
    const QUrl& address() const { return m_address; }

signals:
    void addressChanged();

private:
    void toggle();
    void start();
    void stop();
    void rememberSettings(const proxy::Options& options) const;
    void setAddress(const QUrl& address);
    void showRunning();
    void showTlsFields(bool shown);

    proxy::RemoteControl m_control;
    QUrl m_address;
    QString m_upstreamName;
    QWidget* m_fields;
    Form* m_form;
    QLineEdit* m_upstream;
    QLineEdit* m_caFile;
    QSpinBox* m_port;
    QCheckBox* m_tls;
    QLineEdit* m_certificate;
    QLineEdit* m_key;
    QPushButton* m_toggle;
    Banner* m_status;
    bool m_showsUpstreamFailure = false;
};

} // namespace drawbridge::ui
