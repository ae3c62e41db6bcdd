#pragma once

// A call's arguments by name, as the columns of an export and the sums of a report go by them.

#include "lib/protocol/operators/records.h"

#include <QHash>

namespace drawbridge::audit {

/// The members of `args`, with those of an object inside it named as in "address.city". A list is one value.
Json::Object flatArguments(const Json& args);

/// What the agent itself asked for, before any edit.
const Json& askedArguments(const AuditRecord& record);

/// Counts names, to tell which are commonest. Its memory is bounded, whatever names a model makes up.
class NameTally
{
public:
    void add(const QString& name);
    /// Of names that are as common, the one that came first stands first.
    QStringList commonest(qsizetype most) const;

private:
    QStringList m_names;
    QHash<QString, qint64> m_counts;
};

} // namespace drawbridge::audit
