#pragma once

#include "lib/protocol/credentials.h"

namespace drawbridge::credentials {

/// Finds the members that are named like credentials, at any depth, in JSON that may come in pieces, be cut short or
/// stand among other words. A `value` counts too when its object's `name` or `target` names a credential, unless that
/// comes only in a later piece.
class MemberScanner
{
public:
    /// With Quoted, each piece is what stands between the quotes of a JSON string. Plain text comes in one piece.
    enum class Spelling { Plain, Quoted };

    explicit MemberScanner(Spelling spelling = Spelling::Quoted) : m_spelling(spelling) {}

    /// The masked pieces, put together, are valid JSON if the pieces were.
    void scan(QByteArrayView piece, QList<Secret>& secrets);

private:
    /// InInnerSecret is for JSON that is quoted twice. From its first credential on, the rest of it is masked.
    enum class Phase { Outside, AfterColon, InSecret, InInnerSecret };

    /// These three are true for a character of a secret.
    bool take(char character);
    bool takeInString(char character);
    bool takeBetweenStrings(char character);
    void beginString();
    void beginValue();
    bool innerJsonNamesSecret() const;
    QByteArrayView maskOfSecret(Phase before) const;
    /// `members` begins with a `value` that has turned out to be a secret.
    void scanFromSecretValue(QByteArrayView members, QList<Secret>& secrets) const;

    Spelling m_spelling;
    Phase m_phase = Phase::Outside;
    bool m_inString = false;
    bool m_escaped = false;
    bool m_stringHasJustEnded = false;
    /// The latest string begins as an object or a list does.
    bool m_stringHoldsJson = false;
    /// The latest key is `name` or `target`.
    bool m_valueIsLabel = false;
    /// The object's label, if it has had one, names a credential.
    bool m_labelIsSecret = false;
    /// The object has had a `value` in this piece, and no label that makes it a secret.
    bool m_hasEarlyValue = false;
    /// Within the secret.
    qsizetype m_depth = 0;
    /// The end of the latest string outside a secret.
    QByteArray m_name;
};

} // namespace drawbridge::credentials
