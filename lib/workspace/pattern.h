#pragma once

#include "base/codec.h"
#include "base/regex.h"

namespace drawbridge::workspace {

/// A regular expression from a file, with a bound on the work that one search may take.
class Pattern
{
public:
    static Result<Pattern> compile(const QString& source, Qt::CaseSensitivity sensitivity);

    /// Nothing when the search was too costly to finish. An empty pattern is found everywhere.
    std::optional<bool> isFoundIn(const QString& text) const;
    const QString& source() const { return m_source; }

private:
    QString m_source;
    Regex m_regex;
};
/// In any letter case.
Mismatch fromJson(const Json& json, Pattern& out, Keys keys);
Json toJson(const Pattern& pattern);

} // namespace drawbridge::workspace
