#include "ui/shell/attach/knownservers.h"

#include "ui/kit/preferences.h"

namespace drawbridge::ui {
namespace {

constexpr char knownServersKey[] = "desk/servers";
constexpr qsizetype mostKnownServers = 10;

QList<operators::Invitation> knownServersBut(const QUrl& server)
{
    QList<operators::Invitation> servers = knownServers();
    servers.removeIf([&](const operators::Invitation& known) { return known.server == server; });
    return servers;
}

void saveKnownServers(const QList<operators::Invitation>& servers)
{
    Preferences settings;
    settings.remove(knownServersKey);
    settings.beginWriteArray(knownServersKey);
    for (int index = 0; index < std::min(servers.size(), mostKnownServers); ++index) {
        settings.setArrayIndex(index);
        settings.setValue("address", servers[index].server.toString());
        settings.setValue("fingerprint", QString::fromLatin1(servers[index].fingerprint.toHex()));
    }
    settings.endArray();
}

} // namespace

QList<operators::Invitation> knownServers()
{
    QList<operators::Invitation> servers;
    Preferences settings;
    const int count = settings.beginReadArray(knownServersKey);
    for (int index = 0; index < count; ++index) {
        settings.setArrayIndex(index);
        if (const auto known = operators::Invitation::parse(settings.value("address").toString()))
            servers.append({known->server, QByteArray::fromHex(settings.value("fingerprint").toByteArray())});
    }
    settings.endArray();
    return servers;
}

void rememberServer(const operators::Invitation& invitation)
{
    saveKnownServers(QList{invitation} + knownServersBut(invitation.server));
}

void forgetServer(const QUrl& server)
{
    saveKnownServers(knownServersBut(server));
}

} // namespace drawbridge::ui
