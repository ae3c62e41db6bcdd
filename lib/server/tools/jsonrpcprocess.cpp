#include "lib/server/tools/jsonrpcprocess.h"

#include "lib/base/core/system.h"
#include "lib/base/core/worker.h"

#include <QFileInfo>
#include <QLoggingCategory>

namespace drawbridge::tools {
namespace {

Q_LOGGING_CATEGORY(rpcLog, "drawbridge.mcp", QtWarningMsg)

/// How long a process gets to end by itself before the next, harder step.
constexpr int graceMs = 2000;
constexpr qsizetype maxErrorLineBytes = 64 << 10;
constexpr qsizetype keptErrorCharacters = 400;

/// Only what a program needs to run is inherited, so no token, secret or model key is.
QProcessEnvironment environmentWith(const workspace::Environment& given)
{
    QProcessEnvironment environment;
    for (const char* name : {"HOME", "LANG", "LOGNAME", "PATH", "SHELL", "TERM", "TMPDIR", "USER"}) {
        if (qEnvironmentVariableIsSet(name))
            environment.insert(name, qEnvironmentVariable(name));
    }
    for (auto variable = given.begin(); variable != given.end(); ++variable)
        environment.insert(variable.key(), variable.value());
    return environment;
}

} // namespace

JsonRpcProcess::JsonRpcProcess(QString name, const workspace::McpLaunch& launch, Clock& clock, QObject* parent)
    : JsonRpcPeer(launch.expanded, clock, parent), m_name(std::move(name))
{
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &JsonRpcProcess::readMessages);
    connect(&m_process, &QProcess::readyReadStandardError, this, &JsonRpcProcess::readErrorOutput);
    connect(&m_process, &QProcess::finished, this, &JsonRpcProcess::onFinished);
    // It is queued because start() may fail at once, before our owner has connected to lost().
    connect(&m_process, &QProcess::errorOccurred, this, &JsonRpcProcess::onError, Qt::QueuedConnection);

    // Ctrl+C lets running tools finish, so it must not end their server.
    m_process.setChildProcessModifier(system::leaveTerminal);
    m_process.setProcessEnvironment(environmentWith(launch.env));
    m_process.setWorkingDirectory(launch.folder);
    m_process.start(launch.program, launch.args);
}

JsonRpcProcess::~JsonRpcProcess()
{
    const auto endsInTime = [this] {
        return m_process.state() == QProcess::NotRunning || m_process.waitForFinished(graceMs);
    };
    m_process.disconnect();
    m_process.closeWriteChannel();
    if (endsInTime())
        return;
    m_process.terminate();
    if (endsInTime())
        return;
    m_process.kill();
    m_process.waitForFinished(graceMs);
}

void JsonRpcProcess::shutDown()
{
    m_process.disconnect(this);
    m_process.closeReadChannel(QProcess::StandardOutput);
    m_process.closeReadChannel(QProcess::StandardError);
    if (m_process.state() == QProcess::NotRunning)
        return deleteLater();
    connect(&m_process, &QProcess::finished, this, &QObject::deleteLater);
    m_process.closeWriteChannel();
    QTimer::singleShot(graceMs, &m_process, &QProcess::terminate);
    QTimer::singleShot(2 * graceMs, &m_process, &QProcess::kill);
}

void JsonRpcProcess::transmit(const Json& message, const transport::Headers&)
{
    if (m_process.state() == QProcess::NotRunning || m_hasStoppedReading)
        return;
    if (m_process.bytesToWrite() > maxLineBytes) {
        m_hasStoppedReading = true;
        // It is posted, so that no request fails inside the call that makes it.
        postTo(this, [this] { reportLoss(tr("it left 32 MiB of its input unread")); });
        return;
    }
    m_process.write(message.compact() + '\n');
}

void JsonRpcProcess::readMessages()
{
    while (m_process.bytesAvailable() > 0) {
        m_unfinishedMessage += m_process.readLine();
        if (m_unfinishedMessage.size() > maxLineBytes) {
            m_unfinishedMessage.clear();
            return reportLoss(tr("it sent a message of more than 32 MiB"));
        }
        if (!m_unfinishedMessage.endsWith('\n'))
            continue;
        const Result<Json> message = Json::parse(m_unfinishedMessage);
        m_unfinishedMessage.clear();
        // Servers print banners and logs on their output too. Such lines are passed over.
        if (message)
            receive(*message);
    }
}

/// Only whole lines are logged, because a secret that is cut in two would not be recognised.
void JsonRpcProcess::readErrorOutput()
{
    m_unfinishedErrorLine += m_process.readAllStandardError();
    const qsizetype wholeLinesBytes = m_unfinishedErrorLine.lastIndexOf('\n') + 1;
    logErrorOutput(m_unfinishedErrorLine.first(wholeLinesBytes));
    m_unfinishedErrorLine.remove(0, wholeLinesBytes);
    if (m_unfinishedErrorLine.size() > maxErrorLineBytes)
        m_unfinishedErrorLine.clear();
}

void JsonRpcProcess::logErrorOutput(const QByteArray& lines)
{
    const QString text = withoutSecrets(QString::fromUtf8(lines)).trimmed();
    if (text.isEmpty())
        return;
    m_lastErrorOutput = text.right(keptErrorCharacters);
    qCInfo(rpcLog).noquote() << m_name << text;
}

void JsonRpcProcess::onFinished(int status)
{
    logErrorOutput(m_unfinishedErrorLine);
    if (!m_lastErrorOutput.isEmpty())
        qCWarning(rpcLog).noquote() << m_name << "ended after saying:" << m_lastErrorOutput;
    const bool crashed = m_process.exitStatus() == QProcess::CrashExit;
    reportLoss(crashed ? tr("it crashed") : tr("it ended with status %1").arg(status));
}

void JsonRpcProcess::onError(QProcess::ProcessError error)
{
    // After any other error the process either goes on or finishes, which is reported then.
    if (error != QProcess::FailedToStart)
        return;
    if (QFileInfo(m_process.workingDirectory()).isDir())
        reportLoss(tr("%1 cannot be started: %2").arg(m_process.program(), m_process.errorString()));
    else
        reportLoss(tr("its cwd, %1, is not a folder").arg(m_process.workingDirectory()));
}

} // namespace drawbridge::tools
