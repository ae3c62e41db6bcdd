#include "lib/model/desk/numbers.h"

#include "lib/base/core/reader.h"

#include <QRegularExpression>

namespace drawbridge::operators {
namespace {

class Numbers
{
    DECLARE_READER_TR(Numbers)
};

constexpr qsizetype digitsOfAThousand = 3;

/// A number as text, cut at its decimal mark and its exponent.
struct NumberParts {
    QString sign;
    QString whole;
    QString fraction;
    /// With its letter.
    QString exponent;

    QString joined(const QString& decimalMark) const
    {
        return sign + whole + (fraction.isEmpty() ? QString() : decimalMark + fraction) + exponent;
    }
};

NumberParts partsOf(const Json& number)
{
    static const QRegularExpression grammar(QStringLiteral("\\A(-?)([0-9]*+)\\.?([0-9]*+)(.*)"));
    const QRegularExpressionMatch match = grammar.match(QString::fromLatin1(number.digits()));
    return {match.captured(1), match.captured(2), match.captured(3), match.captured(4)};
}

/// The size of each group but the last: 2 in India, and 3 elsewhere.
qsizetype leadingGroupSize(const QLocale& locale)
{
    const QStringList groups = locale.toString(1'000'000'000).split(locale.groupSeparator());
    return groups.size() > 2 ? groups[1].size() : digitsOfAThousand;
}

QString inGroups(const QString& digits, const QLocale& locale)
{
    const qsizetype size = leadingGroupSize(locale);
    const QString mark = locale.groupSeparator();
    QString grouped;
    for (qsizetype at = 0; at < digits.size(); ++at) {
        const qsizetype beforeLastGroup = digits.size() - at - digitsOfAThousand;
        if (at > 0 && beforeLastGroup >= 0 && beforeLastGroup % size == 0)
            grouped += mark;
        grouped += digits[at];
    }
    return grouped;
}

bool isDigits(const QString& text)
{
    return std::ranges::all_of(text, [](QChar digit) { return digit >= u'0' && digit <= u'9'; });
}

QString withoutLeadingZeros(const QString& digits)
{
    const auto significant = std::ranges::find_if(digits, [](QChar digit) { return digit != u'0'; });
    if (significant == digits.end())
        return QStringLiteral("0");
    return digits.sliced(significant - digits.begin());
}

/// The digits before the decimal mark; nothing unless the marks between them stand where thousands end.
std::optional<QString> withoutGroups(QString whole, const QLocale& locale)
{
    // In "1 234.567" the dot could be either mark.
    if (whole.contains(u' ') && whole.contains(locale.groupSeparator()))
        return std::nullopt;
    const QStringList groups = whole.replace(locale.groupSeparator(), QStringLiteral(" ")).split(u' ');
    if (!std::ranges::all_of(groups, isDigits))
        return std::nullopt;
    if (groups.size() == 1)
        return whole;
    const qsizetype leadingSize = leadingGroupSize(locale);
    const auto isFull = [&](const QString& group) {
        return group.size() == digitsOfAThousand || group.size() == leadingSize;
    };
    const QString& first = groups.first();
    const bool startsWell = !first.isEmpty() && first.size() <= digitsOfAThousand && !first.startsWith(u'0');
    const bool endsWell = groups.last().size() == digitsOfAThousand;
    if (!startsWell || !endsWell || !std::all_of(groups.begin() + 1, groups.end(), isFull))
        return std::nullopt;
    return groups.join(QString());
}

/// Whether the decimal mark stands where someone used to other marks would put one between thousands.
bool mayMeanThousands(const NumberParts& parts, const QLocale& locale)
{
    const bool hasTheShape = parts.whole.size() <= digitsOfAThousand && parts.whole != u"0" &&
                             parts.fraction.size() == digitsOfAThousand && parts.exponent.isEmpty();
    // People who write a decimal comma meet English numbers daily. The reverse is rare, so there 3.141 passes, and
    // only a zero that a fraction has no need of raises the doubt.
    const bool writesADecimalDot = locale.decimalPoint() == u".";
    return hasTheShape && (!writesADecimalDot || parts.fraction.endsWith(u'0'));
}

/// Offers a spelling for each meaning that is not itself in doubt.
Error twoReadings(const NumberParts& parts, const QString& typedMark, const QString& decimalMark)
{
    NumberParts small = parts;
    while (small.fraction.endsWith(u'0'))
        small.fraction.chop(1);
    if (small.fraction.size() == digitsOfAThousand)
        small.fraction += u'0';
    return {Numbers::tr("%1 could be read two ways. Write %2 or %3, whichever you mean.")
                .arg(parts.joined(typedMark), parts.joined({}), small.joined(decimalMark))};
}

Error notANumber(const QLocale& locale)
{
    return {Numbers::tr("Write a number like %1 or %2.")
                .arg(writeNumber(Json::number("12.50"), locale, Grouping::Always),
                     writeNumber(1'250'000, locale, Grouping::Always))};
}

} // namespace

QString writeNumber(const Json& number, const QLocale& locale, Grouping grouping)
{
    constexpr qsizetype digitsOfALongNumber = 5;
    NumberParts parts = partsOf(number);
    const bool isLong = parts.whole.size() >= digitsOfALongNumber;
    if (grouping == Grouping::Always || (grouping == Grouping::LongNumbers && isLong))
        parts.whole = inGroups(parts.whole, locale);
    return parts.joined(locale.decimalPoint());
}

Result<Json> readNumber(const QString& typed, const QLocale& locale)
{
    static const QRegularExpression outline(QStringLiteral("\\A([-+]?)([^eE]++)([eE][-+]?[0-9]++)?\\z"));
    const QRegularExpressionMatch match = outline.match(typed.simplified().replace(u'−', u'-'));
    const QString body = match.captured(2);
    // Where the dot has no other use, as in Ukrainian, it can only be a decimal mark.
    const bool usesSpareDot = locale.groupSeparator() != u"." && body.contains(u'.');
    const QString decimalMark = usesSpareDot ? QStringLiteral(".") : locale.decimalPoint();

    const QStringList halves = body.split(decimalMark);
    const std::optional<QString> whole = withoutGroups(halves.first(), locale);
    const QString fraction = halves.value(1);
    const bool endsInDigits = !halves.last().isEmpty() && isDigits(fraction);
    if (!whole || halves.size() > 2 || !endsInDigits)
        return notANumber(locale);

    const NumberParts parts{.sign = match.captured(1).remove(u'+'),
                            .whole = withoutLeadingZeros(*whole),
                            .fraction = fraction,
                            .exponent = match.captured(3)};
    if (mayMeanThousands(parts, locale))
        return twoReadings(parts, decimalMark, locale.decimalPoint());
    // The server's own parser says whether it is in range.
    Result<Json> number = Json::parse(parts.joined(".").toLatin1());
    if (!number)
        return notANumber(locale);
    return number;
}

Result<void> checkJsonNumber(const Json& number, const QLocale& locale)
{
    const NumberParts parts = partsOf(number);
    if (mayMeanThousands(parts, locale))
        return twoReadings(parts, ".", ".");
    return {};
}

} // namespace drawbridge::operators
