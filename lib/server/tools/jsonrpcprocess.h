#pragma once

#include "lib/server/tools/jsonrpcpeer.h"

#include <QProcess>

namespace drawbridge::tools {

/// A child process that speaks JSON-RPC, one message to a line, on its standard input and output.
class JsonRpcProcess : public JsonRpcPeer
{
    Q_OBJECT
public:
    static constexpr qsizetype maxLineBytes = 32 << 20;

    /// Starts the process. If that fails, lost() comes from the event loop. `name` is for the log.
    JsonRpcProcess(QString name, const workspace::McpLaunch& launch, Clock& clock, QObject* parent);
    /// Goes through the steps of shutDown() without an event loop.
    ~JsonRpcProcess() override;

private:
    void transmit(const Json& message, const transport::Headers& headers) override;
    /// Closes its input, then terminates it, then kills it, 2 s apart.
    void shutDown() override;

    void readMessages();
    void readErrorOutput();
    void logErrorOutput(const QByteArray& lines);
    void onFinished(int status);
    void onError(QProcess::ProcessError error);

    QString m_name;
    QProcess m_process;
    QByteArray m_unfinishedMessage;
    QByteArray m_unfinishedErrorLine;
    /// The end of its error output, which often says why it ended.
    QString m_lastErrorOutput;
    bool m_hasStoppedReading = false;
};

} // namespace drawbridge::tools
