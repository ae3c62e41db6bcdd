#include "lib/base/schema/pattern.h"

#include <QCoreApplication>

namespace drawbridge {
namespace {

constexpr qint64 stepsPerPattern = 30'000'000;

/// Vietnamese keyboards differ on whether they compose accents. Qt takes quadratic time to compose them, so it is given
/// short pieces, cut where possible before a character that joins nothing.
QString composed(const QString& text)
{
    QString out;
    for (qsizetype from = 0, to = 0; from < text.size(); from = to) {
        to = std::min(from + 64, text.size());
        while (to < std::min(from + 128, text.size()) && text[to].unicode() >= 0x300)
            ++to;
        out += text.sliced(from, to - from).normalized(QString::NormalizationForm_C);
    }
    return out;
}

Result<Regex> regexFrom(const QString& source, Qt::CaseSensitivity sensitivity, Regex::Syntax syntax)
{
    Result<Regex> regex = Regex::compile(source, sensitivity, syntax);
    if (!regex)
        return Error{
            QCoreApplication::translate("Workspace", "is not a regular expression: %1").arg(regex.error().message)};
    return regex;
}

template <typename AnyPattern>
Mismatch readInAnyCase(const Json& json, AnyPattern& out, Keys keys)
{
    QString source;
    if (Mismatch mismatch = codec::read(json, source, keys))
        return mismatch;
    const Result<AnyPattern> pattern = AnyPattern::compile(source, Qt::CaseInsensitive);
    if (!pattern)
        return DecodeError{{}, pattern.error().message};
    out = *pattern;
    return {};
}

} // namespace

Result<Pattern> Pattern::compile(const QString& source, Qt::CaseSensitivity sensitivity)
{
    const Result<Regex> regex = regexFrom(composed(source), sensitivity, Regex::Syntax::Unicode);
    if (!regex)
        return regex.error();
    Pattern pattern;
    pattern.m_source = source;
    pattern.m_regex = *regex;
    return pattern;
}

std::optional<bool> Pattern::isFoundIn(const QString& text) const
{
    return m_regex.isFoundIn(composed(text).toUtf8(), stepsPerPattern);
}

Mismatch fromJson(const Json& json, Pattern& out, Keys keys)
{
    return readInAnyCase(json, out, keys);
}

Json toJson(const Pattern& pattern)
{
    return pattern.source();
}

Result<ArgumentPattern> ArgumentPattern::compile(const QString& source, Qt::CaseSensitivity sensitivity)
{
    const Result<Regex> regex = regexFrom(source, sensitivity, Regex::Syntax::Ecma);
    if (!regex)
        return regex.error();
    const QString composedSource = composed(source);
    const Result<Regex> composedRegex =
        composedSource == source ? regex : regexFrom(composedSource, sensitivity, Regex::Syntax::Ecma);
    ArgumentPattern pattern;
    pattern.m_source = source;
    pattern.m_regex = *regex;
    pattern.m_composedRegex = composedRegex ? *composedRegex : *regex;
    return pattern;
}

std::optional<bool> ArgumentPattern::isFoundIn(const QString& text) const
{
    return m_regex.isFoundIn(text.toUtf8(), stepsPerPattern);
}

std::optional<bool> ArgumentPattern::isFoundHoweverComposed(const QString& text) const
{
    const std::optional<bool> found = isFoundIn(text);
    if (!found)
        return std::nullopt;
    const bool agrees = m_composedRegex.isFoundIn(composed(text).toUtf8(), stepsPerPattern) == found;
    return agrees ? found : std::nullopt;
}

Mismatch fromJson(const Json& json, ArgumentPattern& out, Keys keys)
{
    return readInAnyCase(json, out, keys);
}

Json toJson(const ArgumentPattern& pattern)
{
    return pattern.source();
}

} // namespace drawbridge
