#include "ui/debug/chat/chatprofile.h"

#include "lib/base/transport/urls.h"
#include "lib/client/simulator/dialing.h"
#include "ui/kit/preferences.h"

namespace drawbridge::ui {
namespace {

constexpr auto profileKey = "chat/profile";

} // namespace

QString ChatProfile::pathFor(Protocol wanted) const
{
    return wanted == Protocol::Session && overHttp ? client::chatPath : client::pathOf(wanted);
}

Result<QUrl> ChatProfile::urlAt(const QString& server, Protocol wanted) const
{
    const Result<QUrl> given = client::socketUrl(server, Protocol::Session);
    if (!given)
        return given;
    QUrl url = transport::asWebSocketUrl(*given);
    // The widget's path is last, since the session's ends in it.
    for (const QString& path :
         {QString(client::chatPath), client::pathOf(Protocol::Session), client::pathOf(Protocol::Widget)}) {
        if (url.path().endsWith(path)) {
            url.setPath(url.path().chopped(path.size()) + pathFor(wanted));
            break;
        }
    }
    if (url.path().endsWith(client::chatPath))
        url.setScheme(url.scheme().replace("ws", "http"));
    return url;
}

ChatProfile ChatProfile::recall()
{
    const Result<Json> json = Json::parse(Preferences().value(profileKey).toString().toUtf8());
    const auto profile = decode<ChatProfile>(json ? *json : Json(), Keys::Forgiving);
    return profile ? *profile : ChatProfile();
}

void ChatProfile::remember() const
{
    ChatProfile kept = *this;
    kept.address = QUrl(address.trimmed()).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
    Preferences().setValue(profileKey, encode(kept).text());
}

} // namespace drawbridge::ui
