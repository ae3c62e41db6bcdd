#include "lib/server/audit/exactsum.h"

#include <QRegularExpression>

namespace drawbridge::audit {
namespace {

constexpr int furthestPlace = 60;

struct DecimalDigits {
    int sign = 1;
    QString digits;
    /// The power of ten of the last digit.
    int lastPlace = 0;
};

std::optional<DecimalDigits> decimalDigitsOf(const Json& value)
{
    static const QRegularExpression number(
        QStringLiteral("\\A(-?)(0|[1-9][0-9]{0,59})(?:\\.([0-9]{1,60}))?(?:[eE]([+-]?[0-9]{1,3}))?\\z"));
    if (!value.isNumber() && !value.isString())
        return std::nullopt;
    const QRegularExpressionMatch parts = number.match(value.text());
    if (!parts.hasMatch())
        return std::nullopt;
    const DecimalDigits decimal{.sign = parts.capturedLength(1) > 0 ? -1 : 1,
                                .digits = parts.captured(2) + parts.captured(3),
                                .lastPlace = parts.captured(4).toInt() - int(parts.capturedLength(3))};
    if (decimal.lastPlace < -furthestPlace || decimal.lastPlace + decimal.digits.size() > furthestPlace)
        return std::nullopt;
    return decimal;
}

/// The columns times `sign` as one decimal number. Nothing when that is below zero.
std::optional<QByteArray> carriedColumns(const std::map<int, qint64>& columns, int sign)
{
    const int highestPlace = columns.rbegin()->first;
    QByteArray digits;
    qint64 carry = 0;
    for (int place = columns.begin()->first; place <= highestPlace || carry > 0; ++place) {
        if (place == 0 && !digits.isEmpty())
            digits.prepend('.');
        const auto column = columns.find(place);
        const qint64 sum = carry + (column == columns.end() ? 0 : sign * column->second);
        const qint64 digit = (sum % 10 + 10) % 10;
        digits.prepend(char('0' + digit));
        carry = (sum - digit) / 10;
    }
    if (carry < 0)
        return std::nullopt;
    while (digits.size() > 1 && digits[0] == '0' && digits[1] != '.')
        digits.remove(0, 1);
    return digits;
}

} // namespace

bool ExactSum::canAdd(const Json& value)
{
    return decimalDigitsOf(value).has_value();
}

void ExactSum::add(const Json& value)
{
    const std::optional<DecimalDigits> decimal = decimalDigitsOf(value);
    if (!decimal)
        return;
    int place = decimal->lastPlace + int(decimal->digits.size());
    for (const QChar digit : decimal->digits)
        m_columns[--place] += qint64(decimal->sign) * digit.digitValue();
}

Json ExactSum::total() const
{
    if (const std::optional<QByteArray> digits = carriedColumns(m_columns, 1))
        return Json::number(*digits);
    return Json::number('-' + carriedColumns(m_columns, -1).value_or(QByteArray()));
}

} // namespace drawbridge::audit
