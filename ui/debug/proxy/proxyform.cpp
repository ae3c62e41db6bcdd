#include "ui/debug/proxy/proxyform.h"

#include "lib/base/transport/urls.h"
#include "ui/kit/banner.h"
#include "ui/kit/form.h"
#include "ui/kit/layouts.h"
#include "ui/kit/preferences.h"
#include "ui/kit/style.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace drawbridge::ui {

ProxyForm::ProxyForm(tap::Tap& tap, QWidget* parent)
    : QWidget(parent), m_control(tap), m_fields(new QWidget), m_form(new Form(m_fields)), m_port(new QSpinBox),
      m_tls(new QCheckBox(tr("Listen with TLS, for an https site"))), m_toggle(new QPushButton), m_status(new Banner)
{
    const QString pem = tr("PEM files (*.pem *.crt *.key);;All files (*)");
    m_upstream = m_form->addText(tr("Your server"), "wss://agent.example/ws");
    m_caFile = m_form->addFile(tr("Its CA file"), pem, tr("Only for a private certificate"));
    m_port->setRange(0, 65535);
    m_port->setSpecialValueText(tr("Any free one"));
    m_form->addField(tr("Proxy's port"), m_port);
    m_form->addRow(QString(), m_tls);
    m_certificate = m_form->addFile(tr("Certificate"), pem);
    m_key = m_form->addFile(tr("Private key"), pem);
    makePrimary(m_toggle);
    m_toggle->setDefault(true);

    QVBoxLayout* column = columnOf(this, 8);
    column->addWidget(m_fields);
    column->addWidget(m_toggle, 0, Qt::AlignRight);
    column->addWidget(m_status);

    const Preferences settings;
    m_upstream->setText(settings.value("proxy/upstream").toString());
    m_caFile->setText(settings.value("proxy/ca").toString());
    m_port->setValue(settings.value("proxy/port", proxy::defaultPort).toInt());
    m_tls->setChecked(settings.value("proxy/tls").toBool());
    m_certificate->setText(settings.value("proxy/certificate").toString());
    m_key->setText(settings.value("proxy/key").toString());
    showTlsFields(m_tls->isChecked());
    setAddress({});

    connect(m_tls, &QCheckBox::toggled, this, &ProxyForm::showTlsFields);
    connect(m_toggle, &QPushButton::clicked, this, &ProxyForm::toggle);
    connect(&m_control, &proxy::RemoteControl::started, this, [this](const QUrl& listening, const QUrl& upstream) {
        m_upstreamName = upstream.toString(QUrl::RemovePath | QUrl::RemoveQuery);
        QUrl url = transport::asWebSocketUrl(listening);
        url.setPath(upstream.path().size() > 1 ? upstream.path() : "/ws");
        setAddress(url);
        showRunning();
    });
    connect(&m_control, &proxy::RemoteControl::failed, this, [this](const QString& message) {
        setAddress({});
        m_status->showMessage(Banner::Tone::Error, message);
    });
    connect(&m_control, &proxy::RemoteControl::upstreamFailed, this, [this](const QString& message) {
        m_showsUpstreamFailure = !m_address.isEmpty();
        if (m_showsUpstreamFailure)
            m_status->showMessage(Banner::Tone::Warning, message);
    });
    connect(&m_control, &proxy::RemoteControl::upstreamReached, this, [this] {
        if (m_showsUpstreamFailure)
            showRunning();
    });
}

void ProxyForm::toggle()
{
    if (m_address.isEmpty())
        start();
    else
        stop();
}

void ProxyForm::stop()
{
    m_control.stop();
    m_status->hide();
    setAddress({});
}

void ProxyForm::start()
{
    proxy::Options options{
        .upstream = m_upstream->text(), .caFile = m_caFile->text(), .port = quint16(m_port->value())};
    if (m_tls->isChecked())
        options.tls = {m_certificate->text(), m_key->text()};
    if (options.tls && (options.tls->certificate.isEmpty() || options.tls->key.isEmpty())) {
        m_status->showMessage(Banner::Tone::Error, tr("To listen with TLS, choose a certificate and its private key."));
        return;
    }
    m_control.start(options);
    rememberSettings(options);
}

void ProxyForm::rememberSettings(const proxy::Options& options) const
{

    Preferences settings;
    // A password or a query may be a credential.
    settings.setValue("proxy/upstream",
                      QUrl(options.upstream.trimmed()).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery));
    settings.setValue("proxy/ca", options.caFile);
    settings.setValue("proxy/port", int(options.port));
    settings.setValue("proxy/tls", m_tls->isChecked());
    settings.setValue("proxy/certificate", m_certificate->text());
    settings.setValue("proxy/key", m_key->text());
}

void ProxyForm::setAddress(const QUrl& address)
{
    m_address = address;
    m_showsUpstreamFailure = false;
    m_fields->setEnabled(address.isEmpty());
    m_toggle->setText(address.isEmpty() ? tr("Start proxy") : tr("Stop proxy"));
    emit addressChanged();
}

void ProxyForm::showRunning()
{
    m_showsUpstreamFailure = false;
    m_status->showMessage(Banner::Tone::Success,
                          tr("Relaying to %1. It goes on when this window is closed.").arg(m_upstreamName));
}

void ProxyForm::showTlsFields(bool shown)
{
    m_form->setRowVisible(m_certificate, shown);
    m_form->setRowVisible(m_key, shown);
}

} // namespace drawbridge::ui
