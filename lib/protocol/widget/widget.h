#pragma once

// The widget protocol, on /ws: its limits, and how its frames are read and written.

#include "lib/protocol/widget/clientframes.h"
#include "lib/protocol/widget/serverframes.h"

namespace drawbridge::widget {

constexpr int maxMessageCharacters = 32000;
constexpr int maxTeaserCharacters = 300;
/// How many messages may wait behind a turn that has a page, and behind one that has none.
constexpr int maxWaitingBehindPage = 2;
constexpr int maxWaiting = 64;

/// With Keys::Forgiving these fail only on a value that is no object, or on a blank message.
Result<ClientFrame, DecodeError> readClientFrame(const Json& json, Keys keys = Keys::Lenient);
Result<ServerFrame, DecodeError> readServerFrame(const Json& json, Keys keys = Keys::Forgiving);
Json frameJson(const ClientFrame& frame);
Json frameJson(const ServerFrame& frame);
/// Unknown converts to both variants, so name the one meant.
QByteArray serialize(const ClientFrame& frame);
QByteArray serialize(const ServerFrame& frame);

/// What a Token or a Reasoning is written as, up to the first character of its text. It lets a server send a token with
/// no Json in between.
template <class Frame>
QByteArrayView streamedHead()
{
    static const QByteArray head = serialize(ServerFrame(Frame())).chopped(QByteArrayView("\"}").size());
    return head;
}

/// "uk" for "uk-UA" or "UK_ua".
QString primaryLanguage(const QString& tag);

} // namespace drawbridge::widget
