#include "lib/runtime/host/tracing.h"

#include "lib/trace/masking/masker.h"
#include "lib/trace/recording/shelf.h"

#include <QDateTime>

namespace drawbridge::host {

Result<std::unique_ptr<Tracing>> Tracing::open(const QString& dataFolder, const workspace::Workspace& workspace,
                                               const TracingOptions& options, Clock& scenarioClock)
{
    std::unique_ptr<Tracing> tracing(new Tracing);
    const trace::Shelf shelf(dataFolder);
    auto recorder = trace::Recorder::create(
        shelf.newPath(),
        {.title = options.title, .created = QDateTime::currentMSecsSinceEpoch(), .secrets = options.secrets},
        tracing->m_writer);
    if (!recorder)
        return recorder.error();
    tracing->m_armFaults = options.armFaults;
    tracing->m_recorder = std::move(*recorder);
    tracing->m_tap = std::make_unique<tap::Tap>(*tracing->m_recorder, scenarioClock);
    if (const Result<void> configured = tracing->configure(workspace); !configured)
        return configured.error();
    return tracing;
}

Result<void> Tracing::configure(const workspace::Workspace& workspace)
{
    if (const Result<void> loaded = m_tap->faults().load(workspace.faults, m_armFaults); !loaded)
        return Error{workspace.path + ": " + loaded.error().message};
    m_recorder->masker().setDialect(workspace.dialect);
    m_recorder->setBudget(qint64(workspace.recordings.keepMb) << 20);
    return {};
}

} // namespace drawbridge::host
