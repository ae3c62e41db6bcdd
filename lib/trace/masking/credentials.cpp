#include "lib/trace/masking/credentials.h"

#include "lib/base/json/jsoncursor.h"
#include "lib/protocol/widget/bridge.h"
#include "lib/trace/entries/entry.h"

#include <QRegularExpression>
#include <array>
#include <utility>

namespace drawbridge::trace {

namespace {

/// Finds the quoted members whose keys match `keys`, a pattern with no group that captures.
QRegularExpression quotedMembers(const QString& keys)
{
    // The second form is a frame that was turned into a JSON string twice.
    return QRegularExpression(QString(R"re((["'])(%1)\1\s*:\s*((["'])(?:\\.|(?!\4).)*+\4?)|)re"
                                      R"re(\\"(%1)\\":\s*\\"((?:\\\\\\?.|[^"\\])++))re")
                                  .arg(keys),
                              QRegularExpression::CaseInsensitiveOption);
}

} // namespace

QList<Secret> secretsInBroken(QByteArrayView text, const QStringList& valueKeys)
{
    static const QString tokenKeys = "(?:user_?|access_?)?token|password";
    static const QRegularExpression tokens = quotedMembers(tokenKeys);
    static const QRegularExpression bridgeType(
        QString(R"(["'](%1|%2|%3))").arg(widget::PageDo::type, widget::PageDone::type, widget::PageElements::type));
    const QString latin = QString::fromLatin1(text);
    QRegularExpression pattern = tokens;
    if (latin.contains(bridgeType)) {
        QString keys = tokenKeys + "|value";
        for (const QString& key : valueKeys)
            keys += u'|' + QRegularExpression::escape(QString::fromLatin1(key.toUtf8()));
        pattern = quotedMembers(keys);
    }
    QList<Secret> secrets;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(latin)) {
        // Groups 2 and 3 are the key and the value of the first form, and 5 and 6 those of the second.
        const bool twice = match.hasCaptured(6);
        const int value = twice ? 6 : 3;
        Secret secret{match.captured(value - 1), text.sliced(match.capturedStart(value), match.capturedLength(value))};
        if (twice)
            secret.mask = maskedText;
        secrets.append(secret);
    }
    credentials::findSecretsInLinks(text, secrets);
    credentials::putInOrder(secrets);
    return secrets;
}

QString maskedSubprotocols(const QString& offered)
{
    // A browser can set no header, so some pages offer their token as a subprotocol.
    static const QRegularExpression token(R"(((?i:bearer|token|api[-_]?key)(?:\s*,\s*|\.))[^,\s]+|eyJ[\w.-]+)");
    return QString(offered).replace(token, QStringLiteral("\\1") + QLatin1String(maskedText));
}

QString maskedHeader(const QString& name, const QString& value)
{
    if (name.compare(u"sec-websocket-protocol", Qt::CaseInsensitive) == 0)
        return maskedSubprotocols(value);
    return credentials::isSecretHeader(name, value) ? QString::fromLatin1(maskedText) : maskedUrl(value);
}

void MemberScanner::scan(QByteArrayView piece, QList<Secret>& secrets)
{
    const bool quoted = m_spelling == Spelling::Quoted;
    const char* secretEnd = nullptr;
    for (const char* at = piece.begin(); at != piece.end();) {
        const char* start = at;
        std::array<char, 4> character{*at};
        char* out = character.data();
        const bool isEscape = quoted && *at == '\\';
        at = isEscape ? resolveEscape(at, piece.end(), out) : at + 1;
        const bool continues = m_phase == Phase::InSecret;
        if (!take(character.front()))
            continue;
        const bool extendsLastSecret = secretEnd == start;
        secretEnd = at;
        if (extendsLastSecret) {
            secrets.last().text = {secrets.last().text.begin(), at};
            continue;
        }
        secrets.append({QString::fromUtf8(m_name), {start, at}});
        // A secret that began in an earlier piece has had its mask there.
        if (quoted)
            secrets.last().mask = continues ? "" : R"(\"***\")";
    }
}

bool MemberScanner::take(char character)
{
    constexpr qsizetype longestName = 40;
    const auto isOneOf = [character](std::string_view signs) { return signs.find(character) != signs.npos; };
    if (m_inString) {
        m_inString = m_escaped || character != '"';
        m_escaped = !m_escaped && character == '\\';
        if (m_inString && m_phase == Phase::Outside) {
            if (m_name.size() == 2 * longestName)
                m_name.remove(0, longestName);
            m_name += character;
        }
        return m_phase == Phase::InSecret;
    }

    m_inString = character == '"';
    if (m_phase == Phase::AfterColon && !isOneOf(" \t\r\n"))
        m_phase = isOneOf("\"{[-0123456789") ? Phase::InSecret : Phase::Outside;
    if (m_phase == Phase::InSecret) {
        if (m_depth > 0 || !isOneOf(",}] \t\r\n")) {
            if (isOneOf("{["))
                ++m_depth;
            else if (isOneOf("}]"))
                --m_depth;
            return true;
        }
        m_phase = Phase::Outside;
    }
    if (m_phase == Phase::Outside && character == ':' && namesSecretMember(QString::fromLatin1(m_name)))
        m_phase = Phase::AfterColon;
    else if (m_phase == Phase::Outside && !isOneOf(" \t\r\n"))
        m_name.resize(0);
    return false;
}

} // namespace drawbridge::trace
