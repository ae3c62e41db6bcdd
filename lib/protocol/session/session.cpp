#include "lib/protocol/session/session.h"

#include "lib/protocol/messagetext.h"

#include <QCoreApplication>

namespace drawbridge::session {

Mismatch Chat::validate() const
{
    if (contentUrls.size() > maxContentUrls)
        return DecodeError{{"content_urls"},
                           QCoreApplication::translate("Protocol", "must have at most %1 entries").arg(maxContentUrls)};
    return checkMessageText(message);
}

Mismatch PushMessage::validate() const
{
    return checkMessageText(message);
}

Result<ClientFrame, DecodeError> readClientFrame(const Json& json, Keys keys)
{
    return decode<ClientFrame>(json, keys);
}

Result<ServerFrame, DecodeError> readServerFrame(const Json& json, Keys keys)
{
    return decode<ServerFrame>(json, keys);
}

Envelope readEnvelope(const Json& json)
{
    const auto envelope = decode<Envelope>(json, Keys::Forgiving);
    return envelope ? *envelope : Envelope();
}

QByteArray serialize(const ClientFrame& frame)
{
    return encode(frame).compact();
}

QByteArray serialize(const ServerFrame& frame, const Envelope& envelope)
{
    return Json(encode(frame).members() + encode(envelope).members()).compact();
}

Json blockJson(const ContentBlock& block)
{
    return encode(block);
}

} // namespace drawbridge::session
