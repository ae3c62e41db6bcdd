#include "lib/base/transport/headers.h"

#include <algorithm>

namespace drawbridge::transport {
namespace {

bool sameName(QByteArrayView one, QByteArrayView other)
{
    return one.compare(other, Qt::CaseInsensitive) == 0;
}

} // namespace

std::optional<QByteArray> header(const Headers& headers, QByteArrayView name)
{
    for (const auto& [key, value] : headers) {
        if (sameName(key, name))
            return value;
    }
    return std::nullopt;
}

QList<QByteArray> headerItems(const Headers& headers, QByteArrayView name)
{
    QList<QByteArray> items;
    for (const auto& [key, value] : headers) {
        if (!sameName(key, name))
            continue;
        for (const QByteArray& item : value.split(','))
            items.append(item.trimmed());
    }
    items.removeAll(QByteArray());
    return items;
}

bool hasItem(const Headers& headers, QByteArrayView name, QByteArrayView item)
{
    return std::ranges::any_of(headerItems(headers, name),
                               [&](const QByteArray& each) { return sameName(each, item); });
}

Headers without(Headers headers, const QList<QByteArray>& names)
{
    headers.removeIf([&](const auto& field) {
        return std::ranges::any_of(names, [&](const QByteArray& name) { return sameName(field.first, name); });
    });
    return headers;
}

void appendHeaders(QByteArray& out, const Headers& headers)
{
    for (const auto& [name, value] : headers) {
        QByteArray line = name + ": " + value;
        out += line.replace('\r', ' ').replace('\n', ' ') + "\r\n";
    }
    out += "\r\n";
}

} // namespace drawbridge::transport
