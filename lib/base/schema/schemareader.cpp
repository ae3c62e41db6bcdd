#include "lib/base/schema/schemareader.h"

#include "lib/base/schema/jsonmeaning.h"

namespace drawbridge {
namespace {

/// More different references than this are taken to lead nowhere, as each has to be looked for.
constexpr qsizetype maxTargets = 2000;

/// Every keyword that we know. Those that need more than the codec are only listed here.
struct Keywords {
    Schema schema;
    std::optional<QString> pattern;
    std::optional<double> bound;
    QString address;
    Json readElsewhere;

    static void describe(auto& self, auto& field)
    {
        field.optional("title", self.schema.title);
        field.optional("description", self.schema.description);
        field.optional("default", self.schema.defaultValue);
        field.optional("enum", self.schema.choices);
        field.optional("multipleOf", self.schema.multipleOf);
        field.optional("minLength", self.schema.minLength);
        field.optional("maxLength", self.schema.maxLength);
        field.optional("pattern", self.pattern);
        field.optional("required", self.schema.required);
        field.optional("minProperties", self.schema.minProperties);
        field.optional("maxProperties", self.schema.maxProperties);
        field.optional("minItems", self.schema.minItems);
        field.optional("maxItems", self.schema.maxItems);
        field.optional("uniqueItems", self.schema.uniqueItems);
        field.optional("minContains", self.schema.minContains);
        field.optional("maxContains", self.schema.maxContains);
        for (const char* key : {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"})
            field.optional(key, self.bound);
        for (const char* key : {"$ref", "$id", "$anchor"})
            field.optional(key, self.address);
        for (const char* key : {"type", "nullable", "const", "properties", "patternProperties", "additionalProperties",
                                "propertyNames", "dependentRequired", "dependentSchemas", "dependencies"})
            field.optional(key, self.readElsewhere);
        for (const char* key : {"prefixItems", "items", "additionalItems", "contains", "allOf", "anyOf", "oneOf", "not",
                                "if", "then", "else", "$defs", "definitions"})
            field.optional(key, self.readElsewhere);
        // These are notes, which say nothing about what is valid.
        for (const char* key : {"format", "examples", "deprecated", "readOnly", "writeOnly", "$schema", "$comment",
                                "contentEncoding", "contentMediaType", "contentSchema", "discriminator"})
            field.optional(key, self.readElsewhere);
    }
};

/// Bounds keep their digits, so that large integers compare exactly.
Json numberOrNull(const Json& written)
{
    return written.isNumber() ? written : Json();
}

/// One step of a JSON Pointer. Null when there is nothing there.
Json stepInto(const Json& parent, QString step)
{
    if (parent.isArray()) {
        bool isNumber = false;
        const int index = step.toInt(&isNumber);
        return isNumber ? parent.items().value(index) : Json();
    }
    step.replace("~1", "/");
    step.replace("~0", "~");
    return parent[step];
}

/// The base for the references inside a schema. Draft 7 spells an anchor as an `$id` that is only a fragment.
QUrl baseInside(const Json& written, const QUrl& outerBase)
{
    return outerBase.resolved(QUrl(written["$id"].string())).adjusted(QUrl::RemoveFragment);
}

} // namespace

Mismatch SchemaReader::readWhole(const Json& written, Schema& out)
{
    // A relative `$id` needs some absolute address to start from.
    const Place document{written, QUrl("schema://document/"), {}};
    m_named.insert(document.base, document);
    out = read(document);

    // Reading one target may add more.
    for (qsizetype number = 0; number < m_targets.size(); ++number) {
        const Target target = m_targets[number];
        const std::optional<Place> place = number < maxTargets ? find(target.address) : std::nullopt;
        if (place)
            *target.schema = read(*place);
        else
            noteMistake(target.path, {{}, Phrase::translate("Schema", "names no part of this schema")});
        out.referenced.append(target.schema);
    }
    return m_mistake;
}

Schema SchemaReader::read(Place place)
{
    if (place.written.isBool()) {
        Schema schema{.source = place.written};
        if (!place.written.toBool())
            schema.choices = Json::Array();
        return schema;
    }
    const Result<Keywords, DecodeError> keywords = decode<Keywords>(place.written, m_keys);
    if (!keywords) {
        noteMistake(place.path, keywords.error());
        return {};
    }
    noteNames(place);

    Schema schema = keywords->schema;
    schema.source = place.written;
    if (keywords->pattern)
        schema.pattern = readPattern(*keywords->pattern, place.below("pattern").path);
    readValueKeywords(place, schema);
    readObjectKeywords(place, schema);
    readDependencies(place, schema);
    readListKeywords(place, schema);
    readCombinations(place, schema);
    // Definitions count only where they are referred to. They are read here for their names and their mistakes.
    readMap(place.below("$defs"));
    readMap(place.below("definitions"));
    return schema;
}

Schema::Part SchemaReader::readPart(const Place& place)
{
    if (place.written.isNull())
        return nullptr;
    return std::make_shared<const Schema>(read(place));
}

QList<Schema> SchemaReader::readList(const Place& place)
{
    QList<Schema> schemas;
    if (!expect(place, Json::Type::Array))
        return schemas;
    for (const Json& item : place.written.items())
        schemas.append(read(place.below(QString::number(schemas.size()), item)));
    return schemas;
}

QList<Schema::Property> SchemaReader::readMap(const Place& place)
{
    QList<Schema::Property> schemas;
    if (!expect(place, Json::Type::Object))
        return schemas;
    for (const Json::Member& member : place.written.members())
        schemas.append({member.key, read(place.below(member.key, member.value))});
    return schemas;
}

void SchemaReader::readValueKeywords(const Place& place, Schema& out)
{
    const Json& written = place.written;
    if (const Json& type = written["type"]; !type.isNull()) {
        const Json types = type.isArray() ? type : Json(Json::Array{type});
        if (const Mismatch mismatch = codec::read(types, out.types, m_keys))
            noteMistake(place.path, {{"type"}, mismatch->problem});
        // This is OpenAPI's way to say it, and many servers' tools are made from an OpenAPI description.
        if (written["nullable"].toBool() && !out.types.isEmpty() && !out.types.contains(ValueType::Null))
            out.types.append(ValueType::Null);
    }
    if (const Json* constant = written.find("const")) {
        const auto isConstant = [&](const Json& choice) { return sameValue(choice, *constant); };
        const bool enumAllowsIt = !out.choices || std::ranges::any_of(*out.choices, isConstant);
        out.choices.emplace();
        if (enumAllowsIt)
            out.choices->append(*constant);
    }
    out.minimum = numberOrNull(written["minimum"]);
    out.maximum = numberOrNull(written["maximum"]);
    out.exclusiveMinimum = numberOrNull(written["exclusiveMinimum"]);
    out.exclusiveMaximum = numberOrNull(written["exclusiveMaximum"]);
}

void SchemaReader::readObjectKeywords(const Place& place, Schema& out)
{
    out.properties = readMap(place.below("properties"));
    out.propertyNames = readPart(place.below("propertyNames"));

    const Place patterns = place.below("patternProperties");
    const QList<Schema::Property> byPattern = readMap(patterns);
    for (const Schema::Property& property : byPattern) {
        if (const auto names = readPattern(property.name, patterns.path + QStringList(property.name)))
            out.patternProperties.append({*names, property.schema});
    }
    // Beside a pattern that we could not read, this would cover more keys than its author meant.
    if (out.patternProperties.size() == byPattern.size())
        out.additionalProperties = readPart(place.below("additionalProperties"));
}

void SchemaReader::readDependencies(const Place& place, Schema& out)
{
    // Draft 7 has one keyword for both kinds: a list of further keys, or a schema.
    for (const char* keyword : {"dependentRequired", "dependentSchemas", "dependencies"}) {
        const Place all = place.below(keyword);
        if (!expect(all, Json::Type::Object))
            continue;
        for (const Json::Member& member : all.written.members()) {
            Json written = member.value;
            if (written.isArray())
                written = Json::Object{Json::Member{"required", member.value}};
            out.dependencies.append({member.key, read(all.below(member.key, written))});
        }
    }
}

void SchemaReader::readListKeywords(const Place& place, Schema& out)
{
    const bool isDraft7Tuple = place.written["items"].isArray();
    out.prefixItems = readList(place.below(isDraft7Tuple ? "items" : "prefixItems"));
    out.items = readPart(place.below(isDraft7Tuple ? "additionalItems" : "items"));
    out.contains = readPart(place.below("contains"));
}

void SchemaReader::readCombinations(const Place& place, Schema& out)
{
    out.allOf = readList(place.below("allOf"));
    out.anyOf = readList(place.below("anyOf"));
    out.oneOf = readList(place.below("oneOf"));
    out.excluded = readPart(place.below("not"));
    out.condition = readPart(place.below("if"));
    out.whenMet = readPart(place.below("then"));
    out.whenUnmet = readPart(place.below("else"));
    if (place.written["$ref"].isString())
        out.reference = targetOf(place.below("$ref"));
}

std::optional<ArgumentPattern> SchemaReader::readPattern(const QString& source, const QStringList& path)
{
    const Result<ArgumentPattern> pattern = ArgumentPattern::compile(source, Qt::CaseSensitive);
    if (pattern)
        return *pattern;
    noteMistake(path, {{}, pattern.error().message});
    return std::nullopt;
}

/// Remembers the addresses that a schema gives itself, and moves `place` to the base that they set.
void SchemaReader::noteNames(Place& place)
{
    const Place outside = place;
    place.base = baseInside(place.written, outside.base);
    if (const Json& id = place.written["$id"]; id.isString()) {
        const QUrl address = outside.base.resolved(QUrl(id.string()));
        m_named.insert(address.fragment().isEmpty() ? place.base : address, outside);
    }
    if (const Json& anchor = place.written["$anchor"]; anchor.isString())
        m_named.insert(place.base.resolved(QUrl('#' + anchor.string())), outside);
}

std::weak_ptr<const Schema> SchemaReader::targetOf(const Place& reference)
{
    const QUrl address = reference.base.resolved(QUrl(reference.written.string()));
    if (!m_targetNumbers.contains(address)) {
        m_targetNumbers.insert(address, m_targets.size());
        m_targets.append({std::make_shared<Schema>(), address, reference.path});
    }
    return m_targets[m_targetNumbers[address]].schema;
}

std::optional<SchemaReader::Place> SchemaReader::find(const QUrl& address) const
{
    const QString fragment = address.fragment(QUrl::FullyDecoded);
    const bool isAnchor = !fragment.isEmpty() && !fragment.startsWith('/');
    const auto named = m_named.constFind(isAnchor ? address : address.adjusted(QUrl::RemoveFragment));
    if (named == m_named.constEnd())
        return std::nullopt;

    // An anchor has no slash, and so no steps.
    const QStringList steps = fragment.split('/').sliced(1);
    Place place = *named;
    for (const QString& step : steps) {
        place.base = baseInside(place.written, place.base);
        place = place.below(step, stepInto(place.written, step));
    }
    if (place.written.isNull())
        return std::nullopt;
    return place;
}

/// False when the keyword is absent, or holds another type, which is a mistake.
bool SchemaReader::expect(const Place& place, Json::Type type)
{
    if (place.written.type() == type)
        return true;
    if (!place.written.isNull())
        noteMistake(place.path, codec::wrongType(place.written, type));
    return false;
}

void SchemaReader::noteMistake(const QStringList& path, const DecodeError& mistake)
{
    if (!m_mistake && m_keys != Keys::Forgiving)
        m_mistake = DecodeError{path + mistake.path, mistake.problem};
}

} // namespace drawbridge
