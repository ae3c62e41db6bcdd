#include "tests/docs/published.h"

#include "lib/base/schema/schema.h"

#include <QFile>

namespace drawbridge::testing {
namespace {

Json readSchema(const QString& name)
{
    QFile file(SCHEMA_FOLDER "/" + name);
    const Result<Json> json = Json::parse(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    if (!json)
        qFatal("%s: %s", qPrintable(name), qPrintable(json.error().message));
    return *json;
}

} // namespace

Published Published::schemaOf(const QString& kind)
{
    const QString file = kind + ".schema.json";
    return {file, readSchema(file)};
}

Published Published::part(const Json& written) const
{
    const QString target = written["$ref"].string();
    if (target.isEmpty())
        return {file, written};
    const QString home = target.startsWith('#') ? file : target.section('#', 0, 0);
    const Json found = readSchema(home).atPath(target.section("#/", 1).replace('/', '.'));
    if (found.isNull())
        qFatal("%s: %s leads nowhere", qPrintable(file), qPrintable(target));
    return {home, found, target};
}

Mismatch Published::check(const Json& value) const
{
    if (json.isNull())
        return {};
    // These schemas refer to each other's files, which Schema does not follow, so it judges one level at a time.
    Json level = json;
    for (const char* keyword : {"properties", "additionalProperties", "items", "definitions"})
        level.remove(keyword);
    const Result<Schema, DecodeError> schema = decode<Schema>(level, Keys::Strict);
    if (Mismatch mismatch = schema ? schema->check(value) : schema.error())
        return mismatch;
    for (qsizetype index = 0; index < value.items().size(); ++index) {
        if (Mismatch mismatch = part(json["items"]).check(value.items()[index]))
            return codec::within(QString::number(index), mismatch);
    }
    for (const Json::Member& member : value.members()) {
        const Json* named = json["properties"].find(member.key);
        if (Mismatch mismatch = part(named ? *named : json["additionalProperties"]).check(member.value))
            return codec::within(member.key, mismatch);
    }
    return {};
}

} // namespace drawbridge::testing
