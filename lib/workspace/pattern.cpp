#include "workspace/pattern.h"

#include <QCoreApplication>

namespace drawbridge::workspace {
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

} // namespace

Result<Pattern> Pattern::compile(const QString& source, Qt::CaseSensitivity sensitivity)
{
    const Result<Regex> regex = Regex::compile(composed(source), sensitivity);
    if (!regex)
        return Error{
            QCoreApplication::translate("Workspace", "is not a regular expression: %1").arg(regex.error().message)};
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
    QString source;
    if (Mismatch mismatch = codec::read(json, source, keys))
        return mismatch;
    const Result<Pattern> pattern = Pattern::compile(source, Qt::CaseInsensitive);
    if (!pattern)
        return DecodeError{{}, pattern.error().message};
    out = *pattern;
    return {};
}

Json toJson(const Pattern& pattern)
{
    return pattern.source();
}

} // namespace drawbridge::workspace
