#include "lib/trace/filter/textsearch.h"

#include "lib/base/json/jsoncursor.h"

#include <algorithm>
#include <cstring>

namespace drawbridge::trace {
namespace {

/// Sixteen bytes that the processor compares at once. GCC and Clang apply each operator to every lane.
using Lanes = char __attribute__((vector_size(16)));
constexpr qsizetype laneCount = sizeof(Lanes);
/// Set in an ASCII letter of lower case.
constexpr char caseBit = 0x20;

Lanes lanesAt(const char* at)
{
    Lanes lanes;
    std::memcpy(&lanes, at, laneCount);
    return lanes;
}

bool anyLane(auto lanes)
{
    quint64 halves[2];
    std::memcpy(halves, &lanes, laneCount);
    return (halves[0] | halves[1]) != 0;
}

bool startsAtOneOf(const char* from, const char* to, QByteArrayView needle)
{
    const auto same = [](char wanted, char found) {
        return wanted == (found >= 'A' && found <= 'Z' ? found | caseBit : found);
    };
    for (; from < to; ++from) {
        if (std::equal(needle.begin(), needle.end(), from, same))
            return true;
    }
    return false;
}

/// `needle` is in lower case. Its first, middle and last bytes rule out sixteen positions at a time.
bool containsInAnyAsciiCase(QByteArrayView text, QByteArrayView needle)
{
    const qsizetype positions = text.size() - needle.size() + 1;
    if (positions < laneCount)
        return positions > 0 && startsAtOneOf(text.data(), text.data() + positions, needle);
    const auto agreeAt = [needle](const char* at, qsizetype offset) {
        return (lanesAt(at + offset) | caseBit) == char(needle[offset] | caseBit);
    };
    for (qsizetype next = 0; next < positions; next += laneCount) {
        // The last step overlaps the one before, so that nothing is read past the end.
        const char* at = text.data() + std::min(next, positions - laneCount);
        const auto candidates = agreeAt(at, 0) & agreeAt(at, needle.size() / 2) & agreeAt(at, needle.size() - 1);
        if (anyLane(candidates) && startsAtOneOf(at, at + laneCount, needle))
            return true;
    }
    return false;
}

const char* skipAscii(const char* at, const char* end)
{
    while (end - at >= laneCount && !anyLane(lanesAt(at) & char(0x80)))
        at += laneCount;
    return std::find_if(at, end, [](char byte) { return uchar(byte) >= 0x80; });
}

/// Folds the case of every character beyond ASCII. The view is into `text` or `scratch`.
QByteArrayView foldedBeyondAscii(QByteArrayView text, QByteArray& scratch)
{
    const char* at = skipAscii(text.begin(), text.end());
    if (at == text.end())
        return text;
    scratch.resize(2 * text.size() + 4);
    char* out = std::copy(text.begin(), at, scratch.data());
    while (at != text.end()) {
        // The first byte of a UTF-8 character says how many follow it, and each of those carries six bits.
        const auto lead = uchar(*at++);
        const int trailing = (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
        char32_t character = lead & (0x3f >> trailing);
        for (int left = trailing; left > 0 && at != text.end(); --left)
            character = (character << 6) | (uchar(*at++) & 0x3f);
        out = writeUtf8(QChar::toCaseFolded(character), out);
        if (at != text.end() && uchar(*at) < 0x80) {
            const char* asciiEnd = skipAscii(at, text.end());
            out = std::copy(at, asciiEnd, out);
            at = asciiEnd;
        }
    }
    return {scratch.constData(), out};
}

} // namespace

TextSearch::TextSearch(const QString& text)
{
    for (const auto form : {QString::NormalizationForm_C, QString::NormalizationForm_D}) {
        const QByteArray spelling = text.normalized(form).toCaseFolded().toUtf8();
        m_ascii = m_ascii && skipAscii(spelling.begin(), spelling.end()) == spelling.end();
        if (!m_spellings.contains(spelling))
            m_spellings.append(spelling);
    }
}

bool TextSearch::isIn(QByteArrayView utf8) const
{
    if (isSpelledIn(utf8))
        return true;
    if (utf8.isEmpty() || !std::memchr(utf8.data(), '\\', utf8.size()))
        return false;
    thread_local QByteArray unescaped;
    unescaped.resize(0);
    appendUnescaped(unescaped, utf8);
    return isSpelledIn(unescaped);
}

bool TextSearch::isSpelledIn(QByteArrayView utf8) const
{
    thread_local QByteArray folded;
    const QByteArrayView text = m_ascii ? utf8 : foldedBeyondAscii(utf8, folded);
    return std::ranges::any_of(m_spellings, [&](const QByteArray& spelling) {
        return spelling.isEmpty() || containsInAnyAsciiCase(text, spelling);
    });
}

} // namespace drawbridge::trace
