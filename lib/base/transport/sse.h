#pragma once

#include "lib/base/core/result.h"

#include <QByteArray>
#include <QList>

namespace drawbridge::transport {

constexpr auto defaultSseType = "message";

struct SseEvent {
    QByteArray type = defaultSseType;
    QByteArray data;
    /// The latest id of the stream, which may be that of an earlier event.
    QByteArray id;

    bool operator==(const SseEvent&) const = default;
};

/// Reads a text/event-stream that arrives in pieces cut anywhere. A line that starts with "error:", which older
/// llama.cpp servers send in place of "data:", is read as the data of an event of type "error".
class SseReader
{
public:
    static constexpr qsizetype maxEventBytes = 16 << 20;

    /// The events that these bytes complete, or an error once one event passes the limit.
    Result<QList<SseEvent>> feed(QByteArrayView bytes);
    /// The same, an event at a time and with no copy. It reads up to the end of the next event, and takes what it has
    /// read off `bytes`. The event is valid until the next call. Null when `bytes` complete none.
    Result<const SseEvent*> next(QByteArrayView& bytes);
    /// At the end of the stream: an event that lacks its blank line. The standard drops it, but some servers end so.
    std::optional<SseEvent> finish();

private:
    /// True when the line completes an event.
    bool takeLine(QByteArrayView line);
    void beginEvent();

    /// The start of a line whose end has not come.
    QByteArray m_line;
    SseEvent m_event;
    bool m_eventWasGiven = false;
    bool m_atStart = true;
    bool m_afterCarriageReturn = false;
};

/// Appends one record. An empty `type` or `id` is left out; neither may hold a line break.
void appendSseRecord(QByteArray& out, QByteArrayView type, QByteArrayView id, QByteArrayView data);

/// A comment, which keeps an idle stream open.
constexpr QByteArrayView sseKeepAlive = ":\n\n";

} // namespace drawbridge::transport
