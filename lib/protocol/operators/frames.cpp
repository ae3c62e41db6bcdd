#include "lib/protocol/operators/frames.h"

#include "lib/base/text/characters.h"

namespace drawbridge::operators {

void TranscriptTail::add(TranscriptLine line)
{
    if (line.text.size() > maxLineLength)
        line.text = line.text.first(characterStart(line.text, maxLineLength)) + u'…';
    lines.append(std::move(line));
    if (lines.size() > maxLines) {
        lines.removeFirst();
        hasEarlier = true;
    }
}

Result<ClientFrame, ErrorFrame> readClientFrame(const QByteArray& message)
{
    const Result<Json> json = Json::parse(message);
    if (!json)
        return ErrorFrame{ErrorCode::BadRequest, json.error().message};
    const auto frame = decode<ClientFrame>(*json);
    if (!frame)
        return ErrorFrame{ErrorCode::BadRequest, frame.error().message(), (*json)["id"].toInteger().value_or(0)};
    return *frame;
}

Result<ServerFrame> readServerFrame(const QByteArray& message)
{
    const Result<Json> json = Json::parse(message);
    if (!json)
        return json.error();
    const auto frame = decode<ServerFrame>(*json);
    if (!frame)
        return Error{frame.error().message()};
    return *frame;
}

QByteArray serialize(const ClientFrame& frame)
{
    return encode(frame).compact();
}

QByteArray serialize(const ServerFrame& frame)
{
    return encode(frame).compact();
}

} // namespace drawbridge::operators
