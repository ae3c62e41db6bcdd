#pragma once

#include "tests/app/program.h"
#include "tests/support/rawsocket.h"

#include <csignal>

namespace drawbridge::testing {

/// A new working folder and home in which to run the executable.
///
/// The folder starts with workspace.yaml, whose agent and site (wk_test) are in sandbox.cpp; tls.yaml, the same with
/// TLS; broken.yaml; and trace.jsonl, one good turn of the widget protocol.
///
/// A command line is split at spaces, except within '…'. Then each {name} in it is replaced:
///   {http}, {ws}   the address of the program that began to listen last, and until then one that refuses connections
///   {cert}, {key}  a certificate for 127.0.0.1 and its key
///   {user}, {operator}   tokens for visitor-7f3a and operator-1
class Sandbox
{
public:
    Sandbox();
    /// Stops what still listens, and fails the test unless that ends cleanly.
    ~Sandbox();
    Q_DISABLE_COPY_MOVE(Sandbox)

    Program& start(const QString& line, const QString& outputFile = {});
    Outcome run(const QString& line) { return start(line).finish(); }
    /// Starts a program, and waits for its `listening on` line.
    Program& listen(const QString& line);
    /// Starts a server for workspace.yaml, with these further options.
    Program& serve(const QString& options = "--data data");
    /// Starts a server whose data folder these options name: `--workspace workspace.yaml`, or `--data` and a folder.
    Program& serveIn(const QString& folderOptions);

    /// A visitor whose refund of 49 waits for an operator.
    struct Asked {
        Program& visitor;
        QString key;
    };
    Asked askForRefund();
    /// Has operator-1 approve a refund, and gives the request's key.
    QString approveRefund();
    /// Leaves a finished recording in that data folder, of one turn on the checkout page.
    void recordOrder(const QString& folderOptions);

    void define(const QString& name, const QString& value) { m_values[name] = value; }
    /// Makes {http} and {ws} stand for this http:// or https:// address.
    void aimAt(const QString& address);
    QString expand(QString text);

    QString path(const QString& name) const { return m_folder + '/' + name; }
    void write(const QString& name, const QByteArray& content) const;
    QByteArray read(const QString& name) const;

    QProcessEnvironment environment;

private:
    QString valueOf(const QString& name);

    QString m_folder = scratchFolder();
    QMap<QString, QString> m_values;
    /// Holds a port without listening on it, so that nobody else can.
    QTcpSocket m_closedPort;
    std::deque<Program> m_programs;
    QList<Program*> m_listening;
};

/// A line of a JSONL trace. In `frame`, ' stands for ".
QByteArray traceLine(const char* from, const QByteArray& frame, const char* connection = "c1");

// A table of command lines, each with the status and the words that it must end with.

void addCommandColumns();
/// See VERIFY_PRINTS.
void rowPrints(const QString& line, int status, const QString& text);
/// See VERIFY_COMPLAINS.
void rowComplains(const QString& line, int status, const QString& text);
/// Runs the current row.
void verifyRow(Sandbox& sandbox);

/// A table whose one column, `options`, has each of these in turn.
void addOptionRows(const QStringList& rows);

} // namespace drawbridge::testing
