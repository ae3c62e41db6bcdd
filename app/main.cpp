#include "app/command.h"
#include "lib/base/core/system.h"

#include <QApplication>
#include <QFileInfo>
#include <openssl/crypto.h>

using namespace drawbridge;
using app::Command;

namespace {

const Command* commandNamed(QByteArrayView name)
{
    const auto found = std::ranges::find_if(Command::all(), [&](const Command* each) { return name == each->name; });
    return found == Command::all().end() ? nullptr : *found;
}

/// The console's description also lists the other commands.
QString descriptionOf(const Command& command)
{
    QString text = QCoreApplication::translate("Command", command.summary);
    if (*command.name != '\0')
        return text;
    QStringList lines;
    for (const Command* each : std::as_const(Command::all())) {
        if (each != &command)
            lines.append(QString("  %1 %2").arg(each->name, -10).arg(descriptionOf(*each)));
    }
    lines.sort();
    return text + "\n\n" + QCoreApplication::translate("Command", "Commands, each with its own --help:") + '\n' +
           lines.join('\n');
}

} // namespace

int main(int argc, char** argv)
{
    // QThread::wait() returns before a thread has freed its OpenSSL state, so a clean-up at exit would race with it.
    OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);

    const QByteArray word = argc > 1 ? argv[1] : "";
    const Command* named = word.isEmpty() ? nullptr : commandNamed(word);
    const Command* command = named ? named : commandNamed("");
    const bool looksLikeCommand =
        !word.isEmpty() && !word.startsWith('-') && !word.contains('.') && !word.contains('/');
    // Any other first word is taken for a trace file that the console is to open.
    const bool isMistyped = !named && looksLikeCommand && !QFileInfo::exists(word);
    if (!command || isMistyped)
        return app::fail(QString("There is no command or file '%1'. See 'drawbridge --help'.").arg(word));

    // The command's word becomes part of the program's name, which is how usage lines show it.
    QByteArray program = named ? "drawbridge " + word : "drawbridge";
    if (named) {
        --argc;
        ++argv;
    }
    argv[0] = program.data();

    const bool wantsHelpOrVersion = std::any_of(argv + 1, argv + argc, [](QByteArrayView argument) {
        return argument == "--help" || argument == "-h" || argument == "--version" || argument == "-v";
    });
    const Command::Display display = wantsHelpOrVersion ? Command::Display::None : command->display;
    if (display == Command::Display::Window && !system::hasDisplay())
        return app::fail("There is no display for a window. 'drawbridge serve' runs the server without one.");
    if (display == Command::Display::Offscreen) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // A desktop's own theme plugin may want a display.
        qunsetenv("QT_QPA_PLATFORMTHEME");
    }
    const std::unique_ptr<QCoreApplication> application(
        display == Command::Display::None ? new QCoreApplication(argc, argv) : new QApplication(argc, argv));
    QCoreApplication::setApplicationName("drawbridge");
    QCoreApplication::setApplicationVersion(DRAWBRIDGE_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(descriptionOf(*command));
    parser.addOption({{"h", "help"}, QCoreApplication::translate("Command", "Show this help.")});
    parser.addVersionOption();
    return app::withOutputChecked(command->run(parser));
}
