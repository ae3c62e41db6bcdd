#include "lib/trace/masking/credentials.h"

#include "lib/protocol/widget/bridge.h"
#include "lib/trace/entries/entry.h"

#include <QRegularExpression>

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

} // namespace drawbridge::trace
