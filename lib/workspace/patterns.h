#pragma once

#include "base/codec.h"

#include <QRegularExpression>

namespace drawbridge::workspace {

/// A regular expression from a file, with a bound on the work that one search may take.
class Pattern
{
public:
    static Result<Pattern> compile(const QString& source, Qt::CaseSensitivity sensitivity);

    /// Nothing when the search was too costly to finish. An empty pattern is found everywhere.
    std::optional<bool> isFoundIn(const QString& text) const;
    const QString& source() const { return m_source; }

private:
    QString m_source;
    QRegularExpression m_expression;
};
/// In any letter case.
Mismatch fromJson(const Json& json, Pattern& out, Keys keys);
Json toJson(const Pattern& pattern);

/// Scheme, host and port, matched whole. `*` may stand for the port or its absence, or for leading host labels.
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
    bool m_anyLabels = false;
    /// Nothing for any port.
    std::optional<int> m_port;
};
Mismatch fromJson(const Json& json, OriginPattern& out, Keys keys);
Json toJson(const OriginPattern& pattern);

/// A request with no Origin is not from a browser, and passes.
bool admits(const QList<OriginPattern>& allowed, const std::optional<QString>& origin);

} // namespace drawbridge::workspace
