#include "tests/app/program.h"

#include <csignal>

namespace drawbridge::testing {
namespace {

/// Only a failing test waits this long. It leaves room for a sanitizer on a busy machine.
constexpr int programPatienceMs = 60'000;

Json parsedOrNull(const QString& text)
{
    const Result<Json> parsed = Json::parse(text.toUtf8());
    return parsed ? *parsed : Json();
}

} // namespace

QByteArray Outcome::report() const
{
    return QString("status %1\nerrors: %2\noutput: %3").arg(QString::number(status), errors, output).toUtf8();
}

Json Outcome::json() const
{
    return parsedOrNull(output);
}

QList<Json> Outcome::jsonLines() const
{
    QList<Json> values;
    for (const QString& line : output.split('\n', Qt::SkipEmptyParts))
        values.append(parsedOrNull(line));
    return values;
}

Program::Program(const QStringList& arguments, const QString& folder, const QProcessEnvironment& environment,
                 const QString& outputFile)
{
    m_process.setWorkingDirectory(folder);
    m_process.setProcessEnvironment(environment);
    m_process.setStandardInputFile(QProcess::nullDevice());
    if (!outputFile.isEmpty())
        m_process.setStandardOutputFile(outputFile);
    m_process.start(DRAWBRIDGE_EXECUTABLE, arguments);
    if (!m_process.waitForStarted(programPatienceMs))
        qFatal("cannot start %s: %s", DRAWBRIDGE_EXECUTABLE, qPrintable(m_process.errorString()));
}

Program::~Program()
{
    m_process.kill();
    m_process.waitForFinished();
}

void Program::collect()
{
    m_output += m_process.readAllStandardOutput();
    m_errors += m_process.readAllStandardError();
}

QString Program::await(const QString& pattern)
{
    const QRegularExpression expression(pattern);
    QRegularExpressionMatch match;
    const auto hasMatchedOrEnded = [&] {
        collect();
        match = expression.match(QString::fromUtf8(m_output + m_errors));
        return match.hasMatch() || !isRunning();
    };
    const bool matched = QTest::qWaitFor(hasMatchedOrEnded, programPatienceMs) && match.hasMatch();
    QTest::qVerify(matched, qPrintable(pattern), m_errors.constData(), __FILE__, __LINE__);
    return match.captured(1);
}

Outcome Program::finish()
{
    const bool ended = QTest::qWaitFor([this] { return !isRunning(); }, programPatienceMs);
    collect();
    // A sanitizer exits with 1, which would otherwise pass for a refusal.
    const bool sanitizerSpoke = m_errors.contains("Sanitizer") || m_errors.contains("runtime error:");
    const bool endedWell = ended && m_process.exitStatus() == QProcess::NormalExit && !sanitizerSpoke;
    return {endedWell ? m_process.exitCode() : -1, QString::fromUtf8(m_output), QString::fromUtf8(m_errors)};
}

Outcome Program::stop(int signal)
{
    // Once the program has ended its id is 0, which would signal the whole process group.
    if (isRunning())
        ::kill(pid_t(m_process.processId()), signal);
    return finish();
}

} // namespace drawbridge::testing
