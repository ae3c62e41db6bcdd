#include "app/command.h"
#include "app/operatoraccess.h"
#include "app/options.h"
#include "lib/base/core/system.h"
#include "ui/kit/language.h"
#include "ui/kit/theme.h"
#include "ui/shell/attach/deskwindow.h"
#include "ui/shell/attach/keychain.h"

#include <QApplication>

namespace drawbridge::app {
namespace {

int runAttach(QCommandLineParser& parser)
{
    parser.addPositionalArgument(
        "URL",
        QCoreApplication::translate("Command", "The server's address, or an invitation. Without it, the window asks."),
        "[URL]");
    addClientOptions(parser);
    parseArguments(parser, 0, 1);
    std::optional<operators::Invitation> invitation;
    if (!parser.positionalArguments().isEmpty()) {
        const Result<operators::Invitation> given = invitationFrom(parser, parser.positionalArguments().first());
        if (!given)
            return fail(given.error().message);
        invitation = *given;
    }

    QGuiApplication::setDesktopFileName("org.drawbridge.Drawbridge.Desk");
    ui::Theme::install();
    // An invitation is kept as if it had been pasted. A token given beside it is for this run only.
    bool keepToken = invitation && !invitation->isBareAddress && !parser.isSet("token");
    system::onTermination(qApp, &QApplication::quit);
    return ui::Language::run([&] {
        Clock clock;
        transport::DirectDialer dialer;
        operators::OperatorClient client(dialer, clock);
        ui::Keychain keychain;
        ui::DeskWindow window(client, keychain, parser.value("ca"));
        if (invitation)
            window.attach(*invitation, keepToken);
        // The window is made again when the language changes, and by then the token is kept or was not to be.
        keepToken = false;
        window.show();
        const int status = QApplication::exec();
        invitation = window.invitation();
        return status;
    });
}

const Command attachCommand("attach", QT_TRANSLATE_NOOP("Command", "Open the support desk for a server elsewhere."),
                            runAttach, Command::Display::Window);

} // namespace
} // namespace drawbridge::app
