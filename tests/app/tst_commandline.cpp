#include "tests/app/sandbox.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class CommandLineTest : public QObject
{
    Q_OBJECT

    static QString contentOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    static QStringList captures(const QString& text, const QString& pattern)
    {
        QStringList found;
        const QRegularExpression expression(pattern);
        for (const QRegularExpressionMatch& match : expression.globalMatch(text))
            found.append(match.captured(1));
        return found;
    }

    /// The commands come from the executable's own help, so a new one is here at once.
    static void addCommandRows()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("the console") << QString();
        const QStringList commands = captures(Sandbox().run("--help").output.section("Options:", 0, 0), "\n  (\\S+)");
        QVERIFY(commands.contains("serve"));
        for (const QString& command : commands)
            QTest::newRow(qPrintable(command)) << command;
    }

private slots:
    void answersWithNoCommand_data()
    {
        addCommandColumns();
        rowPrints("--help", 0, "Commands, each with its own --help:");
        rowPrints("-h", 0, "Usage: drawbridge [options]");
        rowComplains("frobnicate", 2, "There is no command or file 'frobnicate'");
    }

    void answersWithNoCommand()
    {
        Sandbox box;
        verifyRow(box);
    }

    void everyCommandIsDocumentedAndTested_data() { addCommandRows(); }

    void everyCommandIsDocumentedAndTested()
    {
        QFETCH(const QString, command);
        Sandbox box;
        const QString page = contentOf(DRAWBRIDGE_SOURCES "/docs/commands.md");
        const QString word = command.isEmpty() ? "drawbridge" : command;
        const QRegularExpression tableRow("\n\\| [^|]*`" + word + "[ `]");
        QVERIFY2(page.contains(tableRow), "The table in docs/commands.md has no row for this command.");

        const QString file = "tst_" + (command.isEmpty() ? "console" : command) + ".cpp";
        const QString tests = contentOf(DRAWBRIDGE_COMMAND_TESTS "/" + file);
        QVERIFY2(!tests.isEmpty(), qPrintable("This command needs its tests in " + file));
        const QStringList options = captures(box.run(command + " --help").output, "\n  (--[\\w-]+)");
        for (const QString& option : options) {
            const QRegularExpression use(option + "[ \"]");
            QVERIFY2(tests.contains(use), qPrintable(file + " never gives " + option));
        }
    }

    void everyCommandExplainsItself_data() { addCommandRows(); }

    void everyCommandExplainsItself()
    {
        QFETCH(const QString, command);
        Sandbox box;
        const QString program = ("drawbridge " + command).trimmed();
        VERIFY_COMPLAINS(box.run(command + " --frobnicate"), 2,
                         "Unknown option 'frobnicate'. See '" + program + " --help'.");
        // Even the commands that open a window answer these with no display.
        box.environment.remove("QT_QPA_PLATFORM");
        VERIFY_PRINTS(box.run(command + " --help"), 0, "Usage: " + program + " [options]");
        VERIFY_PRINTS(box.run(command + " --version"), 0, "drawbridge " DRAWBRIDGE_VERSION "\n");
    }

    void aFullDiskIsAFailure_data()
    {
        addOptionRows({"trace trace.jsonl", "lint trace.jsonl", "extract scenario trace.jsonl",
                       "token --sub visitor-7f3a", "--help", "lint --help", "--version"});
    }

    void aFullDiskIsAFailure()
    {
        QFETCH(const QString, options);
        Sandbox box;
        if (!QFile::exists("/dev/full"))
            QSKIP("This system has no device that is always full.");
        VERIFY_COMPLAINS(box.start(options, "/dev/full").finish(), 2, "No space left");
    }
};

DRAWBRIDGE_TEST(CommandLineTest)
#include "tst_commandline.moc"
