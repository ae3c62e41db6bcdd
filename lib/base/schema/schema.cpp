#include "lib/base/schema/schema.h"

#include "lib/base/schema/schemachecker.h"
#include "lib/base/schema/schemareader.h"

namespace drawbridge {

const Schema* Schema::property(const QString& name) const
{
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? nullptr : &found->schema;
}

const Schema* Schema::item(qsizetype index) const
{
    return index < prefixItems.size() ? &prefixItems[index] : items.get();
}

Mismatch Schema::check(const Json& value) const
{
    return SchemaChecker().checkWhole(*this, value);
}

Mismatch fromJson(const Json& json, Schema& out, Keys keys)
{
    return SchemaReader(keys).readWhole(json, out);
}

Json toJson(const Schema& schema)
{
    return schema.source;
}

Schema foreignSchema(const Json& written)
{
    const Result<Schema, DecodeError> schema = decode<Schema>(written, Keys::Forgiving);
    return schema ? *schema : Schema();
}

} // namespace drawbridge
