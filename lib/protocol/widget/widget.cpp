#include "lib/protocol/widget/widget.h"

#include "lib/protocol/messagetext.h"

namespace drawbridge::widget {

Mismatch Message::validate() const
{
    return checkMessageText(message);
}

void Attachments::add(const Attachments& more)
{
    sources += more.sources;
    actions += more.actions;
    navSuggestions += more.navSuggestions;
}

ConfirmStrings ConfirmStrings::inLanguage(const QString& language)
{
    // These follow the reply's language, not the interface's, so they do not go through the translator.
    const QString primary = primaryLanguage(language);
    if (primary == u"uk")
        return {"Так", "Ні", "Натиснути", "Не натискати"};
    if (primary == u"vi")
        return {"Đồng ý", "Từ chối", "Nhấn", "Không nhấn"};
    return {"Accept", "Decline", "Press", "Don’t press"};
}

Result<ClientFrame, DecodeError> readClientFrame(const Json& json, Keys keys)
{
    return decode<ClientFrame>(json, keys);
}

Result<ServerFrame, DecodeError> readServerFrame(const Json& json, Keys keys)
{
    return decode<ServerFrame>(json, keys);
}

Json frameJson(const ClientFrame& frame)
{
    return encode(frame);
}

Json frameJson(const ServerFrame& frame)
{
    return encode(frame);
}

QByteArray serialize(const ClientFrame& frame)
{
    return frameJson(frame).compact();
}

QByteArray serialize(const ServerFrame& frame)
{
    return frameJson(frame).compact();
}

QString primaryLanguage(const QString& tag)
{
    return tag.section('-', 0, 0).section('_', 0, 0).trimmed().toLower();
}

} // namespace drawbridge::widget
