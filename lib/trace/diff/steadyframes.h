#pragma once

// Takes out of frames what differs between two runs that did the same.

#include "lib/base/json/json.h"

#include <QHash>

namespace drawbridge::diff {

/// Leaves out the members that hold an id, a time, a credential or a count of tokens, and blanks the UUIDs and
/// timestamps within texts. A field's value and a tool's arguments stay whole, whatever they look like.
Json withoutIdsAndTimes(const Json& value);

/// A real page's ids are new with each load, so elements are called by their labels. It follows one connection.
class ElementNames
{
public:
    /// Learns the elements that the frame lists, and gives it with names in place of ids. It must be in our words.
    Json rename(const Json& frame);

private:
    void learn(const Json& elements);
    QString nameOfTarget(const QString& target) const;
    Json withNames(const Json& item) const;
    Json keyedByName(const Json& elements) const;

    QHash<QString, QString> m_names;
    /// How many elements have had each name.
    QHash<QString, int> m_uses;
};

} // namespace drawbridge::diff
