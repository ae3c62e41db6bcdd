#pragma once

#include "lib/base/core/worker.h"
#include "lib/model/workspace/workspace.h"
#include "lib/trace/recording/recorder.h"
#include "lib/trace/tap/tap.h"

namespace drawbridge::host {

struct TracingOptions {
    /// The command that runs, which names the recording.
    QString title;
    trace::Secrets secrets = trace::Secrets::Mask;
    /// Whether the workspace's faults start armed.
    bool armFaults = false;
};

/// A run's recording, and the tap that feeds it. It belongs to the wire thread.
class Tracing
{
public:
    /// Prunes old recordings, and begins a new one.
    static Result<std::unique_ptr<Tracing>> open(const QString& dataFolder, const workspace::Workspace& workspace,
                                                 const TracingOptions& options, Clock& scenarioClock);

    /// Takes the faults, the dialect and the budget for recordings. After a failure nothing has changed.
    Result<void> configure(const workspace::Workspace& workspace);
    trace::Recorder& recorder() { return *m_recorder; }
    tap::Tap& tap() { return *m_tap; }

private:
    Tracing() = default;

    bool m_armFaults = false;
    Worker m_writer{"recording"};
    std::unique_ptr<trace::Recorder> m_recorder;
    std::unique_ptr<tap::Tap> m_tap;
};

} // namespace drawbridge::host
