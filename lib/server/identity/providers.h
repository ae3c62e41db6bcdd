#pragma once

#include "lib/model/workspace/workspace.h"
#include "lib/server/identity/provider.h"

namespace drawbridge::identity {

/// A provider for each identity of a workspace. Sites whose identities are the same share one, with its keys.
class Providers
{
public:
    explicit Providers(Clock& clock) : m_clock(clock) {}

    /// An identity that has not changed keeps its keys.
    void follow(const workspace::Workspace& workspace);
    /// Null for no identity. Valid until the next follow().
    Provider* find(const std::optional<workspace::IdentitySpec>& spec) const;

private:
    Clock& m_clock;
    std::vector<std::unique_ptr<Provider>> m_providers;
};

/// An identity, and the keys and indexes that lead to it in the workspace file.
struct PlacedIdentity {
    QStringList path;
    workspace::IdentitySpec spec;
};

QList<PlacedIdentity> identitiesIn(const workspace::Workspace& workspace);

} // namespace drawbridge::identity
