#pragma once

#include "lib/base/json/json.h"

#include <QHash>
#include <vector>

namespace drawbridge::agents {

/// A JSON value that a model streams in fragments, put together without knowing what it means. Strings are joined,
/// objects are merged, and arrays grow.
class StreamedValue
{
public:
    void add(const Json& fragment);
    /// Adds the members of an object, but for those that the caller reads itself.
    void addMembersExcept(const Json& fragment, const QStringList& known);
    /// Null when nothing has come.
    Json whole() const;

private:
    void addItem(const Json& item);

    Json::Type m_type = Json::Type::Null;
    /// Its name in the object that holds it.
    QString m_key;
    Json m_numberOrBool;
    QString m_text;
    /// The members of an object, or the items of an array.
    std::vector<StreamedValue> m_children;
    QHash<QString, size_t> m_placeOfMember;
    Json m_lastItem;
};

} // namespace drawbridge::agents
