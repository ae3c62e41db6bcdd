#pragma once

#include "lib/base/json/json.h"

#include <QCoreApplication>
#include <QHash>

namespace drawbridge::openapi {

/// Follows the `$ref`s of one document. Other documents are never read.
class References
{
    Q_DECLARE_TR_FUNCTIONS(OpenApi)
public:
    explicit References(Json document) : m_document(std::move(document)) {}

    const Json& document() const { return m_document; }
    /// What a reference such as "#/components/schemas/Order" names.
    Result<Json> targetOf(const QString& reference);
    /// The value itself, or what its chain of references ends in. Keys beside a `$ref` replace the target's.
    Result<Json> resolved(Json value);

private:
    Json m_document;
    QHash<QString, Json> m_targets;
};

} // namespace drawbridge::openapi
