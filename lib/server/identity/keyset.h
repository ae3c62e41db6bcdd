#pragma once

#include "lib/model/workspace/identityspec.h"
#include "lib/server/identity/jwt.h"

namespace drawbridge::identity {

/// One key of a provider. It checks one algorithm only, whatever a token asks for.
struct Key {
    enum class Algorithm { Rs256, Es256, Hs256 };

    Algorithm algorithm;
    /// Empty for a key that has no name.
    QString id;
    /// A public key in PEM, or the secret.
    QByteArray material;

    /// Whether the token's header asks for a key such as this.
    bool fits(const Jwt& token) const;
    bool hasSigned(const Jwt& token) const;
    bool operator==(const Key&) const = default;
};

constexpr auto enumNames(Key::Algorithm)
{
    using enum Key::Algorithm;
    return std::to_array<Name<Key::Algorithm>>({{Rs256, "RS256"}, {Es256, "ES256"}, {Hs256, "HS256"}});
}

constexpr qint64 maxKeySetBytes = 256 << 10;
constexpr qsizetype maxKeys = 64;

/// The RS256 and ES256 signing keys of a JSON Web Key Set. Other keys are passed over, so there may be none.
Result<QList<Key>> readKeySet(QByteArrayView json);
/// Fails for no keys, and says what would have counted.
Result<void> checkHasKeys(const QList<Key>& keys);
/// For an identity with `jwks_file` or `secret_env`.
Result<QList<Key>> readLocalKeys(const workspace::IdentitySpec& spec);

} // namespace drawbridge::identity
