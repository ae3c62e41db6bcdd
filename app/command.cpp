#include "app/command.h"

#include <QRegularExpression>
#include <cstdio>

namespace drawbridge::app {
namespace {

/// The errno with which standard output first failed; 0 while it has not.
int outputError = 0;

void writeLine(std::FILE* stream, const QString& line)
{
    const QByteArray bytes = line.toUtf8() + '\n';
    std::fwrite(bytes.data(), 1, bytes.size(), stream);
    std::fflush(stream);
    if (outputError == 0 && std::ferror(stdout) != 0)
        outputError = errno;
}

/// The parser's own showHelp() and showVersion() report success even when nothing could be written.
[[noreturn]] void printAndExit(const QString& text)
{
    printLine(text);
    std::exit(withOutputChecked(Success));
}

} // namespace

Command::Command(const char* name, const char* summary, Run run, Display display)
    : name(name), summary(summary), run(run), display(display)
{
    all().append(this);
}

QList<const Command*>& Command::all()
{
    static QList<const Command*> commands;
    return commands;
}

void parseArguments(QCommandLineParser& parser, int leastPositional, int mostPositional)
{
    const QStringList arguments = QCoreApplication::arguments();
    QString mistake;
    if (!parser.parse(arguments))
        mistake = parser.errorText();
    else if (parser.isSet("help"))
        printAndExit(parser.helpText().trimmed());
    else if (parser.isSet("version"))
        printAndExit(QCoreApplication::applicationName() + ' ' + QCoreApplication::applicationVersion());
    else if (parser.positionalArguments().size() < leastPositional)
        mistake = QCoreApplication::translate("Command", "An argument is missing.");
    else if (parser.positionalArguments().size() > mostPositional)
        mistake = QCoreApplication::translate("Command", "Unexpected argument '%1'.")
                      .arg(parser.positionalArguments().at(mostPositional));
    if (!mistake.isEmpty())
        std::exit(fail(QCoreApplication::translate("Command", "%1 See '%2 --help'.").arg(mistake, arguments.first())));
}

int fail(const QString& message, ExitStatus status)
{
    warn(message);
    return status;
}

int withOutputChecked(int status)
{
    std::fflush(stdout);
    if (std::ferror(stdout) == 0 || status == BadUsage)
        return status;
    return fail(QCoreApplication::translate("Command", "The output is incomplete: %1.")
                    .arg(qt_error_string(outputError == 0 ? errno : outputError)));
}

QString withoutControls(QString text)
{
    static const QRegularExpression control(R"([^\P{Cc}\n\t])");
    return text.replace("\r\n", "\n").replace(control, QChar(QChar::ReplacementCharacter));
}

void warn(const QString& message)
{
    writeLine(stderr, "drawbridge: " + message);
}

void printLine(const QString& line)
{
    writeLine(stdout, line);
}

} // namespace drawbridge::app
