#include "ui/shell/attach/deskwindow.h"

#include "ui/approvals/approvalsscreen.h"
#include "ui/approvals/deskalerts.h"
#include "ui/approvals/deskkeys.h"
#include "ui/approvals/deskstatus.h"
#include "ui/approvals/wording.h"
#include "ui/kit/banner.h"
#include "ui/kit/layouts.h"
#include "ui/kit/toolbutton.h"
#include "ui/shell/attach/connectform.h"
#include "ui/shell/attach/keychain.h"
#include "ui/shell/attach/knownservers.h"

#include <QMenu>
#include <QStackedWidget>

namespace drawbridge::ui {
namespace {

/// With its title bar and a panel, it fits a laptop's screen of 720 lines.
constexpr QSize firstDeskSize(1240, 648);

} // namespace

DeskWindow::DeskWindow(operators::OperatorClient& client, TokenVault& vault, QString caFile)
    : MainWindow(nullptr, firstDeskSize), m_client(client), m_vault(vault), m_caFile(std::move(caFile)),
      m_pages(new QStackedWidget), m_form(new ConnectForm), m_server(new ToolButton({}, {})),
      m_signOut(new ToolButton({}, tr("Sign out"))), m_expiry(new Banner), m_keychain(new Banner),
      m_expiryCheck(client.clock())
{
    addNotice(m_expiry);
    addNotice(m_keychain);
    m_pages->addWidget(m_form);
    ToolButton* mode = addMode("inbox", tr("Approvals"), m_pages, new DeskStatus(client));
    auto* menu = new QMenu(m_server);
    menu->addAction(tr("Use another server or invitation…"), this, &DeskWindow::showForm);
    m_server->setMenu(menu);
    auto* access = new QWidget;
    QHBoxLayout* accessRow = rowOf(access, 8);
    accessRow->addWidget(m_server);
    accessRow->addWidget(m_signOut);
    addToToolbar(access);
    connect(m_signOut, &ToolButton::clicked, this, &DeskWindow::signOut);
    new DeskAlerts(client, this);

    const auto showCount = [this, mode] {
        const int count = int(m_client.waiting().size());
        mode->setCount(count, true);
        setWindowTitle(count > 0 ? tr("(%1) Drawbridge Desk").arg(count) : tr("Drawbridge Desk"));
    };
    connect(&client, &operators::OperatorClient::requestAdded, this, showCount);
    connect(&client, &operators::OperatorClient::requestEnded, this, showCount);
    connect(m_form, &ConnectForm::chosen, this, &DeskWindow::attach);
    connect(m_form, &ConnectForm::forgetRequested, this, [this](const QUrl& server) {
        forgetServer(server);
        m_vault.remove(server);
        showForm();
    });
    connect(&client, &operators::OperatorClient::stateChanged, this, &DeskWindow::followConnection);
    showCount();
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
            tr("This computer does not remember you at %1. Paste your invitation.").arg(server.toDisplayString()));
        m_form->setFocus();
    });
}

std::optional<operators::Invitation> DeskWindow::invitation() const
{
    return m_screen ? std::optional(m_invitation) : std::nullopt;
}

void DeskWindow::showShortcuts()
{
    showDeskKeys(*this);
}

void DeskWindow::followConnection()
{
    using enum operators::OperatorClient::State;
    const operators::OperatorClient::State state = m_client.state();
    const QString address = m_client.server().toDisplayString();
    m_server->setText(state == Live ? tr("Connected to %1").arg(address) : tr("Not connected to %1").arg(address));
    m_server->setIconName(state == Live ? "dot" : "unplug");
    m_server->setIconColor(state == Live ? Color::Success : Color::Warning);

    if (state == Refused) {
        const QString refusal = Wording::refusal(m_client.problem());
        showForm();
        m_form->notice()->showMessage(Banner::Tone::Error, refusal);
    } else if (m_screen) {
        warnOfExpiry();
    } else if (state == Live) {
        showApprovals();
    } else if (state == Connecting) {
        m_form->notice()->showMessage(Banner::Tone::Info, tr("Connecting to %1…").arg(address));
    } else if (state == Stale) {
        m_form->notice()->showMessage(Banner::Tone::Warning, tr("%1 Trying again by itself.").arg(m_client.problem()));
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
                                    tr("This computer cannot remember you, as its keychain is missing or locked. "
                                       "Next time you will be asked for the invitation again."));
            m_keychain->addCloseButton();
        });
    }
    m_screen = new ApprovalsScreen(m_client);
    m_pages->addWidget(m_screen);
    m_pages->setCurrentWidget(m_screen);
    m_screen->setFocus();
    m_server->show();
    m_signOut->show();
    warnOfExpiry();
}

void DeskWindow::showForm()
{
    m_pages->setCurrentWidget(m_form);
    // With it goes all that it showed, and all that was typed into it.
    if (m_screen)
        m_screen->deleteLater();
    m_screen = nullptr;
    m_client.close();
    m_expiryCheck.stop();
    for (QWidget* part : std::initializer_list<QWidget*>{m_server, m_signOut, m_expiry, m_keychain})
        part->hide();
    m_form->reset();
    m_form->setFocus();
}

void DeskWindow::signOut()
{
    m_vault.remove(m_invitation.server);
    m_invitation.token.clear();
    showForm();
    m_form->notice()->showMessage(Banner::Tone::Info,
                                  tr("You have signed out. To sign in again, paste your invitation."));
}

void DeskWindow::warnOfExpiry()
{
    const Millis left = m_client.tokenLeft();
    if (left > expiryWarning) {
        m_expiryCheck.start(std::min<Millis>(left - expiryWarning, std::chrono::days(1)), [this] { warnOfExpiry(); });
        return;
    }
    m_expiry->showMessage(Banner::Tone::Warning,
                          tr("Your access ends at %1. Ask whoever runs the server for a new invitation.")
                              .arg(Wording::moment(m_client.clock().utc() + left.count())));
    m_expiry->addButton(tr("Paste a new invitation"), [this] { showForm(); });
    m_expiry->addCloseButton();
}

} // namespace drawbridge::ui
