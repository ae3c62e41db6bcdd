#include "lib/protocol/memberscanner.h"

#include "lib/base/json/jsoncursor.h"

#include <array>

namespace drawbridge::credentials {
namespace {

constexpr qsizetype longestScannedName = 40;
constexpr std::string_view blanks = " \t\r\n";

bool isOneOfSigns(char character, std::string_view signs)
{
    return signs.find(character) != signs.npos;
}

} // namespace

void MemberScanner::scan(QByteArrayView piece, QList<Secret>& secrets)
{
    const bool quoted = m_spelling == Spelling::Quoted;
    const char* secretEnd = nullptr;
    const char* stringStart = nullptr;
    const char* earlyValue = nullptr;
    qsizetype secretsBeforeEarlyValue = 0;
    m_hasEarlyValue = false;
    for (const char* at = piece.begin(); at != piece.end();) {
        const char* start = at;
        std::array<char, 4> character{*at};
        char* out = character.data();
        const bool isEscape = quoted && *at == '\\';
        at = isEscape ? resolveEscape(at, piece.end(), out) : at + 1;
        const Phase before = m_phase;
        const bool wasInString = m_inString;
        if (take(character.front())) {
            const bool extendsLastSecret = secretEnd == start;
            if (extendsLastSecret)
                secrets.last().text = {secrets.last().text.begin(), at};
            else
                secrets.append({QString::fromUtf8(m_name), {start, at}, maskOfSecret(before)});
            secretEnd = at;
            continue;
        }
        if (m_inString && !wasInString)
            stringStart = at;
        const bool endsString = wasInString && (!m_inString || at == piece.end());
        if (!quoted && endsString && m_stringHoldsJson && stringStart)
            MemberScanner().scan({stringStart, m_inString ? at : start}, secrets);

        if (!m_hasEarlyValue) {
            earlyValue = nullptr;
        } else if (!earlyValue) {
            earlyValue = at;
            secretsBeforeEarlyValue = secrets.size();
        } else if (m_labelIsSecret) {
            m_hasEarlyValue = false;
            secrets.resize(secretsBeforeEarlyValue);
            scanFromSecretValue({earlyValue, at}, secrets);
        }
    }
}

void MemberScanner::scanFromSecretValue(QByteArrayView members, QList<Secret>& secrets) const
{
    MemberScanner scanner(m_spelling);
    scanner.m_labelIsSecret = true;
    scanner.m_name = "value";
    scanner.beginValue();
    scanner.scan(members, secrets);
}

QByteArrayView MemberScanner::maskOfSecret(Phase before) const
{
    if (m_spelling == Spelling::Plain)
        return Secret().mask;
    // A secret that began in an earlier piece has had its mask there.
    if (before == Phase::InSecret || before == Phase::InInnerSecret)
        return "";
    return m_phase == Phase::InInnerSecret ? QByteArrayView(maskedText) : R"(\"***\")";
}

bool MemberScanner::take(char character)
{
    // In JSON no letter follows a string, so a stray quote in the words before has put the count off by one.
    const bool quoteHasOpened = std::exchange(m_stringHasJustEnded, false) && QChar::isLetter(uchar(character));
    if (quoteHasOpened && m_phase == Phase::Outside)
        beginString();
    return m_inString ? takeInString(character) : takeBetweenStrings(character);
}

void MemberScanner::beginString()
{
    m_inString = true;
    m_stringHoldsJson = false;
    m_name.resize(0);
}

bool MemberScanner::takeInString(char character)
{
    m_inString = m_escaped || character != '"';
    m_escaped = !m_escaped && character == '\\';
    m_stringHasJustEnded = !m_inString;
    if (m_phase == Phase::InInnerSecret && !m_inString)
        m_phase = Phase::Outside;
    if (m_phase != Phase::Outside)
        return true;

    if (!m_inString) {
        if (std::exchange(m_valueIsLabel, false))
            m_labelIsSecret |= namesSecretMember(QString::fromLatin1(m_name));
        return false;
    }
    m_stringHoldsJson |= m_name.isEmpty() && isOneOfSigns(character, "{[");
    if (character == ':' && m_spelling == Spelling::Quoted && innerJsonNamesSecret()) {
        m_phase = Phase::InInnerSecret;
        return true;
    }
    if (m_name.size() == 2 * longestScannedName)
        m_name.remove(0, longestScannedName);
    m_name += character;
    return false;
}

/// Whether the string so far ends with a credential's name in escaped quotes.
bool MemberScanner::innerJsonNamesSecret() const
{
    if (!m_stringHoldsJson)
        return false;
    const QString sofar = QString::fromLatin1(m_name).remove(u'\\').trimmed();
    return sofar.endsWith(u'"') && namesSecretMember(sofar.section(u'"', -2, -2));
}

bool MemberScanner::takeBetweenStrings(char character)
{
    const bool isBlank = isOneOfSigns(character, blanks);
    if (m_phase == Phase::AfterColon && !isBlank)
        m_phase = isOneOfSigns(character, "\"{[-0123456789") ? Phase::InSecret : Phase::Outside;
    if (m_phase == Phase::InSecret) {
        const bool endsValue = m_depth == 0 && (isBlank || isOneOfSigns(character, ",}]"));
        if (!endsValue) {
            m_inString = character == '"';
            if (isOneOfSigns(character, "{["))
                ++m_depth;
            else if (isOneOfSigns(character, "}]"))
                --m_depth;
            return true;
        }
        m_phase = Phase::Outside;
    }
    if (isBlank)
        return false;

    if (character == ':') {
        beginValue();
    } else if (character == '"') {
        beginString();
    } else {
        m_name.resize(0);
        m_valueIsLabel = false;
        if (isOneOfSigns(character, "{}")) {
            m_labelIsSecret = false;
            m_hasEarlyValue = false;
        }
    }
    return false;
}

void MemberScanner::beginValue()
{
    m_valueIsLabel = m_name == "name" || m_name == "target";
    const bool isLabelledSecret = m_labelIsSecret && m_name == "value";
    m_hasEarlyValue |= !m_labelIsSecret && m_name == "value";
    if (isLabelledSecret || (!m_name.isEmpty() && namesSecretMember(QString::fromLatin1(m_name))))
        m_phase = Phase::AfterColon;
    else
        m_name.resize(0);
}

} // namespace drawbridge::credentials
