#include "lib/base/transport/sse.h"

#include <algorithm>

namespace drawbridge::transport {
namespace {

/// The length of the first line of `text`: all of it when it has no line break.
qsizetype lineLength(QByteArrayView text)
{
    return std::find_if(text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; }) - text.begin();
}

} // namespace

Result<QList<SseEvent>> SseReader::feed(QByteArrayView bytes)
{
    QList<SseEvent> events;
    while (!bytes.isEmpty()) {
        const bool isRestOfCrLf = m_afterCarriageReturn && bytes.front() == '\n';
        m_afterCarriageReturn = false;
        if (isRestOfCrLf) {
            bytes = bytes.sliced(1);
            continue;
        }
        const qsizetype length = lineLength(bytes);
        if (m_event.data.size() + m_line.size() + length > maxEventBytes)
            return Error{"An event of the stream is over 16 MiB."};
        m_line.append(bytes.first(length));
        if (length == bytes.size())
            break;
        m_afterCarriageReturn = bytes[length] == '\r';
        bytes = bytes.sliced(length + 1);
        if (std::optional<SseEvent> event = takeLine())
            events.append(std::move(*event));
    }
    return events;
}

std::optional<SseEvent> SseReader::finish()
{
    // The first call ends the last line, and the second stands for the blank line after it.
    if (std::optional<SseEvent> event = takeLine())
        return event;
    return takeLine();
}

std::optional<SseEvent> SseReader::takeLine()
{
    QByteArray line = std::exchange(m_line, {});
    constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";
    if (m_atStart && line.startsWith(byteOrderMark))
        line.remove(0, byteOrderMark.size());
    m_atStart = false;
    if (line.isEmpty()) {
        SseEvent event = std::move(m_event);
        m_event = {.id = event.id};
        if (event.data.isEmpty())
            return std::nullopt;
        event.data.chop(1);
        return event;
    }

    const qsizetype colon = line.indexOf(':');
    const QByteArrayView name = colon < 0 ? line : QByteArrayView(line).first(colon);
    QByteArrayView value = colon < 0 ? QByteArrayView() : QByteArrayView(line).sliced(colon + 1);
    if (value.startsWith(' '))
        value = value.sliced(1);
    if (name == "data" || name == "error")
        m_event.data.append(value).append('\n');
    if (name == "error")
        m_event.type = "error";
    else if (name == "event")
        m_event.type = value.isEmpty() ? SseEvent().type : value.toByteArray();
    else if (name == "id" && !value.contains('\0'))
        m_event.id = value.toByteArray();
    return std::nullopt;
}

void appendSseRecord(QByteArray& out, QByteArrayView type, QByteArrayView id, QByteArrayView data)
{
    if (!type.isEmpty())
        out.append("event: ").append(type).append('\n');
    if (!id.isEmpty())
        out.append("id: ").append(id).append('\n');
    while (true) {
        const qsizetype length = lineLength(data);
        out.append("data: ").append(data.first(length)).append('\n');
        if (length == data.size())
            break;
        const qsizetype lineBreak = data.sliced(length).startsWith("\r\n") ? 2 : 1;
        data = data.sliced(length + lineBreak);
    }
    out.append('\n');
}

} // namespace drawbridge::transport
