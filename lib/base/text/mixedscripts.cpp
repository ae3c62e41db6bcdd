#include "lib/base/text/mixedscripts.h"

#include "lib/base/text/characters.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/uspoof.h>

namespace drawbridge {
namespace {

/// The most characters between two dots of a host name.
constexpr int longestLabel = 63;

/// Null if ICU could not make one. Checking is safe from any thread.
const USpoofChecker* spoofChecker()
{
    static const icu::LocalUSpoofCheckerPointer checker = [] {
        UErrorCode status = U_ZERO_ERROR;
        icu::LocalUSpoofCheckerPointer made(uspoof_open(&status));
        uspoof_setRestrictionLevel(made.getAlias(), USPOOF_SINGLE_SCRIPT_RESTRICTIVE);
        uspoof_setChecks(made.getAlias(), USPOOF_RESTRICTION_LEVEL, &status);
        return made;
    }();
    return checker.getAlias();
}

bool isAsciiLetter(char32_t character)
{
    return (character >= U'a' && character <= U'z') || (character >= U'A' && character <= U'Z');
}

/// USCRIPT_COMMON for digits, accents and all else that scripts share.
UScriptCode scriptOf(char32_t character)
{
    if (character < 0x80)
        return isAsciiLetter(character) ? USCRIPT_LATIN : USCRIPT_COMMON;
    UErrorCode status = U_ZERO_ERROR;
    const UScriptCode script = uscript_getScript(UChar32(character), &status);
    return script == USCRIPT_INHERITED ? USCRIPT_COMMON : script;
}

bool looksLatin(QStringView word)
{
    if (word.size() > longestLabel)
        return false;
    std::array<char16_t, size_t(4) * longestLabel> skeleton{};
    UErrorCode status = U_ZERO_ERROR;
    const int32_t length = uspoof_getSkeleton(spoofChecker(), 0, word.utf16(), int32_t(word.size()), skeleton.data(),
                                              int32_t(skeleton.size()), &status);
    return U_SUCCESS(status) &&
           std::all_of(skeleton.begin(), skeleton.begin() + length, [](char16_t unit) { return unit < 0x80; });
}

/// Such as the Burmese letter wa and the Thai zero, which both pass for an "o".
bool isSoutheastAsianLookAlike(char32_t character)
{
    constexpr char16_t firstThai = 0x0E00;
    constexpr char16_t lastKhmer = 0x17FF;
    // They are found once, because asking ICU about each letter of a long Thai text would be slow.
    static const QString lookAlikes = [] {
        QString found;
        for (char16_t unit = firstThai; unit <= lastKhmer; ++unit) {
            if (uscript_breaksBetweenLetters(scriptOf(unit)) && looksLatin(QStringView(&unit, 1)))
                found.append(QChar(unit));
        }
        return found;
    }();
    return character >= firstThai && character <= lastKhmer && lookAlikes.contains(QChar(char16_t(character)));
}

/// Japanese, Chinese, Korean and Thai put no space around a foreign name, so their letters end a word as a space does.
/// Those that pass for Latin letters do not.
bool isInWord(char32_t character)
{
    if (character < 0x80)
        return isAsciiLetter(character) || (character >= U'0' && character <= U'9');
    if (!(U_GET_GC_MASK(UChar32(character)) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_ND_MASK)))
        return false;
    const UScriptCode script = scriptOf(character);
    const bool endsAWord = script == USCRIPT_HANGUL || uscript_breaksBetweenLetters(script);
    return !endsAWord || isSoutheastAsianLookAlike(character);
}

/// The length of the JSON escape that starts at `at` and has letters in it; 0 when there is none.
qsizetype letterEscapeLength(QStringView text, qsizetype at)
{
    if (text[at] != u'\\' || at + 1 == text.size())
        return 0;
    if (QStringView(u"bfnrt").contains(text[at + 1]))
        return 2;
    const QStringView digits = text.mid(at + 2, 4);
    const auto isHex = [](QChar digit) { return QStringView(u"0123456789abcdefABCDEF").contains(digit); };
    return text[at + 1] == u'u' && digits.size() == 4 && std::ranges::all_of(digits, isHex) ? 6 : 0;
}

struct ScriptedWord {
    qsizetype start = 0;
    qsizetype end = 0;
    UScriptCode firstScript = USCRIPT_COMMON;
    bool hasOtherScripts = false;
};

/// It is empty when no word starts there.
ScriptedWord wordFrom(QStringView text, qsizetype start)
{
    ScriptedWord word{start, start};
    while (word.end < text.size()) {
        const char32_t character = characterAt(text, word.end);
        if (!isInWord(character))
            break;
        const UScriptCode script = scriptOf(character);
        if (word.firstScript == USCRIPT_COMMON)
            word.firstScript = script;
        else if (script != USCRIPT_COMMON && script != word.firstScript)
            word.hasOtherScripts = true;
        word.end += character > 0xFFFF ? 2 : 1;
    }
    return word;
}

/// Calls `visit(at, script)` for each character that has a script of its own.
void forEachScripted(QStringView word, const auto& visit)
{
    for (qsizetype at = 0; at < word.size();) {
        const char32_t character = characterAt(word, at);
        if (const UScriptCode script = scriptOf(character); script != USCRIPT_COMMON)
            visit(at, script);
        at += character > 0xFFFF ? 2 : 1;
    }
}

/// The script of most of its letters. Latin wins a tie.
UScriptCode mainScriptOf(QStringView word)
{
    std::map<UScriptCode, qsizetype> letters;
    forEachScripted(word, [&](qsizetype, UScriptCode script) { ++letters[script]; });
    const auto rank = [](const auto& entry) { return std::pair(entry.second, entry.first == USCRIPT_LATIN); };
    return std::ranges::max_element(letters, {}, rank)->first;
}

/// As in 10μm, kΩ or Δt. None of these Greek letters passes for a Latin one.
bool isUnitOrSymbol(QStringView word)
{
    constexpr int mostLetters = 4;
    int letters = 0;
    bool allFit = true;
    forEachScripted(word, [&](qsizetype at, UScriptCode script) {
        ++letters;
        allFit = allFit &&
                 (script == USCRIPT_LATIN || QStringView(u"\u03BC\u03A9\u2126\u0394\u03C0\u03BB").contains(word[at]));
    });
    return allFit && letters <= mostLetters;
}

/// ICU knows which characters several scripts share. A word that it cannot check counts as mixed.
bool mixesScripts(QStringView word)
{
    UErrorCode status = U_ZERO_ERROR;
    const int32_t failedChecks = uspoof_check2(spoofChecker(), word.utf16(), int32_t(word.size()), nullptr, &status);
    return U_FAILURE(status) || failedChecks != 0;
}

/// Whether a dot or an @ and then a Latin letter follow the label that goes on at `at`. `step` is 1 to look forwards,
/// and -1 to look back. A label may be several words, joined by hyphens or underscores.
bool leadsToLatinLabel(QStringView text, qsizetype at, int step)
{
    const auto unitAt = [text](qsizetype place) {
        return place >= 0 && place < text.size() ? text[place].unicode() : u' ';
    };
    const auto isInLabel = [](char16_t unit) { return unit == u'-' || unit == u'_' || isInWord(unit); };
    for (int length = 0; length < longestLabel && isInLabel(unitAt(at)); ++length)
        at += step;
    const bool isJoint = unitAt(at) == u'.' || unitAt(at) == u'@';
    return isJoint && isAsciiLetter(unitAt(at + step));
}

bool isInLatinAddress(QStringView text, const ScriptedWord& word)
{
    return leadsToLatinLabel(text, word.start - 1, -1) || leadsToLatinLabel(text, word.end, 1);
}

/// The script that the word would be taken for, if some of its letters are not of it.
std::optional<UScriptCode> feignedScript(QStringView text, const ScriptedWord& word)
{
    const QStringView letters = text.sliced(word.start, word.end - word.start);
    if (!word.hasOtherScripts && (word.firstScript == USCRIPT_LATIN || word.firstScript == USCRIPT_COMMON))
        return std::nullopt;
    if (isInLatinAddress(text, word) && looksLatin(letters))
        return USCRIPT_LATIN;
    if (word.hasOtherScripts && !isUnitOrSymbol(letters) && mixesScripts(letters))
        return mainScriptOf(letters);
    return std::nullopt;
}

/// Goes back to the start of the word that `at` is in, or to the backslash of an escape that runs into it.
qsizetype backToAWordBreak(QStringView text, qsizetype at)
{
    while (at > 0 && (text[at - 1].isSurrogate() || isInWord(text[at - 1].unicode())))
        --at;
    return at > 0 && text[at - 1] == u'\\' ? at - 1 : at;
}

/// Stops after the word that brings the number of places to `enough`.
QList<qsizetype> findStrayLetters(QStringView text, qsizetype from, qsizetype to, qsizetype enough)
{
    // Most long values are all ASCII, which is quickly seen.
    if (std::all_of(text.utf16(), text.utf16() + text.size(), [](char16_t unit) { return unit < 0x80; }))
        return {};
    QList<qsizetype> places;
    for (qsizetype at = backToAWordBreak(text, from); at < to && places.size() < enough;) {
        const ScriptedWord word = wordFrom(text, at);
        if (word.end == at) {
            at += std::max<qsizetype>(letterEscapeLength(text, at), 1);
            continue;
        }
        if (const std::optional<UScriptCode> feigned = feignedScript(text, word)) {
            forEachScripted(text.sliced(at, word.end - at), [&](qsizetype offset, UScriptCode script) {
                if (script != *feigned)
                    places.append(at + offset);
            });
        }
        at = word.end;
    }
    return places;
}

} // namespace

QList<qsizetype> strayLetters(QStringView text, qsizetype from, qsizetype to)
{
    return findStrayLetters(text, from, to, text.size());
}

bool hasStrayLetters(QStringView text)
{
    return !findStrayLetters(text, 0, text.size(), 1).isEmpty();
}

} // namespace drawbridge
