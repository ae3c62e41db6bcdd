#pragma once

#include "lib/base/schema/schema.h"

namespace drawbridge {

/// Checks one value against a schema. References can make a short schema loop, or branch without end, so the work is
/// bounded, and a value that cannot be judged within the bound is refused.
class SchemaChecker
{
public:
    Mismatch checkWhole(const Schema& schema, const Json& value);

private:
    Mismatch survey(const Json& value);
    Mismatch check(const Schema& schema, const Json& value);
    bool fits(const Schema& schema, const Json& value) { return !check(schema, value); }

    Mismatch checkKeywords(const Schema& schema, const Json& value);
    Mismatch checkText(const Schema& schema, const QString& text);
    Mismatch checkList(const Schema& schema, const Json::Array& items);
    Mismatch checkContained(const Schema& schema, const Json::Array& items);
    Mismatch checkObject(const Schema& schema, const Json& object);
    Mismatch checkMember(const Schema& schema, const Json::Member& member);
    Mismatch checkReference(const Schema& schema, const Json& value);
    Mismatch checkCombinations(const Schema& schema, const Json& value);
    Mismatch checkAnyOf(const QList<Schema>& branches, const Json& value);
    Mismatch checkOneOf(const QList<Schema>& branches, const Json& value);

    bool isFound(const ArgumentPattern& pattern, const QString& text);
    Mismatch giveUp();

    qint64 m_stepsLeft = 100'000;
    int m_depth = 0;
    /// Some part could not be judged. It is remembered here because `not` would turn that part's mismatch into a pass.
    bool m_gaveUp = false;
};

} // namespace drawbridge
