#pragma once

#include <QCommandLineParser>
#include <QCoreApplication>

namespace drawbridge::app {

enum ExitStatus { Success = 0, Failed = 1, BadUsage = 2 };

/// One word of the command line. Each is defined, as a constant, in the file that implements it.
struct Command {
    /// Offscreen draws widgets, but needs no display.
    enum class Display { None, Offscreen, Window };
    using Run = int (*)(QCommandLineParser& parser);

    /// The command with no name is the console. `summary` is marked with QT_TRANSLATE_NOOP("Command", …).
    /// `run` adds its options to the parser, calls parseArguments(), and gives the exit status.
    Command(const char* name, const char* summary, Run run, Display display = Display::None);

    static QList<const Command*>& all();

    const char* name;
    const char* summary;
    Run run;
    Display display;
};

/// Exits for --help and --version, and with BadUsage on a mistake or a wrong number of positional arguments.
void parseArguments(QCommandLineParser& parser, int leastPositional = 0, int mostPositional = 0);

/// Prints the message to standard error and gives `status` back.
int fail(const QString& message, ExitStatus status = BadUsage);
/// `status`, unless some of standard output could not be written, as on a full disk.
int withOutputChecked(int status);
/// Prints to standard error.
void warn(const QString& message);
/// Prints to standard output at once.
void printLine(const QString& line);

/// For somebody else's text: a terminal would take its escape sequences for commands.
QString withoutControls(QString text);

} // namespace drawbridge::app
