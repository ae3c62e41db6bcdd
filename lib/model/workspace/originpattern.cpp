#include "lib/model/workspace/originpattern.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QUrl>

namespace drawbridge::workspace {

std::optional<OriginPattern> OriginPattern::parse(const QString& text)
{
    // The groups are the scheme, a leading "*.", the host or an IPv6 address in brackets, and the port.
    static const QRegularExpression shape("^([a-z][a-z0-9+.-]*)://(\\*\\.)?([^\\s/:*@?#\\\\\\[]+|\\[[0-9a-f:.]+\\])"
                                          "(?::(\\*|[0-9]{1,5}))?/?\\z");
    OriginPattern pattern;
    pattern.m_source = text;
    // A browser sends "null" for a file or a sandboxed frame. With no scheme and no host, it matches only itself.
    if (text == u"null")
        return pattern;
    const QRegularExpressionMatch parts = shape.match(text.toLower());
    if (!parts.hasMatch())
        return std::nullopt;
    pattern.m_scheme = parts.captured(1);
    pattern.m_anySubdomain = parts.hasCaptured(2);
    // A browser sends an international host in its ASCII form.
    const QByteArray ascii = QUrl::toAce(parts.captured(3));
    pattern.m_host = ascii.isEmpty() ? parts.captured(3) : QString::fromLatin1(ascii);
    if (!parts.hasCaptured(4))
        pattern.m_port = pattern.m_scheme == u"https" ? 443 : 80;
    else if (parts.captured(4) != u"*")
        pattern.m_port = parts.captured(4).toInt();
    return pattern;
}

QList<OriginPattern> OriginPattern::loopback()
{
    return {*parse("http://localhost:*"), *parse("http://127.0.0.1:*")};
}

bool OriginPattern::matches(const QString& origin) const
{
    // An origin is read as a pattern is, but may have no wildcard of its own.
    if (origin.contains('*'))
        return false;
    const std::optional<OriginPattern> given = parse(origin);
    if (!given)
        return false;
    const bool portFits = !m_port || m_port == given->m_port;
    const bool hostFits = m_anySubdomain ? given->m_host.endsWith('.' + m_host) : given->m_host == m_host;
    return given->m_scheme == m_scheme && portFits && hostFits;
}

Mismatch fromJson(const Json& json, OriginPattern& out, Keys)
{
    const std::optional<OriginPattern> pattern = OriginPattern::parse(json.string());
    if (!pattern)
        return DecodeError{{},
                           QCoreApplication::translate(
                               "Workspace", "must be an origin with no path, such as https://shop.example, "
                                            "https://*.shop.example, http://localhost:* or \"null\" in quotes")};
    out = *pattern;
    return {};
}

Json toJson(const OriginPattern& pattern)
{
    return pattern.source();
}

bool admits(const QList<OriginPattern>& allowed, const std::optional<QString>& origin)
{
    return !origin || std::ranges::any_of(allowed, [&](const OriginPattern& each) { return each.matches(*origin); });
}

} // namespace drawbridge::workspace
