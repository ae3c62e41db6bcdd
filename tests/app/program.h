#pragma once

#include "tests/support/testing.h"

#include <QProcess>

namespace drawbridge::testing {

/// How a run of the executable ended.
struct Outcome {
    /// -1 after a crash, a sanitizer's report, or a run that did not end.
    int status = -1;
    QString output;
    QString errors;

    /// All of the above, for the message of a test that fails.
    QByteArray report() const;
    /// Standard output as one JSON value.
    Json json() const;
    /// Standard output as a JSON value to a line.
    QList<Json> jsonLines() const;
};

/// One run of the real executable. Each wait runs the event loop, so a mock server in the test goes on answering.
class Program
{
public:
    /// Standard output goes to `outputFile` if one is named.
    Program(const QStringList& arguments, const QString& folder, const QProcessEnvironment& environment,
            const QString& outputFile = {});
    /// Kills the program if it still runs.
    ~Program();
    Q_DISABLE_COPY_MOVE(Program)

    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    /// Waits until either stream matches the pattern, and gives its first group. Fails the test if neither does.
    QString await(const QString& pattern);
    /// Waits for the program to end by itself.
    Outcome finish();
    /// Sends the signal, and waits for the end.
    Outcome stop(int signal);

private:
    void collect();

    QProcess m_process;
    QByteArray m_output;
    QByteArray m_errors;
};

} // namespace drawbridge::testing

/// The run must end with this status, and have `text` in its standard output.
#define VERIFY_PRINTS(run, expectedStatus, text)                                                                       \
    do {                                                                                                               \
        const drawbridge::testing::Outcome ended = (run);                                                              \
        QVERIFY2(ended.status == (expectedStatus) && ended.output.contains(text), ended.report().constData());         \
    } while (false)

/// The run must end with this status, have `text` in its standard error, and leave its standard output empty.
#define VERIFY_COMPLAINS(run, expectedStatus, text)                                                                    \
    do {                                                                                                               \
        const drawbridge::testing::Outcome ended = (run);                                                              \
        QVERIFY2(ended.status == (expectedStatus) && ended.errors.contains(text), ended.report().constData());         \
        QCOMPARE(ended.output, QString());                                                                             \
    } while (false)

#define VERIFY_SUCCEEDS(run) VERIFY_PRINTS(run, 0, "")
