#include "lib/base/json/jsoncursor.h"

#include "lib/base/json/json.h"

#include <QCoreApplication>
#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>

namespace drawbridge {
namespace {

const char* findByte(const char* from, const char* end, char byte)
{
    return from == end ? nullptr : static_cast<const char*>(std::memchr(from, byte, end - from));
}

/// The code unit of a \uXXXX escape at `at`.
std::optional<char16_t> unicodeEscape(const char* at, const char* end)
{
    if (end - at < 6 || at[0] != '\\' || at[1] != 'u')
        return std::nullopt;
    quint16 unit = 0;
    const char* afterDigits = std::from_chars(at + 2, at + 6, unit, 16).ptr;
    if (afterDigits != at + 6)
        return std::nullopt;
    return unit;
}

} // namespace

const char* resolveEscape(const char* at, const char* end, char*& out)
{
    if (const std::optional<char16_t> unit = unicodeEscape(at, end)) {
        char32_t character = *unit;
        at += 6;
        if (QChar::isSurrogate(character)) {
            const char16_t low = unicodeEscape(at, end).value_or(0);
            const bool paired = QChar::isHighSurrogate(character) && QChar::isLowSurrogate(low);
            character = QChar::ReplacementCharacter;
            if (paired) {
                character = QChar::surrogateToUcs4(*unit, low);
                at += 6;
            }
        }
        out = writeUtf8(character, out);
        return at;
    }
    constexpr std::string_view letters = "\"\\/bfnrt";
    constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
    const size_t index = at + 1 < end ? letters.find(at[1]) : std::string_view::npos;
    if (index == std::string_view::npos) {
        *out++ = '\\';
        return at + 1;
    }
    *out++ = meanings[index];
    return at + 2;
}

char JsonCursor::peek()
{
    if (m_failed)
        return 0;
    while (m_at != m_end && (*m_at == ' ' || *m_at == '\n' || *m_at == '\r' || *m_at == '\t'))
        ++m_at;
    return m_at == m_end ? '\0' : *m_at;
}

QByteArrayView JsonCursor::value()
{
    const char first = peek();
    const char* start = m_at;
    if (first == '"')
        skipString();
    else if (first == '{')
        members([](QByteArrayView) {});
    else if (first == '[')
        items([] {});
    else if (!m_failed)
        skipLiteral();
    return m_failed ? QByteArrayView() : QByteArrayView(start, m_at);
}

void JsonCursor::fields(std::initializer_list<std::pair<QByteArrayView, QByteArrayView*>> wanted)
{
    members([&](QByteArrayView key) {
        for (const auto& [name, view] : wanted) {
            if (key == name)
                *view = value();
        }
    });
}

Result<void> JsonCursor::checkDepth() const
{
    if (m_depth <= Json::maxDepth)
        return {};
    return Error{QCoreApplication::translate("Trace", "JSON nested more than %1 deep").arg(Json::maxDepth)};
}

bool JsonCursor::isFinished()
{
    peek();
    return !m_failed && m_at == m_end;
}

bool JsonCursor::enter(char open, char close)
{
    if (peek() != open) {
        value();
        return false;
    }
    ++m_at;
    if (peek() == close) {
        ++m_at;
        return false;
    }
    ++m_depth;
    m_failed = m_depth > Json::maxDepth;
    return !m_failed;
}

bool JsonCursor::proceed(char close)
{
    const char next = peek();
    if (next != ',' && next != close) {
        stop();
        return false;
    }
    ++m_at;
    if (next == close)
        --m_depth;
    return next == ',';
}

QByteArrayView JsonCursor::key(QByteArray& scratch)
{
    if (peek() != '"')
        stop();
    const QByteArrayView name = value();
    if (peek() == ':')
        ++m_at;
    else
        stop();
    return unquoted(name, scratch);
}

void JsonCursor::skipString()
{
    for (const char* quote = findByte(m_at + 1, m_end, '"'); quote; quote = findByte(quote + 1, m_end, '"')) {
        const char* firstBackslash = quote;
        while (firstBackslash[-1] == '\\')
            --firstBackslash;
        // An even number of backslashes escape each other, and not the quote.
        const bool endsTheString = (quote - firstBackslash) % 2 == 0;
        if (endsTheString) {
            m_at = quote + 1;
            return;
        }
    }
    stop();
}

void JsonCursor::skipLiteral()
{
    const char* end = std::find_if_not(m_at, m_end, [](char c) {
        return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || c == '.' || c == '-' || c == '+' || c == 'E';
    });
    const std::string_view word(m_at, end);
    const bool number = !word.empty() && (word[0] == '-' || (word[0] >= '0' && word[0] <= '9'));
    if (number || word == "true" || word == "false" || word == "null")
        m_at = end;
    else
        stop();
}

QByteArrayView memberOf(QByteArrayView object, QByteArrayView key)
{
    JsonCursor cursor(object);
    QByteArrayView found;
    cursor.member(key, [&] {
        found = cursor.value();
        cursor.stop();
    });
    return found;
}

char* writeUtf8(char32_t character, char* out)
{
    // The first byte says how many follow it, and each of those carries six bits.
    constexpr std::array<uchar, 4> firstByteMarks{0x00, 0xc0, 0xe0, 0xf0};
    const int trailing = int(character > 0x7f) + int(character > 0x7ff) + int(character > 0xffff);
    *out++ = char(firstByteMarks[trailing] | (character >> (6 * trailing)));
    for (int left = trailing - 1; left >= 0; --left)
        *out++ = char(0x80 | ((character >> (6 * left)) & 0x3f));
    return out;
}

void appendUnescaped(QByteArray& out, QByteArrayView text)
{
    const qsizetype kept = out.size();
    // No escape is shorter than what it stands for, so this is room enough.
    out.resize(kept + text.size());
    char* to = out.data() + kept;
    const char* from = text.data();
    const char* end = from + text.size();
    while (const char* escape = findByte(from, end, '\\')) {
        to = std::copy(from, escape, to);
        from = resolveEscape(escape, end, to);
    }
    to = std::copy(from, end, to);
    out.resize(to - out.constData());
}

QByteArrayView unquoted(QByteArrayView value, QByteArray& scratch)
{
    if (!value.startsWith('"'))
        return value;
    const QByteArrayView inside = value.sliced(1).chopped(1);
    if (!findByte(inside.begin(), inside.end(), '\\'))
        return inside;
    scratch.resize(0);
    appendUnescaped(scratch, inside);
    return scratch;
}

QString unquoted(QByteArrayView value)
{
    QByteArray scratch;
    return QString::fromUtf8(unquoted(value, scratch));
}

} // namespace drawbridge
