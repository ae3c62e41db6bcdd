#pragma once

#include "lib/server/identity/keysource.h"

#include <QCache>

namespace drawbridge::identity {

struct Verified {
    Customer customer;
    /// Unix milliseconds.
    qint64 expiresAt = 0;
};

/// Checks the tokens of one `identity` of the workspace.
class Provider
{
public:
    /// Tokens whose signatures are remembered, so that each message of a conversation does not pay for a check.
    static constexpr int maxRemembered = 4096;

    Provider(const workspace::IdentitySpec& spec, Clock& clock);

    const workspace::IdentitySpec& spec() const { return m_spec; }

    /// True if the token needs a key that is being fetched. `resume` is then called soon, from the event loop, unless
    /// `context` is destroyed first. Call this once for a token, before verify().
    bool awaitKeys(const QString& token, QObject* context, std::function<void()> resume);
    /// With the keys at hand. `time` is when the token was presented.
    Result<Verified> verify(const QString& token, qint64 time);

private:
    Result<Verified> verifyAnew(const QString& token, qint64 time) const;
    Result<void> checkClaims(const Jwt& token, qint64 time) const;
    void logRefusal(const QString& reason);

    workspace::IdentitySpec m_spec;
    Clock& m_clock;
    /// By the SHA-256 of the token.
    QCache<QByteArray, Verified> m_verified{maxRemembered};
    /// When each reason for refusing a token was last logged. No reason holds any part of a token, so there are few.
    QHash<QString, Millis> m_loggedAt;
    KeySource m_source;
};

} // namespace drawbridge::identity
