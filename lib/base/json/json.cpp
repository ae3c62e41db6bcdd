#include "lib/base/json/json.h"

#include <QLocale>
#include <QStringDecoder>
#include <cmath>

namespace drawbridge {
namespace {

template <class T, class Variant>
const T& heldOrEmpty(const Variant& value)
{
    static const T empty{};
    const T* held = std::get_if<T>(&value);
    return held ? *held : empty;
}

void writeString(QByteArray& out, const QString& text)
{
    out += '"';
    appendEscaped(out, text.toUtf8());
    out += '"';
}

/// A negative `depth` means compact output.
void writeValue(QByteArray& out, const Json& value, int depth)
{
    const auto writeAll = [&](char open, char close, const auto& entries, const auto& writeEntry) {
        out += open;
        for (const auto& entry : entries) {
            if (&entry != entries.constData())
                out += ',';
            if (depth >= 0)
                out.append('\n').append(2 * (depth + 1), ' ');
            writeEntry(entry);
        }
        if (depth >= 0 && !entries.isEmpty())
            out.append('\n').append(2 * depth, ' ');
        out += close;
    };
    const int inner = depth < 0 ? depth : depth + 1;
    switch (value.type()) {
    case Json::Type::Null:
        out += "null";
        break;
    case Json::Type::Bool:
        out += value.toBool() ? "true" : "false";
        break;
    case Json::Type::Number:
        out += value.digits();
        break;
    case Json::Type::String:
        writeString(out, value.string());
        break;
    case Json::Type::Array:
        writeAll('[', ']', value.items(), [&](const Json& item) { writeValue(out, item, inner); });
        break;
    case Json::Type::Object:
        writeAll('{', '}', value.members(), [&](const Json::Member& member) {
            writeString(out, member.key);
            out += depth < 0 ? ":" : ": ";
            writeValue(out, member.value, inner);
        });
        break;
    }
}

} // namespace

Json::Json(double value)
{
    // JSON has no infinity or NaN, so they stay null, as in JavaScript. That also takes to exponents at 1e21.
    if (!std::isfinite(value))
        return;
    const char notation = std::abs(value) < 1e21 ? 'f' : 'g';
    m_value = QByteArray::number(value, notation, QLocale::FloatingPointShortest);
}

Json Json::number(QByteArray digits)
{
    Json value;
    value.m_value = std::move(digits);
    return value;
}

bool Json::toBool() const
{
    return heldOrEmpty<bool>(m_value);
}

double Json::toDouble() const
{
    return digits().toDouble();
}

std::optional<qint64> Json::toInteger() const
{
    bool ok = false;
    if (const qint64 whole = digits().toLongLong(&ok); ok)
        return whole;
    const double value = digits().toDouble(&ok);
    // Beyond 2^53, a double no longer holds every whole number.
    if (ok && value == std::trunc(value) && std::abs(value) <= 0x1p53)
        return static_cast<qint64>(value);
    return std::nullopt;
}

const QByteArray& Json::digits() const
{
    return heldOrEmpty<QByteArray>(m_value);
}

const QString& Json::string() const
{
    return heldOrEmpty<QString>(m_value);
}

const Json::Array& Json::items() const
{
    return heldOrEmpty<Array>(m_value);
}

const Json::Object& Json::members() const
{
    return heldOrEmpty<Object>(m_value);
}

const Json* Json::find(QAnyStringView key) const
{
    const Object& all = members();
    const auto found = std::find_if(all.rbegin(), all.rend(),
                                    [key](const Member& member) { return QAnyStringView(member.key) == key; });
    return found == all.rend() ? nullptr : &found->value;
}

const Json& Json::operator[](QAnyStringView key) const
{
    static const Json null;
    const Json* found = find(key);
    return found ? *found : null;
}

Json Json::atPath(const QString& path) const
{
    if (const Json* whole = find(path))
        return *whole;
    Json value = *this;
    for (const QString& step : path.split('.')) {
        bool isIndex = false;
        const int index = step.toInt(&isIndex);
        // The part is copied first, because the assignment destroys what holds it.
        Json part = value.isArray() && isIndex ? value.items().value(index) : value[step];
        value = std::move(part);
    }
    return value;
}

void Json::set(const QString& key, Json value)
{
    if (!isObject())
        m_value = Object();
    auto& all = std::get<Object>(m_value);
    const auto found = std::find_if(all.rbegin(), all.rend(), [&](const Member& member) { return member.key == key; });
    if (found == all.rend())
        all.append({key, std::move(value)});
    else
        found->value = std::move(value);
}

void Json::remove(QAnyStringView key)
{
    if (auto* all = std::get_if<Object>(&m_value))
        all->removeIf([key](const Member& member) { return QAnyStringView(member.key) == key; });
}

QByteArray Json::compact() const
{
    QByteArray out;
    writeValue(out, *this, -1);
    return out;
}

QByteArray Json::pretty() const
{
    QByteArray out;
    writeValue(out, *this, 0);
    return out;
}

QString Json::text() const
{
    return isString() ? string() : QString::fromUtf8(compact());
}

bool Json::operator==(const Json& other) const
{
    return m_value == other.m_value;
}

Phrase describeType(Json::Type type)
{
    switch (type) {
    case Json::Type::Null:
        return Phrase::translate("Json", "null");
    case Json::Type::Bool:
        return Phrase::translate("Json", "true or false");
    case Json::Type::Number:
        return Phrase::translate("Json", "a number");
    case Json::Type::String:
        return Phrase::translate("Json", "a string");
    case Json::Type::Array:
        return Phrase::translate("Json", "a list");
    case Json::Type::Object:
        return Phrase::translate("Json", "an object");
    }
    Q_UNREACHABLE();
}

QString textFromUtf8(QByteArrayView utf8)
{
    if (utf8.startsWith("\xEF\xBB\xBF"))
        return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom).decode(utf8);
    return QString::fromUtf8(utf8);
}

void appendEscaped(QByteArray& out, QByteArrayView utf8)
{
    // Bytes that need no escape are copied in runs, and this is where the present run began.
    const char* plain = utf8.begin();
    for (const char* at = plain; at != utf8.end(); ++at) {
        const auto byte = static_cast<uchar>(*at);
        if (byte >= 0x20 && byte != '"' && byte != '\\')
            continue;
        out.append(plain, at - plain).append('\\');
        plain = at + 1;
        switch (byte) {
        case '"':
        case '\\':
            out += *at;
            break;
        case '\n':
            out += 'n';
            break;
        case '\r':
            out += 'r';
            break;
        case '\t':
            out += 't';
            break;
        default:
            out += "u00" + QByteArray(at, 1).toHex();
        }
    }
    out.append(plain, utf8.end() - plain);
}

} // namespace drawbridge
