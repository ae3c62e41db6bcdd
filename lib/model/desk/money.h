#pragma once

// Which arguments are sums of money, and in which currency. No digit is changed: cents stay cents.

#include "lib/model/desk/numbers.h"

namespace drawbridge::operators {

/// Whether the last word of a key is one like "amount" or "price", or it is one like "price_eur".
bool namesMoney(const QString& key);

/// The three-letter code, in capitals, that goes with the value at `path`; empty when `args` does not say.
/// It is the end of the key (`price_eur`), or else `KEY_currency`, or else the nearest `currency` beside or above it.
QString currencyOf(const Json& args, const QStringList& path);

/// A number, or a text that can only be one, such as "49.10".
std::optional<Json> amountIn(const Json& value);

/// As in "12,500,000 VND", by the reader's locale. The currency may be empty.
QString moneyInWords(const Json& amount, const QString& currency);

/// The value at `path` of `args` as people say it: money grouped and with its currency, and else valueInWords().
QString argumentInWords(const Json& args, const QStringList& path, const Json& value,
                        Grouping grouping = Grouping::LongNumbers);
/// Whether argumentInWords() words it as money.
bool isMoney(const Json& args, const QStringList& path, const Json& value);

} // namespace drawbridge::operators
