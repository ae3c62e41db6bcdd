#pragma once

#include "lib/base/transport/sse.h"

namespace drawbridge::tap {

/// A stretch of an event stream.
struct EventRecord {
    QByteArray bytes;
    /// The data of the event that it holds, as valid UTF-8. Empty for a comment and the like.
    QByteArray data;
};

/// Cuts an event stream into its events and what lies between them. Put together, the records are the stream.
class EventRecords
{
public:
    /// The records that these bytes complete.
    QList<EventRecord> feed(QByteArrayView bytes);
    /// What is left at the end of the stream, which may be an event that lacks its blank line.
    EventRecord finish();
    /// An event was larger than SseReader::maxEventBytes. From there on, records have no data.
    bool hasOverflowed() const { return m_hasOverflowed; }

private:
    /// Takes a line with its break, or a part of one. Gives the record that it ends, if any.
    std::optional<EventRecord> take(QByteArrayView piece);
    EventRecord takeRecord(const QByteArray& data = {});

    transport::SseReader m_reader;
    QByteArray m_record;
    /// Where in m_record the unfinished line begins.
    qsizetype m_lineStart = 0;
    bool m_hasOverflowed = false;
};

} // namespace drawbridge::tap
