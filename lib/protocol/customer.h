#pragma once

// Someone whose token has verified. The store keeps these as JSON, so their keys are also a file format.

#include "lib/base/json/codec.h"

namespace drawbridge {

/// Tells one customer from all others. A `sub` alone does not, as each issuer chooses its own.
struct CustomerId {
    /// Empty for a token that was signed with this server's own secret.
    QString issuer;
    /// The token's `sub`; never empty.
    QString subject;

    bool operator==(const CustomerId&) const = default;
    static void describe(auto& self, auto& field)
    {
        field.optional("iss", self.issuer);
        field.required("sub", self.subject);
    }
};

struct Customer {
    CustomerId id;
    /// Each is empty when the token does not say.
    QString name;
    QString email;
    /// What `{{user.CLAIM}}` stands for, `sub` included: a string's own text, and compact JSON for anything else.
    /// Only a turn has them. A request, which desks see and the audit log keeps, does not.
    QMap<QString, QString> claims;

    Customer withoutClaims() const { return {id, name, email, {}}; }

    bool operator==(const Customer&) const = default;
    static void describe(auto& self, auto& field)
    {
        CustomerId::describe(self.id, field);
        field.optional("name", self.name);
        field.optional("email", self.email);
        field.optional("claims", self.claims);
    }
};

} // namespace drawbridge
