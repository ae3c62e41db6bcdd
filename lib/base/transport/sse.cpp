#include "lib/base/transport/sse.h"

#include "lib/base/core/footprint.h"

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
    while (true) {
        const Result<const SseEvent*> event = next(bytes);
        if (!event)
            return event.error();
        if (!*event)
            return events;
        events.append(**event);
    }
}

Result<const SseEvent*> SseReader::next(QByteArrayView& bytes)
{
    if (m_eventWasGiven)
        beginEvent();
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
        if (length == bytes.size()) {
            m_line.append(bytes);
            bytes = {};
            break;
        }
        const QByteArrayView line = m_line.isEmpty() ? bytes.first(length) : m_line.append(bytes.first(length));
        m_afterCarriageReturn = bytes[length] == '\r';
        bytes = bytes.sliced(length + 1);
        m_eventWasGiven = takeLine(line);
        m_line.clear();
        if (m_eventWasGiven)
            return &m_event;
    }
    return static_cast<const SseEvent*>(nullptr);
}

std::optional<SseEvent> SseReader::finish()
{
    // The first line break ends the last line, and the second stands for the blank line after it.
    m_afterCarriageReturn = false;
    const Result<QList<SseEvent>> events = feed("\n\n");
    if (!events || events->isEmpty())
        return std::nullopt;
    return events->first();
}

/// The buffers are used again, as a model sends an event for each token.
void SseReader::beginEvent()
{
    Footprint::noteAllOf(m_event.type);
    Footprint::noteAllOf(m_event.data);
    m_eventWasGiven = false;
    m_event.type.resize(0);
    m_event.data.resize(0);
}

bool SseReader::takeLine(QByteArrayView line)
{
    constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";
    if (m_atStart && line.startsWith(byteOrderMark))
        line = line.sliced(byteOrderMark.size());
    m_atStart = false;
    if (line.isEmpty()) {
        if (m_event.data.isEmpty()) {
            beginEvent();
            return false;
        }
        m_event.data.chop(1);
        if (m_event.type.isEmpty())
            m_event.type.append(defaultSseType);
        return true;
    }

    const qsizetype colon = line.indexOf(':');
    const std::string_view name(line.data(), colon < 0 ? line.size() : colon);
    QByteArrayView value = colon < 0 ? QByteArrayView() : line.sliced(colon + 1);
    if (value.startsWith(' '))
        value = value.sliced(1);
    if (name == "data" || name == "error")
        m_event.data.append(value).append('\n');
    if (name == "event" || name == "error") {
        m_event.type.resize(0);
        m_event.type.append(name == "error" ? QByteArrayView("error") : value);
    } else if (name == "id" && !value.contains('\0')) {
        m_event.id = value.toByteArray();
    }
    return false;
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
