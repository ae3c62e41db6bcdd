#include "lib/protocol/dialect/targets.h"

#include <QRegularExpression>

namespace drawbridge::widget {

bool setsValue(const QString& op)
{
    return op == u"fill" || op == u"select";
}

std::optional<int> newIndexOf(const QString& target)
{
    static const QRegularExpression form(R"(\A\$new(?:\.([0-9]{1,9}))?\z)");
    if (!target.startsWith(u'$'))
        return std::nullopt;
    const QRegularExpressionMatch match = form.match(target);
    if (!match.hasMatch())
        return std::nullopt;
    return match.captured(1).toInt();
}

std::optional<RowAddress> RowAddress::parse(const QString& target)
{
    static const QRegularExpression form(R"(\A(.+?)\[([0-9]{1,9})\]\.(.+)\z)",
                                         QRegularExpression::DotMatchesEverythingOption);
    if (!target.contains(u'['))
        return std::nullopt;
    const QRegularExpressionMatch match = form.match(target);
    if (!match.hasMatch())
        return std::nullopt;
    return RowAddress{match.captured(1), match.captured(2).toInt(), match.captured(3)};
}

QString RowAddress::text() const
{
    return QStringLiteral("%1[%2].%3").arg(list, QString::number(row), field);
}

QString RowAddress::column() const
{
    return list + "[]." + field;
}

QString addressOf(const Element& element)
{
    if (element.list.isEmpty() || !element.row || element.field.isEmpty())
        return element.id;
    return RowAddress{element.list, *element.row, element.field}.text();
}

} // namespace drawbridge::widget
