#include "ui/debug/chat/chatprofile.h"

#include "ui/kit/preferences.h"

namespace drawbridge::ui {
namespace {

constexpr auto profileKey = "chat/profile";

} // namespace

Result<QUrl> ChatProfile::urlFor(Protocol wanted) const
{
    Result<QUrl> url = client::socketUrl(address, wanted);
    if (!url)
        return url;
    // The longer path first, since it ends in the shorter.
    for (const Protocol each : {Protocol::Session, Protocol::Widget}) {
        if (const QString path = client::pathOf(each); url->path().endsWith(path)) {
            url->setPath(url->path().chopped(path.size()) + client::pathOf(wanted));
            break;
        }
    }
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
