#pragma once

#include "lib/base/json/json.h"

#include <map>

namespace drawbridge::audit {

/// Adds decimal numbers digit by digit, so that 0.1 and 0.2 make 0.3.
class ExactSum
{
public:
    /// A number, or a text that is one in JSON's spelling, with no digit further than 60 places from the point.
    static bool canAdd(const Json& value);

    /// Passes over what it cannot add.
    void add(const Json& value);
    /// With as many decimals as the most exact of the numbers had.
    Json total() const;

private:
    /// For each power of ten, the sum of the digits there, those of negative numbers counting against it.
    std::map<int, qint64> m_columns{{0, 0}};
};

} // namespace drawbridge::audit
