#include "lib/client/browser/process.h"

#include "lib/base/core/systemchild.h"

#include <QDir>
#include <QStandardPaths>

namespace drawbridge::browser {
namespace {

constexpr qsizetype keptErrorBytes = 2000;
constexpr int endingMilliseconds = 5000;

QStringList browserArguments(const QString& profile, double pixelRatio)
{
    QStringList arguments{
        "--headless=new", "--remote-debugging-pipe", "--no-startup-window", "--user-data-dir=" + profile,
        "--force-device-scale-factor=" + QString::number(pixelRatio), "--no-first-run", "--no-default-browser-check",
        "--password-store=basic", "--mute-audio", "--disable-extensions", "--disable-default-apps",
        "--disable-component-extensions-with-background-pages",
        // A page that is brought back from this cache would not tell us that it is ready.
        "--disable-back-forward-cache",
        // The browser is to talk to nobody but the page's own servers.
        "--disable-background-networking", "--disable-component-update", "--disable-sync",
        "--disable-domain-reliability", "--disable-client-side-phishing-detection", "--disable-breakpad",
        "--disable-field-trial-config", "--metrics-recording-only", "--no-pings"};
    // These three services ignore the switches above, so they get an address that leads nowhere.
    arguments.append("--component-updater=url-source=about:blank");
    arguments.append("--gcm-checkin-url=about:blank");
    arguments.append(R"(--gaia-config-contents={"urls":{"list_accounts_url":{"url":"about:blank"}}})");
    const QStringList unwantedFeatures{"AutofillServerCommunication", "MediaRouter", "NetworkTimeServiceQuerying",
                                       "OptimizationHints", "Translate"};
    arguments.append("--disable-features=" + unwantedFeatures.join(','));
    if (!Process::isSandboxed())
        arguments.append("--no-sandbox");
    return arguments;
}

} // namespace

Result<QString> findProgram(const QString& chosen)
{
    const QString named = chosen.isEmpty() ? qEnvironmentVariable("DRAWBRIDGE_BROWSER") : chosen;
    if (!named.isEmpty()) {
        const QString found =
            QStandardPaths::findExecutable(named.contains('/') ? QDir().absoluteFilePath(named) : named);
        if (found.isEmpty())
            return Error{Process::tr("The browser “%1” is not a program that can be run.").arg(named)};
        return found;
    }
    for (const char* name : {"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"}) {
        if (const QString found = QStandardPaths::findExecutable(name); !found.isEmpty())
            return found;
    }
    return Error{Process::tr("A real page needs Chromium or Chrome, and neither was found. Install one (on Debian: "
                             "sudo apt install chromium), or set DRAWBRIDGE_BROWSER to its path.")};
}

// The folder's name is short because Chromium puts a socket below it, and a socket's path may have only 107 bytes.
Process::Process() : m_folder(QDir::temp().filePath("drawbridge-XXXXXX"))
{
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &Process::readMessages);
    connect(&m_process, &QProcess::readyReadStandardError, this, &Process::readErrors);
    connect(&m_process, &QProcess::finished, this, [this] {
        const QString errors = QString::fromUtf8(m_errors).trimmed();
        emit ended(errors.section('\n', -1));
    });
}

Process::~Process()
{
    stop();
    m_process.waitForFinished(endingMilliseconds);
}

void Process::stop()
{
    blockSignals(true);
    m_process.disconnect(this);
    m_process.terminate();
}

Result<std::unique_ptr<Process>> Process::start(const QString& program, double pixelRatio)
{
    std::unique_ptr<Process> started(new Process);
    const QTemporaryDir& folder = started->m_folder;
    if (!folder.isValid())
        return Error{tr("Cannot make a folder for the browser’s profile: %1").arg(folder.errorString())};

    // Chromium would otherwise leave its temporary files and crash reports outside the profile.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("TMPDIR", folder.path());
    environment.insert("CHROME_CONFIG_HOME", folder.path());

    started->m_process.setProcessEnvironment(environment);
    const QStringList command = QStringList{program} + browserArguments(folder.filePath("profile"), pixelRatio);
    system::startTethered(started->m_process, command, folder.path());
    if (!started->m_process.waitForStarted())
        return Error{tr("Cannot start the browser: %1").arg(started->m_process.errorString())};
    return started;
}

bool Process::isSandboxed()
{
    return !system::isRoot();
}

QString Process::sandboxWarning()
{
    return tr("The browser runs without its sandbox, which Chromium refuses to use as root.");
}

void Process::write(const Json& message)
{
    if (m_process.state() == QProcess::Running)
        m_process.write(message.compact() + '\0');
}

void Process::readMessages()
{
    // Each message ends with a NUL, so the last piece is the beginning of one that has not arrived whole.
    QList<QByteArray> pieces = m_process.readAllStandardOutput().split('\0');
    const QByteArray rest = pieces.takeLast();
    if (!pieces.isEmpty()) {
        pieces.first().prepend(m_unfinished);
        m_unfinished.clear();
    }
    m_unfinished.append(rest);
    if (m_unfinished.size() > maxMessageBytes) {
        m_unfinished.clear();
        m_process.terminate();
    }
    for (const QByteArray& piece : std::as_const(pieces)) {
        if (const Result<Json> message = Json::parse(piece))
            emit received(*message);
    }
}

void Process::readErrors()
{
    m_errors = (m_errors + m_process.readAllStandardError()).right(keptErrorBytes);
}

} // namespace drawbridge::browser
