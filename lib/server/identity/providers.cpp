#include "lib/server/identity/providers.h"

namespace drawbridge::identity {

void Providers::follow(const workspace::Workspace& workspace)
{
    const QList<PlacedIdentity> wanted = identitiesIn(workspace);
    std::erase_if(m_providers, [&](const std::unique_ptr<Provider>& provider) {
        return std::ranges::find(wanted, provider->spec(), &PlacedIdentity::spec) == wanted.end();
    });
    for (const PlacedIdentity& identity : wanted) {
        if (!find(identity.spec))
            m_providers.push_back(std::make_unique<Provider>(identity.spec, m_clock));
    }
}

Provider* Providers::find(const std::optional<workspace::IdentitySpec>& spec) const
{
    for (const std::unique_ptr<Provider>& provider : m_providers) {
        if (provider->spec() == spec)
            return provider.get();
    }
    return nullptr;
}

QList<PlacedIdentity> identitiesIn(const workspace::Workspace& workspace)
{
    QList<PlacedIdentity> identities;
    for (qsizetype index = 0; index < workspace.sites.size(); ++index) {
        if (const std::optional<workspace::IdentitySpec>& spec = workspace.sites[index].identity)
            identities.append({{"sites", QString::number(index), "identity"}, *spec});
    }
    if (const std::optional<workspace::IdentitySpec>& spec = workspace.session.identity)
        identities.append({{"session", "identity"}, *spec});
    return identities;
}

} // namespace drawbridge::identity
