#include "lib/base/schema/schema.h"

namespace drawbridge {
namespace {

/// A schema's keywords as they are written, before the irregular ones are put in order.
struct Keywords {
    Schema schema;
    Json type;
    Json constant;
    std::optional<QString> pattern;
    Json properties;
    Json patternProperties;
    std::optional<Schema> additionalProperties;
    std::optional<Schema> items;
    std::optional<double> bound;
    Json annotation;

    static void describe(auto& self, auto& field)
    {
        field.optional("type", self.type);
        field.optional("title", self.schema.title);
        field.optional("description", self.schema.description);
        field.optional("default", self.schema.defaultValue);
        field.optional("enum", self.schema.choices);
        field.optional("const", self.constant);
        for (const char* key : {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"})
            field.optional(key, self.bound);
        field.optional("multipleOf", self.schema.multipleOf);
        field.optional("minLength", self.schema.minLength);
        field.optional("maxLength", self.schema.maxLength);
        field.optional("pattern", self.pattern);
        field.optional("properties", self.properties);
        field.optional("patternProperties", self.patternProperties);
        field.optional("required", self.schema.required);
        field.optional("additionalProperties", self.additionalProperties);
        field.optional("items", self.items);
        field.optional("minItems", self.schema.minItems);
        field.optional("maxItems", self.schema.maxItems);
        field.optional("uniqueItems", self.schema.uniqueItems);
        field.optional("allOf", self.schema.allOf);
        field.optional("anyOf", self.schema.anyOf);
        field.optional("oneOf", self.schema.oneOf);
        for (const char* key : {"format", "examples", "$schema", "$id", "$comment"})
            field.optional(key, self.annotation);
    }
};

Mismatch readIrregular(const Keywords& written, Schema& out, Keys keys)
{
    if (!written.type.isNull()) {
        const Json types = written.type.isArray() ? written.type : Json(Json::Array{written.type});
        if (Mismatch mismatch = codec::read(types, out.types, keys))
            return DecodeError{{"type"}, mismatch->problem};
    }
    if (!written.properties.isNull() && !written.properties.isObject())
        return codec::within("properties", codec::wrongType(written.properties, Json::Type::Object));
    for (const Json::Member& member : written.properties.members()) {
        Schema::Property& property = out.properties.emplaceBack(Schema::Property{member.key, {}});
        if (Mismatch mismatch = fromJson(member.value, property.schema, keys))
            return codec::within("properties", codec::within(member.key, mismatch));
    }
    if (written.pattern) {
        const Result<ArgumentPattern> pattern = ArgumentPattern::compile(*written.pattern, Qt::CaseSensitive);
        if (!pattern)
            return DecodeError{{"pattern"}, pattern.error().message};
        out.pattern = *pattern;
    }
    return {};
}

Mismatch readPatternProperties(const Json& written, Schema& out, Keys keys)
{
    if (!written.isNull() && !written.isObject())
        return codec::wrongType(written, Json::Type::Object);
    for (const Json::Member& member : written.members()) {
        const Result<ArgumentPattern> names = ArgumentPattern::compile(member.key, Qt::CaseSensitive);
        if (!names)
            return DecodeError{{member.key}, names.error().message};
        Schema schema;
        if (Mismatch mismatch = fromJson(member.value, schema, keys))
            return codec::within(member.key, mismatch);
        out.patternProperties.append({*names, schema});
    }
    return {};
}

} // namespace

Mismatch fromJson(const Json& json, Schema& out, Keys keys)
{
    out = {};
    if (json.isBool()) {
        out.source = json;
        if (!json.toBool())
            out.choices = Json::Array();
        return {};
    }
    const Result<Keywords, DecodeError> written = decode<Keywords>(json, keys);
    if (!written)
        return written.error();
    out = written->schema;
    out.source = json;
    const auto bound = [&](const char* key) { return json[key].isNumber() ? json[key] : Json(); };
    out.minimum = bound("minimum");
    out.maximum = bound("maximum");
    out.exclusiveMinimum = bound("exclusiveMinimum");
    out.exclusiveMaximum = bound("exclusiveMaximum");
    if (json.find("const"))
        out.choices = Json::Array{written->constant};
    const Mismatch unreadPatterns =
        codec::within("patternProperties", readPatternProperties(written->patternProperties, out, keys));
    // Beside keywords that we pass over, these two would cover more than their author meant.
    if (written->additionalProperties && !unreadPatterns)
        out.additionalProperties = std::make_shared<const Schema>(*written->additionalProperties);
    if (written->items && !json.find("prefixItems"))
        out.items = std::make_shared<const Schema>(*written->items);
    Mismatch mismatch = readIrregular(*written, out, keys);
    if (keys == Keys::Forgiving)
        return {};
    return mismatch ? mismatch : unreadPatterns;
}

Schema foreignSchema(const Json& written)
{
    const Result<Schema, DecodeError> schema = decode<Schema>(written, Keys::Forgiving);
    return schema ? *schema : Schema();
}

Json toJson(const Schema& schema)
{
    return schema.source;
}

const Schema* Schema::property(const QString& name) const
{
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? nullptr : &found->schema;
}

} // namespace drawbridge
