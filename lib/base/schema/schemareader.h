#pragma once

#include "lib/base/schema/schema.h"

#include <QHash>
#include <QUrl>

namespace drawbridge {

/// Reads one JSON Schema document of draft 7 or later, and ties each `$ref` to the part of it that the reference names.
/// It never fetches another document.
class SchemaReader
{
public:
    explicit SchemaReader(Keys keys) : m_keys(keys) {}

    Mismatch readWhole(const Json& written, Schema& out);

private:
    /// A schema as it is written, and where it stands.
    struct Place {
        Json written;
        /// The address from the nearest `$id`, which relative references start from.
        QUrl base;
        QStringList path;

        Place below(const QString& step, const Json& inner) const { return {inner, base, path + QStringList(step)}; }
        Place below(const char* keyword) const { return below(keyword, written[keyword]); }
    };
    /// What one address leads to. It is read only once the whole document has been seen.
    struct Target {
        std::shared_ptr<Schema> schema;
        QUrl address;
        /// Where the first reference to it stands.
        QStringList path;
    };

    Schema read(Place place);
    Schema::Part readPart(const Place& place);
    QList<Schema> readList(const Place& place);
    QList<Schema::Property> readMap(const Place& place);

    void readValueKeywords(const Place& place, Schema& out);
    void readObjectKeywords(const Place& place, Schema& out);
    void readDependencies(const Place& place, Schema& out);
    void readListKeywords(const Place& place, Schema& out);
    void readCombinations(const Place& place, Schema& out);
    std::optional<ArgumentPattern> readPattern(const QString& source, const QStringList& path);

    void noteNames(Place& place);
    std::weak_ptr<const Schema> targetOf(const Place& reference);
    std::optional<Place> find(const QUrl& address) const;

    bool expect(const Place& place, Json::Type type);
    void noteMistake(const QStringList& path, const DecodeError& mistake);

    Keys m_keys;
    /// The first one. A forgiving reader notes none.
    Mismatch m_mistake;
    /// The schemas that have an `$id` or an `$anchor`, and the document itself.
    QHash<QUrl, Place> m_named;
    QList<Target> m_targets;
    QHash<QUrl, qsizetype> m_targetNumbers;
};

} // namespace drawbridge
