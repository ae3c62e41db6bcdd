#include "ui/shell/attach/deskwindow.h"

#include "ui/approvals/approvalsscreen.h"
#include "ui/approvals/deskalerts.h"
#include "ui/approvals/deskstatus.h"
#include "ui/approvals/wording.h"
#include "ui/kit/banner.h"
#include "ui/kit/toolbutton.h"
#include "ui/shell/attach/connectform.h"
#include "ui/shell/attach/keychain.h"
#include "ui/shell/attach/knownservers.h"

#include <QMenu>
#include <QStackedWidget>

namespace drawbridge::ui {

DeskWindow::DeskWindow(operators::OperatorClient& client, TokenVault& vault, QString caFile)
    : m_client(client), m_vault(vault), m_caFile(std::move(caFile)), m_pages(new QStackedWidget),
      m_form(new ConnectForm), m_screen(new ApprovalsScreen(client)), m_server(new ToolButton({}, {})),
      m_expiry(new Banner), m_keychain(new Banner), m_expiryCheck(client.clock())
{
    addNotice(m_expiry);
    addNotice(m_keychain);
    m_pages->addWidget(m_form);
    m_pages->addWidget(m_screen);
    ToolButton* mode = addMode("inbox", tr("Approvals"), m_pages, new DeskStatus(client));
    auto* menu = new QMenu(m_server);
    menu->addAction(tr("Use another server or invitation…"), this, &DeskWindow::showForm);
    m_server->setMenu(menu);
    addToToolbar(m_server);
    new DeskAlerts(client, this);

    const auto showCount = [this, mode](int count) {
        mode->setCount(count, true);
        setWindowTitle(count > 0 ? tr("(%1) Drawbridge Desk").arg(count) : tr("Drawbridge Desk"));
    };
    connect(m_screen, &ApprovalsScreen::waitingCountChanged, this, showCount);
    connect(m_form, &ConnectForm::chosen, this, &DeskWindow::attach);
    connect(m_form, &ConnectForm::forgetRequested, this, [this](const QUrl& server) {
        forgetServer(server);
        m_vault.remove(server);
        showForm();
    });
    connect(&client, &operators::OperatorClient::stateChanged, this, &DeskWindow::followConnection);
    showCount(0);
    showForm();
}

void DeskWindow::attach(operators::Invitation invitation, bool keepToken)
{
    // A whole invitation says for itself what to trust. A bare address keeps the certificate it was known by.
    const bool saysWhatToTrust = !invitation.token.isEmpty() && !(invitation.isBareAddress && m_caFile.isEmpty());
    for (const operators::Invitation& known : knownServers()) {
        if (known.server == invitation.server && !saysWhatToTrust)
            invitation.fingerprint = known.fingerprint;
    }
    m_invitation = invitation;
    m_keepToken = keepToken && !invitation.token.isEmpty();
    if (!invitation.token.isEmpty()) {
        m_client.open(m_invitation, m_caFile);
        return;
    }
    m_client.close();
    m_vault.read(invitation.server, this, [this, server = invitation.server](const QString& token) {
        const bool isStillWanted = m_invitation.server == server && m_invitation.token.isEmpty();
        if (!isStillWanted)
            return;
        m_invitation.token = token;
        if (!token.isEmpty()) {
            m_client.open(m_invitation, m_caFile);
            return;
        }
        m_form->notice()->showMessage(
            Banner::Tone::Info,
            tr("No token for %1 is kept on this computer. Paste your invitation.").arg(server.toDisplayString()));
        m_form->setFocus();
    });
}

std::optional<operators::Invitation> DeskWindow::invitation() const
{
    return m_pages->currentWidget() == m_screen ? std::optional(m_invitation) : std::nullopt;
}

void DeskWindow::followConnection()
{
    using enum operators::OperatorClient::State;
    const operators::OperatorClient::State state = m_client.state();
    const QString address = m_client.server().toDisplayString();
    m_server->setText(state == Live ? tr("Connected to %1").arg(address) : tr("Not connected to %1").arg(address));
    m_server->setIconName(state == Live ? "dot" : "unplug");
    m_server->setIconColor(state == Live ? Color::Success : Color::Warning);

    if (m_pages->currentWidget() == m_screen) {
        warnOfExpiry();
    } else if (state == Live) {
        showApprovals();
    } else if (state == Connecting) {
        m_form->notice()->showMessage(Banner::Tone::Info, tr("Connecting to %1…").arg(address));
    } else if (state == Stale) {
        m_form->notice()->showMessage(Banner::Tone::Warning, tr("%1 Trying again by itself.").arg(m_client.problem()));
    } else if (state == Refused) {
        m_form->notice()->showMessage(Banner::Tone::Error, Wording::refusal(m_client.problem()));
    }
}

void DeskWindow::showApprovals()
{
    rememberServer(m_invitation);
    if (m_keepToken) {
        m_vault.write(m_invitation.server, m_invitation.token, this, [this](const Result<void>& stored) {
            if (stored)
                return;
            m_keychain->showMessage(Banner::Tone::Info,
                                    tr("This computer's keychain did not take your token, so you will be asked "
                                       "for the invitation next time. (%1)")
                                        .arg(stored.error().message));
            m_keychain->addCloseButton();
        });
    }
    m_pages->setCurrentWidget(m_screen);
    m_screen->setFocus();
    m_server->show();
    warnOfExpiry();
}

void DeskWindow::showForm()
{
    m_pages->setCurrentWidget(m_form);
    m_client.close();
    m_expiryCheck.stop();
    for (QWidget* part : std::initializer_list<QWidget*>{m_server, m_expiry, m_keychain})
        part->hide();
    m_form->reset();
    m_form->setFocus();
}

void DeskWindow::warnOfExpiry()
{
    const Millis left = m_client.tokenLeft();
    if (m_client.state() == operators::OperatorClient::State::Refused) {
        m_expiryCheck.stop();
        m_expiry->showMessage(Banner::Tone::Info, tr("When you have a new invitation, paste it to carry on."));
    } else if (left > expiryWarning) {
        m_expiryCheck.start(std::min<Millis>(left - expiryWarning, std::chrono::days(1)), [this] { warnOfExpiry(); });
        return;
    } else {
        m_expiry->showMessage(Banner::Tone::Warning,
                              tr("Your access ends at %1. Ask whoever runs the server for a new invitation.")
                                  .arg(Wording::moment(m_client.clock().utc() + left.count())));
    }
    m_expiry->addButton(tr("Paste a new invitation"), [this] { showForm(); });
    m_expiry->addCloseButton();
}

} // namespace drawbridge::ui
