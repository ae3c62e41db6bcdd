#include "desk/hiddentext.h"

#include "base/characters.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace drawbridge::desk {
namespace {

class HiddenText
{
    Q_DECLARE_TR_FUNCTIONS(HiddenText)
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

const QRegularExpression& escapePattern()
{
    static const QRegularExpression pattern(QStringLiteral("\\[(U\\+((?:10|[0-9A-F])?[0-9A-F]{4})\\])"));
    return pattern;
}

} // namespace

QList<TextRun> splitHidden(QStringView text)
{
    qsizetype first = 0;
    qsizetype last = text.size();
    while (first < last && text[first] == u' ')
        ++first;
    while (last > first && text[last - 1] == u' ')
        --last;

    QList<TextRun> runs;
    qsizetype ordinary = 0;
    const auto endOrdinary = [&](qsizetype end) {
        if (end > ordinary)
            runs.append({text.sliced(ordinary, end - ordinary).toString()});
    };
    for (qsizetype at = 0; at < text.size();) {
        const char32_t character = characterAt(text, at);
        const qsizetype next = at + QChar::fromUcs4(character).size();
        if (at < first || at >= last || (character != U'\n' && isHiddenCharacter(character))) {
            endOrdinary(at);
            ordinary = next;
            if (!runs.isEmpty() && runs.last().hidden == character)
                ++runs.last().count;
            else
                runs.append({text.sliced(at, next - at).toString(), character});
        }
        at = next;
    }
    endOrdinary(text.size());
    return runs;
}

QString codePointName(char32_t character)
{
    return QStringLiteral("U+") + QString::number(uint(character), 16).toUpper().rightJustified(4, u'0');
}

QString hiddenWarning(QStringView text)
{
    int count = 0;
    char32_t any = 0;
    for (const TextRun& run : splitHidden(text)) {
        if (!run.hidden)
            continue;
        if (changesDirection(*run.hidden))
            return HiddenText::tr("Contains a character that changes the direction of text. Elsewhere it may read "
                                  "differently.");
        count += run.count;
        any = *run.hidden;
    }
    if (count == 1)
        return HiddenText::tr("Contains an invisible character (%1).").arg(commonName(any));
    return count ? HiddenText::tr("Contains %n invisible characters.", nullptr, count) : QString();
}

QString escapeHidden(QStringView text)
{
    QString escaped;
    for (TextRun& run : splitHidden(text)) {
        // Text that only looks like an escape gets its bracket escaped.
        if (run.text.contains(u'['))
            run.text.replace(escapePattern(), bracketed(U'[') + QStringLiteral("\\1"));
        escaped += run.hidden ? bracketed(*run.hidden).repeated(run.count) : run.text;
    }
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
    return plain += QStringView(text).sliced(done);
}

QString glimpse(QStringView text)
{
    const bool more = text.size() > glimpseLength;
    const QString line = escapeHidden(more ? text.first(glimpseLength).trimmed() : text).replace(u'\n', u'↵');
    return more ? line + u'…' : line;
}

QString revealedJson(const Json& value)
{
    QString revealed;
    for (const TextRun& run : splitHidden(QString::fromUtf8(value.pretty()))) {
        QString piece = run.hidden ? QString() : run.text;
        for (const QChar unit : run.hidden ? QStringView(run.text) : QStringView())
            piece += QStringLiteral("\\u") + codePointName(unit.unicode()).sliced(2);
        revealed += piece.repeated(run.count);
    }
    return revealed;
}

} // namespace drawbridge::desk
