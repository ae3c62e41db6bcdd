#include "app/traceinput.h"

#include "app/options.h"
#include "lib/model/workspace/workspace.h"
#include "lib/trace/exchange/exchange.h"
#include "lib/trace/masking/remasking.h"
#include "lib/trace/recording/shelf.h"

namespace drawbridge::app {

void TraceInput::addOptions(QCommandLineParser& parser)
{
    addDataOptions(parser);
    parser.addOption({"keep-secrets", tr("Leave credentials unmasked, where the trace still has them.")});
}

Result<void> TraceInput::open(const QCommandLineParser& parser, const QString& file)
{
    if (!file.isEmpty() && parser.isSet("data"))
        return Error{tr("Give either a file or --data, not both.")};
    if (parser.isSet("workspace")) {
        const Result<workspace::WorkspacePtr> workspace = workspace::loadWorkspace(parser.value("workspace"));
        if (!workspace)
            return workspace.error();
        m_dialect = (*workspace)->dialect;
    }
    const Result<QString> source = file.isEmpty() ? trace::Shelf(dataFolder(parser)).newest() : file;
    if (!source)
        return source.error();

    const auto secrets = parser.isSet("keep-secrets") ? trace::Secrets::Keep : trace::Secrets::Mask;
    if (trace::isRecording(*source))
        return openRecording(*source,
                             secrets == trace::Secrets::Mask ? std::make_shared<trace::Remasking>(m_dialect) : nullptr);
    if (!m_scratch.emplace().isValid())
        return Error{m_scratch->errorString()};
    const QString imported = m_scratch->filePath("imported");
    const Result<void> outcome = trace::importTrace(*source, imported, secrets, {}, m_dialect);
    return outcome ? openRecording(imported, nullptr) : outcome.error();
}

Result<void> TraceInput::openRecording(const QString& path, std::shared_ptr<trace::Remasking> masking)
{
    Result<std::unique_ptr<trace::Recording>> recording = trace::Recording::open(path, std::move(masking));
    if (!recording)
        return recording.error();
    m_recording = std::move(*recording);
    return m_recording->frameCount() > 0 ? Result<void>() : Error{tr("%1: it holds no frames").arg(path)};
}

} // namespace drawbridge::app
