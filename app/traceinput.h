#pragma once

#include "lib/protocol/dialect/dialect.h"
#include "lib/trace/recording/recording.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QTemporaryDir>

namespace drawbridge::app {

/// The trace that a command reads: a FILE, or the newest recording of --data or --workspace.
class TraceInput
{
    Q_DECLARE_TR_FUNCTIONS(TraceInput)
public:
    /// Adds --data, --workspace and --keep-secrets.
    static void addOptions(QCommandLineParser& parser);

    /// `file` is empty when none was given. A trace with no frames is a failure.
    Result<void> open(const QCommandLineParser& parser, const QString& file);
    /// The same for a command that reads a second trace, which --data may name.
    Result<void> openOneOfTwo(const QCommandLineParser& parser, const QString& file);
    trace::Recording& recording() { return *m_recording; }
    /// The dialect of --workspace, or the default one.
    const widget::Dialect& dialect() const { return m_dialect; }

private:
    Result<void> openRecording(const QString& path, std::shared_ptr<trace::Remasking> masking);

    widget::Dialect m_dialect;
    std::optional<QTemporaryDir> m_scratch;
    std::unique_ptr<trace::Recording> m_recording;
};

} // namespace drawbridge::app
