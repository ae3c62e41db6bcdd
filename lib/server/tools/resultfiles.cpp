#include "lib/server/tools/resultfiles.h"

#include "lib/server/engine/files.h"

#include <QMimeDatabase>

namespace drawbridge::tools {

Result<void> addResultFile(engine::ToolResult& result, const QByteArray& content)
{
    // Tools often name another type than they send, and a model's API refuses the whole request for that.
    const QString mimeType = QMimeDatabase().mimeTypeForData(content).name();
    if (!engine::isImageOrPdf(mimeType))
        return Error{"it is not PNG, JPEG, GIF, WebP or PDF"};
    // Anthropic takes only text in the result of a call that failed.
    if (!result.ok)
        return Error{"the call failed"};
    if (content.size() > maxResultFileBytes)
        return Error{"it is too large"};
    qsizetype bytes = content.size();
    for (const store::Attachment& file : std::as_const(result.files))
        bytes += file.base64.size() / 4 * 3;
    if (result.files.size() == maxResultFiles || bytes > maxResultFilesBytes)
        return Error{"the result has too many files"};
    result.files.append({.mimeType = mimeType, .base64 = QString::fromLatin1(content.toBase64())});
    return {};
}

} // namespace drawbridge::tools
