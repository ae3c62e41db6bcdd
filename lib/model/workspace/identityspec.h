#pragma once

#include "lib/base/json/codec.h"

namespace drawbridge::workspace {

/// The company's own sign-in: whose tokens make a visitor a verified customer. It has exactly one source of keys.
struct IdentitySpec {
    QString jwksUrl;
    /// Absolute once the workspace is loaded.
    QString jwksFile;
    /// The name of the environment variable that holds an HS256 secret.
    QString secretEnv;
    /// Only with a secret may these be empty.
    QString issuer;
    QString audience;

    bool operator==(const IdentitySpec&) const = default;
    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.optional("jwks_url", self.jwksUrl);
        field.optional("jwks_file", self.jwksFile);
        field.optional("secret_env", self.secretEnv);
        field.optional("issuer", self.issuer);
        field.optional("audience", self.audience);
    }
};

} // namespace drawbridge::workspace
