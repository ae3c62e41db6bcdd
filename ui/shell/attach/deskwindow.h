#pragma once

#include "lib/client/operators/operatorclient.h"
#include "ui/shell/mainwindow.h"

namespace drawbridge::ui {

class ApprovalsScreen;
class Banner;
class ConnectForm;
class TokenVault;

/// The support desk: the connect form until a server has accepted the token, and then the Approvals screen alone.
class DeskWindow : public MainWindow
{
    Q_OBJECT

public:
    /// A token that ends sooner than this is warned about.
    static constexpr std::chrono::days expiryWarning{7};

    /// `client` and `vault` must outlive the window.
    DeskWindow(operators::OperatorClient& client, TokenVault& vault, QString caFile = {});

    /// What the invitation lacks comes from the known servers and the vault, or else the form asks for it.
    void attach(operators::Invitation invitation, bool keepToken = false);
    /// The one that a server has accepted, unless the form is shown.
    std::optional<operators::Invitation> invitation() const;

protected:
    void showShortcuts() override;

private:
    void followConnection();
    void showApprovals();
    void showForm();
    void signOut();
    void warnOfExpiry();

    operators::OperatorClient& m_client;
    TokenVault& m_vault;
    QString m_caFile;
    operators::Invitation m_invitation;
    bool m_keepToken = false;
    QStackedWidget* m_pages;
    ConnectForm* m_form;
    /// Null while the form is shown.
    ApprovalsScreen* m_screen = nullptr;
    ToolButton* m_server;
    ToolButton* m_signOut;
    Banner* m_expiry;
    Banner* m_keychain;
    Timer m_expiryCheck;
};

} // namespace drawbridge::ui
