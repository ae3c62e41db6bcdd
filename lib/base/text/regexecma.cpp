#include "lib/base/text/regexecma.h"

#include <QHash>
#include <QRegularExpression>

namespace drawbridge {
namespace {

constexpr auto ecmaSpaces = R"(\t-\r\x20\xA0\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF})";
constexpr auto ecmaNonSpaces = R"(\x00-\x08\x0E-\x1F\x21-\x9F\xA1-\x{167F}\x{1681}-\x{1FFF}\x{200B}-\x{2027})"
                               R"(\x{202A}-\x{202E}\x{2030}-\x{205E}\x{2060}-\x{2FFF}\x{3001}-\x{FEFE})"
                               R"(\x{FF00}-\x{10FFFF})";
constexpr auto ecmaDot = R"([^\n\r\x{2028}\x{2029}])";
/// PCRE2's own empty class fails even under a quantifier that allows none of it.
constexpr auto ecmaEmptyClassStart = R"([^\x00-\x{10FFFF})";

/// PCRE2 knows a general category only by its short name.
QString pcrePropertyName(QString name)
{
    static const QRegularExpression categoryPrefix("^(General_Category|gc)=");
    static const QHash<QString, QString> shortNames{{"Letter", "L"},
                                                    {"Cased_Letter", "L&"},
                                                    {"Uppercase_Letter", "Lu"},
                                                    {"Lowercase_Letter", "Ll"},
                                                    {"Titlecase_Letter", "Lt"},
                                                    {"Modifier_Letter", "Lm"},
                                                    {"Other_Letter", "Lo"},
                                                    {"Mark", "M"},
                                                    {"Combining_Mark", "M"},
                                                    {"Nonspacing_Mark", "Mn"},
                                                    {"Spacing_Mark", "Mc"},
                                                    {"Enclosing_Mark", "Me"},
                                                    {"Number", "N"},
                                                    {"Decimal_Number", "Nd"},
                                                    {"digit", "Nd"},
                                                    {"Letter_Number", "Nl"},
                                                    {"Other_Number", "No"},
                                                    {"Punctuation", "P"},
                                                    {"punct", "P"},
                                                    {"Connector_Punctuation", "Pc"},
                                                    {"Dash_Punctuation", "Pd"},
                                                    {"Open_Punctuation", "Ps"},
                                                    {"Close_Punctuation", "Pe"},
                                                    {"Initial_Punctuation", "Pi"},
                                                    {"Final_Punctuation", "Pf"},
                                                    {"Other_Punctuation", "Po"},
                                                    {"Symbol", "S"},
                                                    {"Math_Symbol", "Sm"},
                                                    {"Currency_Symbol", "Sc"},
                                                    {"Modifier_Symbol", "Sk"},
                                                    {"Other_Symbol", "So"},
                                                    {"Separator", "Z"},
                                                    {"Space_Separator", "Zs"},
                                                    {"Line_Separator", "Zl"},
                                                    {"Paragraph_Separator", "Zp"},
                                                    {"Other", "C"},
                                                    {"Control", "Cc"},
                                                    {"cntrl", "Cc"},
                                                    {"Format", "Cf"},
                                                    {"Surrogate", "Cs"},
                                                    {"Private_Use", "Co"},
                                                    {"Unassigned", "Cn"}};
    name.remove(categoryPrefix);
    return shortNames.value(name, name);
}

QString pcreCodePoint(char32_t codePoint)
{
    return "\\x{" + QString::number(codePoint, 16) + '}';
}

/// `escape` begins with its backslash.
QString pcreEscape(const QString& escape, bool inClass)
{
    if (escape == u"\\s" || escape == u"\\S") {
        const QString ranges = escape == u"\\s" ? ecmaSpaces : ecmaNonSpaces;
        return inClass ? ranges : '[' + ranges + ']';
    }
    if (escape == u"\\v")
        return pcreCodePoint(u'\v');
    if (escape.startsWith(u"\\p{", Qt::CaseInsensitive))
        return escape.first(3) + pcrePropertyName(escape.sliced(3).chopped(1)) + '}';
    if (escape.startsWith(u"\\u{"))
        return "\\x" + escape.sliced(2);
    if (!escape.startsWith(u"\\u"))
        return escape;
    // One UTF-16 code unit, or the two of a surrogate pair.
    const QStringList units = escape.split("\\u", Qt::SkipEmptyParts);
    if (units.size() == 1)
        return pcreCodePoint(units[0].toUShort(nullptr, 16));
    if (units.size() == 2)
        return pcreCodePoint(QChar::surrogateToUcs4(units[0].toUShort(nullptr, 16), units[1].toUShort(nullptr, 16)));
    return escape;
}

bool isSetEscape(const QString& token)
{
    return token.size() > 1 && token[0] == u'\\' && QStringView(u"dDsSwWpP").contains(token[1]);
}

/// Each token is an escape, a POSIX class or one character.
QStringList ecmaTokens(const QString& pattern)
{
    static const QRegularExpression token(R"(\\u[dD][89abAB][[:xdigit:]]{2}\\u[dD][c-fC-F][[:xdigit:]]{2})"
                                          R"(|\\u[[:xdigit:]]{4}|\\[upP]\{[\w=&^]++\}|\\Q.*?(?:\\E|\z)|\\c?.)"
                                          R"(|\[:\^?[a-z]++:\]|.)",
                                          QRegularExpression::DotMatchesEverythingOption);
    QStringList tokens;
    for (const QRegularExpressionMatch& match : token.globalMatch(pattern))
        tokens.append(match.captured());
    return tokens;
}

} // namespace

QString ecmaAsPcre(const QString& pattern)
{
    static const QRegularExpression dotAllFlag(R"((?<!\\)\(\?[imx]*s[imx]*[-:)])");
    const bool dotMatchesAll = pattern.contains(dotAllFlag);
    const QStringList tokens = ecmaTokens(pattern);
    QString out;
    bool inClass = false;
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        const QString& token = tokens[index];
        // Beside a set, as in [\w-.], a hyphen makes no range, and PCRE2 would refuse it.
        const bool isPlainHyphen =
            inClass && token == u"-" && (isSetEscape(tokens.value(index - 1)) || isSetEscape(tokens.value(index + 1)));
        if (token.startsWith(u'\\'))
            out += pcreEscape(token, inClass);
        else if (token == u"[" && !inClass && tokens.value(index + 1) == u"]")
            out += ecmaEmptyClassStart;
        else if (isPlainHyphen)
            out += "\\-";
        else if (token == u"." && !inClass && !dotMatchesAll)
            out += ecmaDot;
        else
            out += token;
        if (token == u"[" || token == u"]")
            inClass = token == u"[";
    }
    return out;
}

} // namespace drawbridge
