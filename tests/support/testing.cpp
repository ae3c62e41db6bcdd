#include "tests/support/testing.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTranslator>

namespace drawbridge {

char* toString(const Json& value)
{
    return qstrdup(value.compact().constData());
}

namespace testing {
namespace {

QMap<QString, std::function<QObject*()>>& registry()
{
    static QMap<QString, std::function<QObject*()>> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, std::function<QObject*()> make)
{
    registry()[QFileInfo(file).baseName()] = std::move(make);
    return true;
}

Json json(QByteArray text)
{
    const Result<Json> parsed = Json::parse(text.replace('\'', '"'));
    if (!parsed)
        qFatal("%s in %s", qPrintable(parsed.error().message), text.constData());
    return *parsed;
}

QString scratchFolder()
{
    static const QTemporaryDir root;
    static int count = 0;
    const QString path = root.filePath(QString::number(++count));
    QDir().mkpath(path);
    return path;
}

QString writeFile(const QString& name, const QByteArray& content)
{
    QFile file(scratchFolder() + '/' + name);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

} // namespace testing
} // namespace drawbridge

/// `test_LAYER [tst_FILE [Qt Test arguments]]`: runs one file's tests, or all of them.
int main(int argc, char** argv)
{
    using namespace drawbridge::testing;
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    // Keeps notifications off the desktop of whoever runs the tests.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
        const QString folder = scratchFolder();
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        qputenv(name, folder.toUtf8());
    }
    const QApplication app(argc, argv);
    // As in a window, so that counts have their English plural forms.
    QTranslator english;
    if (english.load(":/translations/drawbridge_en.qm"))
        QApplication::installTranslator(&english);
    QStringList arguments = QApplication::arguments();
    const QStringList chosen = arguments.size() > 1 ? QStringList{arguments.takeAt(1)} : registry().keys();
    // Qt Test's crash handler would also catch the SIGPIPE that Qt itself ignores.
    arguments.append("-nocrashhandler");
    int failures = 0;
    for (const QString& name : chosen) {
        if (!registry().contains(name))
            qFatal("no test file %s; there are: %s", qPrintable(name), qPrintable(registry().keys().join(' ')));
        const std::unique_ptr<QObject> test(registry()[name]());
        failures += QTest::qExec(test.get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}
