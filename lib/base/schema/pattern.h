#pragma once

#include "lib/base/json/codec.h"
#include "lib/base/text/regex.h"

namespace drawbridge {

/// A regular expression for people's words, with a bound on the work that one search may take.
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

/// A regular expression for a tool's arguments, with the same bound. It means what ECMA-262 says.
class ArgumentPattern
{
public:
    static Result<ArgumentPattern> compile(const QString& source, Qt::CaseSensitivity sensitivity);

    /// In the very characters that the tool would get. Nothing when the search was too costly to finish.
    std::optional<bool> isFoundIn(const QString& text) const;
    /// Also gives nothing when the answer depends on whether accents are composed, which a tool may or may not do.
    std::optional<bool> isFoundHoweverComposed(const QString& text) const;
    const QString& source() const { return m_source; }

private:
    QString m_source;
    Regex m_regex;
    Regex m_composedRegex;
};
/// In any letter case.
Mismatch fromJson(const Json& json, ArgumentPattern& out, Keys keys);
Json toJson(const ArgumentPattern& pattern);

} // namespace drawbridge
