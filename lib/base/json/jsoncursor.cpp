#include "lib/base/json/jsoncursor.h"

#include "lib/base/json/json.h"

#include <QCoreApplication>
#include <algorithm>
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
    quint16 unit = 0;
    if (end - at < 6 || at[0] != '\\' || at[1] != 'u' || std::from_chars(at + 2, at + 6, unit, 16).ptr != at + 6)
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
            character = paired ? QChar::surrogateToUcs4(*unit, low) : char32_t(QChar::ReplacementCharacter);
            at += paired ? 6 : 0;
        }
        out = writeUtf8(character, out);
        return at;
    }
    constexpr std::string_view letters = "\"\\/bfnrt";
    const size_t known = at + 1 < end ? letters.find(at[1]) : std::string_view::npos;
    *out++ = known == std::string_view::npos ? '\\' : "\"\\/\b\f\n\r\t"[known];
    return at + (known == std::string_view::npos ? 1 : 2);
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
    m_failed = ++m_depth > Json::maxDepth;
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
    m_depth -= next == close;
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
    for (const char* quote = m_at; (quote = findByte(quote + 1, m_end, '"'));) {
        const char* run = quote;
        while (run[-1] == '\\')
            --run;
        if ((quote - run) % 2 == 0) {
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
    const int trailing = (character > 0x7f) + (character > 0x7ff) + (character > 0xffff);
    *out++ = char("\x00\xc0\xe0\xf0"[trailing] | (character >> (6 * trailing)));
    for (int left = trailing - 1; left >= 0; --left)
        *out++ = char(0x80 | ((character >> (6 * left)) & 0x3f));
    return out;
}

void appendUnescaped(QByteArray& out, QByteArrayView text)
{
    const qsizetype kept = out.size();
    out.resize(kept + text.size());
    char* to = out.data() + kept;
    const char* from = text.data();
    const char* end = from + text.size();
    while (const char* escape = findByte(from, end, '\\')) {
        to = std::copy(from, escape, to);
        from = resolveEscape(escape, end, to);
    }
    out.resize(std::copy(from, end, to) - out.constData());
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
