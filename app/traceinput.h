#pragma once

#include "trace/recording.h"

#include <QCommandLineParser>
#include <QTemporaryDir>

namespace drawbridge::app {

/// The trace that a command reads: a FILE, or the newest recording of --data or --workspace.
class TraceInput
{
public:
    /// Adds --data, --workspace and --keep-secrets.
    static void addOptions(QCommandLineParser& parser);

    /// `file` is empty when none was given. A trace with no frames is a failure.
    Failure open(const QCommandLineParser& parser, const QString& file);
    trace::Recording& recording() { return *m_recording; }

private:
    std::optional<QTemporaryDir> m_scratch;
    std::unique_ptr<trace::Recording> m_recording;
};

} // namespace drawbridge::app
