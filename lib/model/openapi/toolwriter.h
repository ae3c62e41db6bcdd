#pragma once

#include "lib/model/openapi/openapi.h"
#include "lib/model/openapi/schemawriter.h"

namespace drawbridge::openapi {

/// Writes the workspace's entry for one operation. Its parameters, and where it can the members of its body, become the
/// tool's arguments.
class ToolWriter
{
    Q_DECLARE_TR_FUNCTIONS(OpenApi)
public:
    ToolWriter(References& references, const Operation& operation);

    /// An entry that loads as it is. `server` may be empty, for the description's own.
    Result<Json> write(const QString& server);

private:
    Result<QList<Json>> parameters();
    QString pathWith(const QList<Json>& parameters);
    void addParameter(const Json& parameter);
    void addQueryParameter(const Json& parameter);
    bool isSetElsewhere(const QString& header) const;
    Result<void> addBody();
    /// Nothing unless the schema is an object whose members can each be an argument.
    std::optional<Json> asPlainObject(const Json& schema, int& partsLeft);
    /// Gives the argument's name.
    QString addArgument(const QString& wantedName, const Json& schema, const QString& description, bool isRequired);
    QString addArgumentFor(const Json& parameter, const Json& schema);
    Result<Json> entry();

    References& m_references;
    const Operation& m_operation;
    SchemaWriter m_schemas;
    workspace::HttpSpec m_request;
    QSet<QString> m_argumentNames;
    Json::Object m_properties;
    Json::Array m_required;
};

} // namespace drawbridge::openapi
