#include "ui/shell/console.h"
#include "app/command.h"
#include "app/options.h"
#include "lib/base/core/system.h"
#include "lib/client/simulator/pagesource.h"
#include "ui/kit/language.h"
#include "ui/kit/theme.h"
#include "ui/shell/workbench.h"

#include <QApplication>
#include <QFileInfo>

namespace drawbridge::app {
namespace {

struct ConsoleText {
    Q_DECLARE_TR_FUNCTIONS(ConsoleCommand)
};

/// What the window opens. The window is made again when the language changes.
struct ConsoleFiles {
    QString workspace;
    QString data;
    QString page;
    QString trace;
    /// The command fails if the workspace does not open.
    bool required = false;
};

Result<void> checkConsoleFiles(const QString& pageFile, const QString& traceFile)
{
    if (!traceFile.isEmpty() && !QFileInfo(traceFile).isReadable())
        return Error{ConsoleText::tr("Cannot read %1.").arg(traceFile)};
    if (pageFile.isEmpty())
        return {};
    const Result<client::PageSource> page = client::loadPageSource(pageFile);
    return page ? Result<void>() : page.error();
}

/// Leaves in `files` what the window should open if it is reopened.
int showConsole(const QCommandLineParser& parser, ConsoleFiles& files)
{
    ui::Console console({port(parser), tracingOptions(parser, "console")});
    QObject::connect(&console, &ui::Console::listenFailed, warn);
    QObject::connect(&console, &ui::Console::listening,
                     [](const QUrl& address) { printLine("listening on " + address.toString()); });
    const auto openFiles = [&](ui::Workbench& workbench) {
        if (!files.page.isEmpty())
            workbench.openPage(files.page);
        if (!files.trace.isEmpty())
            workbench.openTrace(files.trace);
    };
    QObject::connect(&console, &ui::Console::opened, &console, openFiles, Qt::SingleShotConnection);

    if (const Result<void> opened = console.openWorkspace(files.workspace, files.data); !opened) {
        if (files.required)
            return fail(opened.error().message);
        // Perhaps started from a desktop menu, where only the window can say what is wrong and offer a way out.
        warn(opened.error().message);
    }
    const int status = console.run();
    if (const ui::Workbench* workbench = console.workbench())
        files = {workbench->station().workspace()->path, console.lastingDataFolder()};
    return status;
}

void endConsole()
{
    QCoreApplication::exit(Success);
}

/// Ends the program once the running answers have finished.
void windConsoleDown()
{
    for (QWidget* window : QApplication::topLevelWidgets()) {
        const auto* console = qobject_cast<ui::Console*>(window);
        if (!console || !console->workbench())
            continue;
        host::Station& station = console->workbench()->station();
        QObject::connect(&station, &host::Station::woundDown, endConsole);
        // Opening another workspace meanwhile must not keep the program alive.
        QObject::connect(console, &ui::Console::opened, endConsole);
        return station.windDown();
    }
    endConsole();
}

int runConsole(QCommandLineParser& parser)
{
    addDataOptions(parser);
    parser.addOption(
        {"page", ConsoleText::tr("A page file, or the address of a real page. Default: the file open last."), "PAGE"});
    addPortOption(parser);
    addTracingOptions(parser);
    parser.addPositionalArgument("trace", ConsoleText::tr("A HAR or JSONL file to open."), "[TRACE_FILE]");
    parseArguments(parser, 0, 1);
    const QString pageFile = parser.value("page");
    const QString traceFile = parser.positionalArguments().value(0);
    if (const Result<void> checked = checkConsoleFiles(pageFile, traceFile); !checked)
        return fail(checked.error().message);

    QApplication::setApplicationDisplayName("Drawbridge");
    QApplication::setDesktopFileName("org.drawbridge.Drawbridge");
    ui::Theme::install();
    system::onTermination(qApp, endConsole, windConsoleDown, system::Interrupt::Ends);
    ConsoleFiles files{parser.value("workspace"), parser.value("data"), pageFile, traceFile,
                       parser.isSet("workspace") || parser.isSet("data")};
    return ui::Language::run([&] { return showConsole(parser, files); });
}

const Command consoleCommand(
    "",
    QT_TRANSLATE_NOOP("Command",
                      "The console: a server, a simulated page and chat, the trace of every frame, and approvals."),
    runConsole, Command::Display::Window);

} // namespace
} // namespace drawbridge::app
