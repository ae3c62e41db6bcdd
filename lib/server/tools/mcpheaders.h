#pragma once

// The headers in which revision 2026-07-28 repeats parts of a request, for gateways to route by.

#include "lib/base/json/json.h"
#include "lib/base/transport/headers.h"

#include <QStringList>

namespace drawbridge::tools {

/// An argument that a tool's schema marks with `x-mcp-header`.
struct MirroredArgument {
    QString header;
    QStringList path;
};

/// Fails on a mark that cannot be a header, which makes the tool unusable over HTTP.
Result<QList<MirroredArgument>> mirroredArgumentsOf(const Json& inputSchema);
transport::Headers headersMirroring(const QList<MirroredArgument>& mirrored, const Json& args);
/// The text itself if a header can hold it, and else the protocol's base64 form.
QByteArray mcpHeaderValue(const QString& text);

} // namespace drawbridge::tools
