#include "lib/model/desk/hiddentext.h"

#include "lib/base/core/reader.h"
#include "lib/base/text/characters.h"
#include "lib/base/text/mixedscripts.h"

#include <QRegularExpression>

namespace drawbridge::operators {
namespace {

class HiddenText
{
    DECLARE_READER_TR(HiddenText)
};

constexpr qsizetype glimpseLength = 200;

bool changesDirection(char32_t character)
{
    return character == 0x061C || character == 0x200E || character == 0x200F ||
           (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
}

QString commonName(char32_t character)
{
    switch (character) {
    case U'\t':
        return HiddenText::tr("tab");
    case U'\r':
        return HiddenText::tr("carriage return");
    case U' ':
        return HiddenText::tr("space at the start or end");
    case 0x00A0:
        return HiddenText::tr("no-break space");
    case 0x00AD:
        return HiddenText::tr("soft hyphen");
    case 0x200B:
        return HiddenText::tr("zero-width space");
    case 0x200C:
        return HiddenText::tr("zero-width non-joiner");
    case 0x200D:
        return HiddenText::tr("zero-width joiner");
    default:
        return codePointName(character);
    }
}

QString bracketed(char32_t character)
{
    return u'[' + codePointName(character) + u']';
}

/// Matches what bracketed() writes. Group 1 is all after the first bracket, and group 2 the digits.
const QRegularExpression& escapePattern()
{
    static const QRegularExpression pattern(QStringLiteral("\\[(U\\+((?:10|[0-9A-F])?[0-9A-F]{4})\\])"));
    return pattern;
}

/// Calls `visit(at, length, character)` for each character from `from` and before `to` that is invisible, or is at one
/// of the places in `strays`.
void forEachInvisibleOr(const QList<qsizetype>& strays, QStringView text, qsizetype from, qsizetype to,
                        const auto& visit)
{
    const char16_t* units = text.utf16();
    // Spaces before `first` and from `last` on are at the ends of the text, where they cannot be seen.
    qsizetype first = 0;
    qsizetype last = text.size();
    while (first < last && units[first] == u' ')
        ++first;
    while (last > first && units[last - 1] == u' ')
        --last;

    auto nextStray = std::ranges::lower_bound(strays, from);
    for (qsizetype at = from; at < to; ++at) {
        const char16_t unit = units[at];
        const bool isStray = nextStray != strays.end() && *nextStray == at;
        const bool isPlainAscii = (unit >= u' ' && unit <= u'~') || unit == u'\n';
        if (isStray)
            ++nextStray;
        else if (isPlainAscii && at >= first && at < last)
            continue;
        const char32_t character = characterAt(text, at);
        const int length = character > 0xFFFF ? 2 : 1;
        if (isStray || character == U' ' || isHiddenCharacter(character))
            visit(at, length, character);
        at += length - 1;
    }
}

void forEachHidden(QStringView text, qsizetype from, qsizetype to, const auto& visit)
{
    forEachInvisibleOr(strayLetters(text, from, to), text, from, to, visit);
}

} // namespace

QList<TextRun> splitHidden(QStringView text)
{
    QList<TextRun> runs;
    // Where the ordinary text since the last hidden character starts.
    qsizetype ordinary = 0;
    const auto endOrdinary = [&](qsizetype end) {
        if (end > ordinary)
            runs.append({text.sliced(ordinary, end - ordinary).toString()});
    };
    forEachHidden(text, 0, text.size(), [&](qsizetype at, int length, char32_t character) {
        endOrdinary(at);
        ordinary = at + length;
        if (!runs.isEmpty() && runs.last().hidden == character)
            ++runs.last().count;
        else
            runs.append({text.sliced(at, length).toString(), character});
    });
    endOrdinary(text.size());
    return runs;
}

QString boxWords(const TextRun& run)
{
    const char32_t hidden = run.hidden.value_or(0);
    const QString times = run.count > 1 ? QStringLiteral("×%1").arg(run.count) : QString();
    // A letter stays beside its code, so that the word can still be read.
    const QString letter = isStrayLetter(hidden) && !run.text.isRightToLeft() ? run.text + QChar::Nbsp : QString();
    return letter + codePointName(hidden) + times;
}

QList<TextRun> runsToDraw(QStringView text)
{
    constexpr qsizetype mostBoxedRuns = 4000;
    QList<TextRun> runs = splitHidden(text);
    if (runs.size() > mostBoxedRuns)
        return {{escapeHidden(text)}};
    return runs;
}

Json toJson(const Revealed& revealed)
{
    Json::Array pieces;
    for (const TextRun& run : runsToDraw(revealed.text))
        pieces.append(run.hidden ? Json(Json::Object{{"box", boxWords(run)}}) : Json(run.text));
    return pieces;
}

bool isStrayLetter(char32_t hidden)
{
    return hidden != U' ' && !isHiddenCharacter(hidden);
}

QString codePointName(char32_t character)
{
    return QStringLiteral("U+") + QString::number(uint(character), 16).toUpper().rightJustified(4, u'0');
}

QString hiddenWarning(QStringView text)
{
    int count = 0;
    char32_t any = 0;
    bool altersDirection = false;
    forEachInvisibleOr({}, text, 0, text.size(), [&](qsizetype, int, char32_t character) {
        ++count;
        any = character;
        altersDirection = altersDirection || changesDirection(character);
    });
    const bool isOneTrailingSpace = count == 1 && text.size() > 1 && text.endsWith(u' ');
    QStringList sentences;
    if (altersDirection)
        sentences.append(
            HiddenText::tr("Contains a character that changes the direction of text. Elsewhere it may read "
                           "differently."));
    else if (count == 1 && !isOneTrailingSpace)
        sentences.append(HiddenText::tr("Contains an invisible character (%1).").arg(commonName(any)));
    else if (count > 1)
        sentences.append(HiddenText::tr("Contains %n invisible characters.", nullptr, count));
    if (hasStrayLetters(text))
        sentences.append(HiddenText::tr("Mixes letters of different alphabets, so it may not be what it looks like."));
    return sentences.join(u' ');
}

QString firstHiddenWarning(const Json& value)
{
    for (const Json& item : value.items()) {
        if (QString warning = firstHiddenWarning(item); !warning.isEmpty())
            return warning;
    }
    for (const Json::Member& member : value.members()) {
        if (QString warning = firstHiddenWarning(member.value); !warning.isEmpty())
            return warning;
        if (QString warning = hiddenWarning(member.key); !warning.isEmpty())
            return warning;
    }
    return hiddenWarning(value.string());
}

QString escapeHidden(QStringView text)
{
    return escapeHidden(text, 0, text.size());
}

QString escapeHidden(QStringView text, qsizetype from, qsizetype to)
{
    QString escaped;
    const auto addOrdinary = [&](qsizetype end) {
        const QStringView run = text.sliced(from, end - from);
        // Text that only looks like an escape gets its bracket escaped.
        if (run.contains(u'['))
            escaped += run.toString().replace(escapePattern(), bracketed(U'[') + QStringLiteral("\\1"));
        else
            escaped += run;
    };
    forEachHidden(text, from, to, [&](qsizetype at, int length, char32_t character) {
        addOrdinary(at);
        escaped += bracketed(character);
        from = at + length;
    });
    addOrdinary(to);
    return escaped;
}

QString unescapeHidden(const QString& text)
{
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escapePattern().globalMatch(text)) {
        plain += QStringView(text).sliced(done, match.capturedStart() - done);
        plain += QStringView(QChar::fromUcs4(match.capturedView(2).toUInt(nullptr, 16)));
        done = match.capturedEnd();
    }
    plain += QStringView(text).sliced(done);
    return plain;
}

QString glimpse(QStringView text)
{
    const bool isCut = text.size() > glimpseLength;
    const QStringView start = isCut ? text.first(characterStart(text, glimpseLength)).trimmed() : text;
    const QString line = escapeHidden(start).replace(u'\n', u'↵');
    return isCut ? line + u'…' : line;
}

QString revealedJson(const Json& value)
{
    const QString json = QString::fromUtf8(value.pretty());
    QString revealed;
    qsizetype done = 0;
    forEachHidden(json, 0, json.size(), [&](qsizetype at, int length, char32_t) {
        revealed += QStringView(json).sliced(done, at - done);
        for (done = at; done < at + length; ++done)
            revealed += QStringLiteral("\\u") + codePointName(json[done].unicode()).sliced(2);
    });
    revealed += QStringView(json).sliced(done);
    return revealed;
}

} // namespace drawbridge::operators
