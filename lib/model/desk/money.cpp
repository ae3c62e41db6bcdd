#include "lib/model/desk/money.h"

#include "lib/model/desk/arguments.h"

#include <QRegularExpression>
#include <QSet>

namespace drawbridge::operators {
namespace {

QStringList wordsOfKey(const QString& key)
{
    return nameInWords(key).toLower().replace(u'_', u' ').split(u' ');
}

bool isMoneyWord(const QString& word)
{
    static const QSet<QString> words{"amount", "price", "total", "subtotal", "sum", "cost", "fee", "balance", "refund"};
    return words.contains(word);
}

bool isKnownCurrency(const QString& code)
{
    static const QSet<QString> codes = [] {
        QSet<QString> found;
        for (const QLocale& locale :
             QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory))
            found.insert(locale.currencySymbol(QLocale::CurrencyIsoCode));
        // "total_all" and "price_top" are not in leks and pa'anga.
        return found - QSet<QString>{"", "ALL", "TOP", "TRY", "CUP"};
    }();
    return code.size() == 3 && codes.contains(code);
}

QString currencyInKey(const QString& key)
{
    const QStringList words = wordsOfKey(key);
    const QString code = words.last().toUpper();
    const bool followsMoney = words.size() > 1 && isMoneyWord(words[words.size() - 2]);
    return followsMoney && isKnownCurrency(code) ? code : QString();
}

QString currencyCodeIn(const Json& value)
{
    static const QRegularExpression code(QStringLiteral("\\A[A-Za-z]{3}\\z"));
    return code.match(value.string()).hasMatch() ? value.string().toUpper() : QString();
}

/// Null unless the group names a currency for `key`.
const Json* currencyMember(const Json& group, const QString& key)
{
    const QStringList names{key + "_currency", key + "Currency", "currency", "currency_code", "currencyCode"};
    for (const QString& name : names) {
        if (const Json* member = group.find(name))
            return member;
    }
    return nullptr;
}

} // namespace

bool namesMoney(const QString& key)
{
    return isMoneyWord(wordsOfKey(key).last()) || !currencyInKey(key).isEmpty();
}

QString currencyOf(const Json& args, const QStringList& path)
{
    if (path.isEmpty())
        return {};
    if (QString code = currencyInKey(path.last()); !code.isEmpty())
        return code;
    // The nearest decides even when it cannot be read, as one further up may be of another sum.
    for (qsizetype depth = path.size() - 1; depth >= 0; --depth) {
        if (const Json* member = currencyMember(valueAt(args, path.first(depth)), path[depth]))
            return currencyCodeIn(*member);
    }
    return {};
}

std::optional<Json> amountIn(const Json& value)
{
    // With three decimals, a text's dot could stand between thousands.
    static const QRegularExpression plain(QStringLiteral("\\A-?(?:0|[1-9][0-9]{0,30})(?:\\.[0-9]{1,2})?\\z"));
    if (value.isNumber())
        return value;
    if (plain.match(value.string()).hasMatch())
        return Json::number(value.string().toLatin1());
    return std::nullopt;
}

QString moneyInWords(const Json& amount, const QString& currency)
{
    const QString number = valueInWords(amount, Grouping::Always);
    return currency.isEmpty() ? number : number + u' ' + currency;
}

bool isMoney(const Json& args, const QStringList& path, const Json& value)
{
    if (path.isEmpty() || !amountIn(value))
        return false;
    // As in {"value": "49.10", "currency": "EUR"}.
    const bool isValueOfACurrency =
        path.last() == u"value" && currencyMember(valueAt(args, path.first(path.size() - 1)), path.last());
    return namesMoney(path.last()) || isValueOfACurrency;
}

QString argumentInWords(const Json& args, const QStringList& path, const Json& value, Grouping grouping)
{
    if (isMoney(args, path, value))
        return moneyInWords(amountIn(value).value_or(value), currencyOf(args, path));
    return valueInWords(value, grouping);
}

} // namespace drawbridge::operators
