#include "lib/server/tools/jsonrpcprocess.h"

#include "lib/base/core/system.h"

#include "lib/base/core/worker.h"

#include <QLoggingCategory>

namespace drawbridge::tools {
namespace {

Q_LOGGING_CATEGORY(rpcLog, "drawbridge.mcp", QtWarningMsg)
constexpr int graceMs = 2000;

} // namespace

JsonRpcProcess::JsonRpcProcess(const QString& name, Clock& clock, QObject* parent)
    : QObject(parent), m_name(name), m_clock(clock)
{
    // Ctrl+C lets running tools finish, so it must not end their server.
    m_process.setChildProcessModifier(system::leaveTerminal);
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &JsonRpcProcess::readLines);
    connect(&m_process, &QProcess::readyReadStandardError, this, [this] {
        const QByteArray text = m_process.readAllStandardError().trimmed();
        m_lastComplaint = text.right(400);
        qCInfo(rpcLog).noquote() << m_name << text;
    });
    connect(&m_process, &QProcess::finished, this, [this](int status) {
        if (!m_lastComplaint.isEmpty())
            qCWarning(rpcLog).noquote() << m_name << "ended after saying:" << m_lastComplaint;
        gone(m_process.exitStatus() == QProcess::CrashExit ? tr("it crashed")
                                                           : tr("it ended with status %1").arg(status));
    });
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart)
                gone(tr("%1 cannot be started: %2").arg(m_process.program(), m_process.errorString()));
        },
        Qt::QueuedConnection);
}

JsonRpcProcess::~JsonRpcProcess()
{
    m_process.disconnect();
    m_process.closeWriteChannel();
    for (const auto step : {&QProcess::terminate, &QProcess::kill}) {
        if (m_process.state() != QProcess::NotRunning && !m_process.waitForFinished(graceMs))
            (m_process.*step)();
    }
    m_process.waitForFinished(graceMs);
}

void JsonRpcProcess::start(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment,
                           const QString& folder)
{
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory(folder);
    m_process.start(program, arguments);
}

void JsonRpcProcess::retire()
{
    m_open.clear();
    disconnect();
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

qint64 JsonRpcProcess::request(const QString& method, const Json& params, Millis timeout,
                               std::function<void(const Outcome&)> done)
{
    const qint64 id = ++m_lastId;
    auto deadline = std::make_unique<Timer>(m_clock);
    deadline->start(timeout, [this, id, timeout] {
        settle(id, RpcError{RpcError::TimedOut, tr("it did not answer within %1 ms").arg(timeout.count())});
    });
    m_open[id] = {std::move(done), std::move(deadline)};
    write(Json::Object{{"id", id}, {"method", method}, {"params", params}});
    return id;
}

bool JsonRpcProcess::forget(qint64 id)
{
    return m_open.erase(id) > 0;
}

void JsonRpcProcess::notify(const QString& method, const Json& params)
{
    Json message;
    message.set("method", method);
    if (!params.isNull())
        message.set("params", params);
    write(message);
}

void JsonRpcProcess::write(Json message)
{
    message.set("jsonrpc", "2.0");
    if (m_process.state() == QProcess::NotRunning || m_deaf)
        return;
    m_deaf = m_process.bytesToWrite() > maxLineBytes;
    if (m_deaf)
        postTo(this, [this] { gone(tr("it left 32 MiB of its input unread")); });
    else
        m_process.write(message.compact() + '\n');
}

void JsonRpcProcess::readLines()
{
    while (m_process.bytesAvailable() > 0) {
        m_line += m_process.readLine();
        if (m_line.size() > maxLineBytes) {
            m_line.clear();
            return gone(tr("it sent a message of more than 32 MiB"));
        }
        // Servers print banners and logs on their output too; such lines are passed over.
        if (m_line.endsWith('\n')) {
            if (const Result<Json> message = Json::parse(std::exchange(m_line, {})))
                receive(*message);
        }
    }
}

void JsonRpcProcess::receive(const Json& message)
{
    const Json& id = message["id"];
    const QString& method = message["method"].string();
    const Json& error = message["error"];
    if (method.isEmpty() && error.isNull())
        settle(id.toInteger().value_or(0), message["result"]);
    else if (method.isEmpty())
        settle(id.toInteger().value_or(0), RpcError{RpcError::Answered, error["message"].string(),
                                                    error["code"].toInteger().value_or(0), error["data"]});
    else if (id.isNull())
        emit notified(method);
    else if (method == u"ping")
        write(Json::Object{{"id", id}, {"result", Json::Object()}});
    else
        write(Json::Object{{"id", id}, {"error", Json::Object{{"code", -32601}, {"message", "Method not found"}}}});
}

void JsonRpcProcess::settle(qint64 id, const Outcome& outcome)
{
    if (const auto open = m_open.extract(id))
        open.mapped().done(outcome);
}

void JsonRpcProcess::gone(const QString& reason)
{
    const std::map<qint64, Open> open = std::exchange(m_open, {});
    emit exited(reason);
    for (const auto& entry : open)
        entry.second.done(RpcError{RpcError::Gone, reason});
}

} // namespace drawbridge::tools
