#pragma once

#include "lib/model/openapi/references.h"

#include <QSet>

namespace drawbridge::openapi {

/// Rewrites the OpenAPI schemas of one operation as plain JSON Schema that needs nothing outside itself. It keeps the
/// first mistake, for definitions() to give.
class SchemaWriter
{
public:
    explicit SchemaWriter(References& references) : m_references(references) {}

    /// Its references lead into definitions().
    Json rewrite(const Json& schema);
    /// The `$defs` for all that has been rewritten; an empty object when nothing needs one.
    Result<Json> definitions();

private:
    Json rewriteReference(const Json& schema);
    Json rewriteKeyword(const QString& keyword, const Json& value);
    Json withoutReadOnlyProperties(Json schema);
    QString nameOfDefinition(const QString& reference);

    References& m_references;
    /// In the order that they were met.
    QStringList m_referenced;
    QHash<QString, QString> m_nameOfReference;
    QSet<QString> m_names;
    std::optional<Error> m_mistake;
};

/// `wanted`, or that with the first number that makes it new. Adds what it gives to `taken`.
QString claimName(const QString& wanted, QSet<QString>& taken);
/// With `_` in place of all but letters, digits and `-`.
QString plainName(const QString& text);

} // namespace drawbridge::openapi
