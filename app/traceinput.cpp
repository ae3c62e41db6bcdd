#include "app/traceinput.h"

#include "app/command.h"
#include "app/options.h"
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
    return openOneOfTwo(parser, file);
}

Result<void> TraceInput::openOneOfTwo(const QCommandLineParser& parser, const QString& file)
{
    const Result<widget::Dialect> dialect = workspaceDialect(parser);
    if (!dialect)
        return dialect.error();
    m_dialect = *dialect;
    const Result<QString> source = file.isEmpty() ? trace::Shelf(dataFolder(parser)).newest() : file;
    if (!source)
        return source.error();

    const auto secrets = parser.isSet("keep-secrets") ? trace::Secrets::Keep : trace::Secrets::Mask;
    if (trace::isRecording(*source)) {
        const auto masking = secrets == trace::Secrets::Mask ? std::make_shared<trace::Remasking>(m_dialect) : nullptr;
        return openRecording(*source, masking);
    }
    m_scratch.emplace();
    if (!m_scratch->isValid())
        return Error{m_scratch->errorString()};
    const QString path = m_scratch->filePath("imported");
    if (const Result<void> imported = trace::importTrace(*source, path, secrets, {}, m_dialect, warn); !imported)
        return imported;
    // The import has masked it already.
    return openRecording(path, nullptr);
}

Result<void> TraceInput::openRecording(const QString& path, std::shared_ptr<trace::Remasking> masking)
{
    Result<std::unique_ptr<trace::Recording>> recording = trace::Recording::open(path, std::move(masking));
    if (!recording)
        return recording.error();
    m_recording = std::move(*recording);
    if (m_recording->frameCount() == 0)
        return Error{tr("%1: it holds no frames").arg(path)};
    return {};
}

} // namespace drawbridge::app
