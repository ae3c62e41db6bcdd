#include "lib/base/text/characters.h"

#include <algorithm>
#include <array>

namespace drawbridge {

char32_t characterAt(QStringView text, qsizetype at)
{
    const bool pair = text[at].isHighSurrogate() && at + 1 < text.size() && text[at + 1].isLowSurrogate();
    return pair ? QChar::surrogateToUcs4(text[at], text[at + 1]) : text[at].unicode();
}

qsizetype characterStart(QStringView text, qsizetype at)
{
    if (at >= text.size())
        return text.size();
    const bool isInsidePair = at > 0 && text[at].isLowSurrogate() && text[at - 1].isHighSurrogate();
    return isInsidePair ? at - 1 : at;
}

qsizetype characterCount(QStringView text)
{
    return std::ranges::count_if(text, [](QChar unit) { return !unit.isLowSurrogate(); });
}

bool isHiddenCharacter(char32_t character)
{
    // Letters, marks and symbols that Unicode or the fonts draw as nothing.
    constexpr std::array<std::pair<char32_t, char32_t>, 11> blanks{{{0x034F, 0x034F},
                                                                    {0x115F, 0x1160},
                                                                    {0x17B4, 0x17B5},
                                                                    {0x180B, 0x180F},
                                                                    {0x2800, 0x2800},
                                                                    {0x3164, 0x3164},
                                                                    {0xFE00, 0xFE0F},
                                                                    {0xFFA0, 0xFFA0},
                                                                    {0xFFFC, 0xFFFC},
                                                                    {0x1D159, 0x1D159},
                                                                    {0xE0100, 0xE01EF}}};
    if (character < 0x7F)
        return character < U' ';
    if (!QChar::isPrint(character) || QChar::isSpace(character))
        return true;
    return std::ranges::any_of(blanks,
                               [&](auto range) { return character >= range.first && character <= range.second; });
}

} // namespace drawbridge
