#include "lib/server/tools/sensitivevalues.h"

#include "lib/protocol/credentials.h"

namespace drawbridge::tools {
namespace {

/// A copy without the members whose values are those, within `value`, that `unwanted` points at.
Json withoutMembers(const Json& value, const QSet<const Json*>& unwanted)
{
    if (value.isArray()) {
        Json::Array items;
        for (const Json& item : value.items())
            items.append(withoutMembers(item, unwanted));
        return items;
    }
    if (!value.isObject())
        return value;
    Json::Object members;
    for (const Json::Member& member : value.members()) {
        if (!unwanted.contains(&member.value))
            members.append({member.key, withoutMembers(member.value, unwanted)});
    }
    return members;
}

/// The members that tell of the page are left, as there a name such as "pin" is an id.
Json withOtherMembersMasked(const Json& reply)
{
    Json::Object members = reply.members();
    for (Json::Member& member : members) {
        if (!widget::PageReader::isAboutPage(member.key))
            member = credentials::masked(Json::Object{member}).members().first();
    }
    return members;
}

Json withLinksMasked(const Json& reply)
{
    const QByteArray text = reply.compact();
    QList<credentials::Secret> secrets;
    credentials::findSecretsInLinks(text, secrets);
    if (secrets.isEmpty())
        return reply;
    const Result<Json> masked = Json::parse(credentials::withMasks(text, secrets));
    return masked ? *masked : credentials::masked(reply);
}

} // namespace

void SensitiveValues::sawRequest(const widget::PageDo& request, const widget::PageReader& reader)
{
    const Json frame = encode(request);
    m_watch.find(reader.read(frame));
}

QSet<QString> SensitiveValues::maskedTargetsIn(const Json& steps, const widget::PageReader& reader) const
{
    const Json frame = Json::Object{Json::Member{"steps", steps}};
    // A watch takes what it is given as sent, so a copy is asked.
    widget::SensitiveWatch watch = m_watch;
    QSet<QString> targets;
    for (const widget::SensitiveWatch::Found& found : watch.find(reader.read(frame)))
        targets.insert(found.target);
    return targets;
}

Json SensitiveValues::withheldFrom(const Json& reply, const widget::PageReader& reader)
{
    QSet<const Json*> secrets;
    for (const widget::SensitiveWatch::Found& found : m_watch.find(reader.read(reply)))
        secrets.insert(found.place.json);
    const Json withheld = secrets.isEmpty() ? reply : withoutMembers(reply, secrets);
    return withLinksMasked(withOtherMembersMasked(withheld));
}

} // namespace drawbridge::tools
