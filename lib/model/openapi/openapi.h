#pragma once

// Makes HTTP tools from an OpenAPI 3.0 or 3.1 description.

#include "lib/model/workspace/toolspec.h"

namespace drawbridge::openapi {

struct Operation {
    /// Its tool's name, which no other operation of the description has.
    QString name;
    /// In capitals.
    QString method;
    QString path;
    /// As the description has them.
    Json described;
    Json pathItem;

    QString summary() const { return described["summary"].string().simplified(); }
    /// By its tool's name, its operationId, or its method and path, as in "GET /orders/{id}".
    bool isCalled(const QString& words) const;
};

/// In the order written. Fails on a document that is not OpenAPI 3.
Result<QList<Operation>> operationsOf(const Json& document);

struct ExtractedTools {
    /// A workspace file that holds only `tools`, each of which needs an operator.
    QByteArray file;
    /// A sentence for each operation that cannot be a tool.
    QStringList leftOut;
};

/// `server` takes the place of the description's own address, unless it is empty. Fails when no tool comes of it.
Result<ExtractedTools> extractTools(const Json& document, const QList<Operation>& operations, const QString& server);

} // namespace drawbridge::openapi
