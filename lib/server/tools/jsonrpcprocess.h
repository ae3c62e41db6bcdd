#pragma once

#include "lib/base/core/clock.h"
#include "lib/base/json/json.h"

#include <QProcess>

namespace drawbridge::tools {

struct RpcError {
    enum Kind { Answered, TimedOut, Gone };
    Kind kind;
    QString message;
    qint64 code = 0;
    Json data;
};

/// A child process that speaks JSON-RPC 2.0, one message to a line, on its standard input and output.
class JsonRpcProcess : public QObject
{
    Q_OBJECT
public:
    using Outcome = Result<Json, RpcError>;
    static constexpr qsizetype maxLineBytes = 32 << 20;

    JsonRpcProcess(const QString& name, Clock& clock, QObject* parent);
    /// Goes through the steps of retire() without an event loop.
    ~JsonRpcProcess() override;

    void start(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment,
               const QString& folder);
    /// `done` is called once, from the event loop, unless the request is forgotten. Gives the request's id.
    qint64 request(const QString& method, const Json& params, Millis timeout, std::function<void(const Outcome&)> done);
    /// False when it had already ended.
    bool forget(qint64 id);
    void notify(const QString& method, const Json& params = {});
    /// Closes its input, then terminates it, then kills it, 2 s apart, and deletes this object once it has gone.
    void retire();

signals:
    void notified(const QString& method);
    /// Before the open requests fail, whose owner may be gone by then.
    void exited(const QString& reason);

private:
    struct Open {
        std::function<void(const Outcome&)> done;
        std::unique_ptr<Timer> deadline;
    };

    void write(Json message);
    void readLines();
    void receive(const Json& message);
    void settle(qint64 id, const Outcome& outcome);
    void gone(const QString& reason);

    QString m_name;
    Clock& m_clock;
    QProcess m_process;
    QByteArray m_lastComplaint;
    QByteArray m_line;
    std::map<qint64, Open> m_open;
    qint64 m_lastId = 0;
    bool m_deaf = false;
};

} // namespace drawbridge::tools
