#pragma once

#include "lib/base/json/codec.h"

namespace drawbridge::workspace {

/// The origins that a site allows. Scheme, host and port are each matched whole. `*` may stand for the port or its
/// absence, or for leading host labels.
class OriginPattern
{
public:
    static std::optional<OriginPattern> parse(const QString& text);
    static QList<OriginPattern> loopback();

    bool matches(const QString& origin) const;
    const QString& source() const { return m_source; }

private:
    QString m_source;
    QString m_scheme;
    QString m_host;
    bool m_anySubdomain = false;
    /// Nothing for any port.
    std::optional<int> m_port;
};
Mismatch fromJson(const Json& json, OriginPattern& out, Keys keys);
Json toJson(const OriginPattern& pattern);

/// A request with no Origin is not from a browser, and passes.
bool admits(const QList<OriginPattern>& allowed, const std::optional<QString>& origin);

} // namespace drawbridge::workspace
