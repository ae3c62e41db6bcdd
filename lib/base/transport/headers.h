#pragma once

#include <QByteArray>
#include <QList>
#include <optional>

namespace drawbridge::transport {

/// HTTP header fields, in the order and letter case that they have on the wire.
using Headers = QList<std::pair<QByteArray, QByteArray>>;

/// The first field of that name, in any letter case.
std::optional<QByteArray> header(const Headers& headers, QByteArrayView name);
/// The comma-separated items of every field of that name.
QList<QByteArray> headerItems(const Headers& headers, QByteArrayView name);
/// Whether that item is among them, in any letter case.
bool hasItem(const Headers& headers, QByteArrayView name, QByteArrayView item);
/// All but the fields of those names.
Headers without(Headers headers, const QList<QByteArray>& names);
/// Appends the fields and the blank line that ends a head. Line breaks in a field become spaces.
void appendHeaders(QByteArray& out, const Headers& headers);

} // namespace drawbridge::transport
