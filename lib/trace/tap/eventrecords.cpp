#include "lib/trace/tap/eventrecords.h"

#include <QString>
#include <algorithm>

namespace drawbridge::tap {
namespace {

bool isLineBreak(char character)
{
    return character == '\n' || character == '\r';
}

/// The first line of the text with its break, or all of the text.
QByteArrayView firstLineOf(QByteArrayView text)
{
    const qsizetype length = std::ranges::find_if(text, isLineBreak) - text.begin();
    const qsizetype breakLength = text.sliced(length).startsWith("\r\n") ? 2 : 1;
    return text.first(std::min(length + breakLength, text.size()));
}

} // namespace

QList<EventRecord> EventRecords::feed(QByteArrayView bytes)
{
    QList<EventRecord> records;
    while (!bytes.isEmpty()) {
        const QByteArrayView piece = m_hasOverflowed ? bytes : firstLineOf(bytes);
        bytes = bytes.sliced(piece.size());
        if (std::optional<EventRecord> record = take(piece))
            records.append(std::move(*record));
    }
    return records;
}

EventRecord EventRecords::finish()
{
    const std::optional<transport::SseEvent> last = m_hasOverflowed ? std::nullopt : m_reader.finish();
    return takeRecord(last ? last->data : QByteArray());
}

std::optional<EventRecord> EventRecords::take(QByteArrayView piece)
{
    const bool isRestOfCrLf = piece == "\n" && m_record.endsWith('\r');
    m_record.append(piece);
    if (m_hasOverflowed)
        return takeRecord();
    const Result<QList<transport::SseEvent>> events = m_reader.feed(piece);
    m_hasOverflowed = !events || m_record.size() > transport::SseReader::maxEventBytes;
    if (m_hasOverflowed)
        return takeRecord();
    if (!events->isEmpty())
        return takeRecord(events->first().data);
    if (!isLineBreak(piece.back()))
        return std::nullopt;

    const bool isBlankLine = isLineBreak(m_record.at(m_lineStart)) && !isRestOfCrLf;
    // A comment keeps the connection alive, so it may not wait for a blank line that need never come.
    const bool isLoneComment = m_lineStart == 0 && m_record.startsWith(':');
    if (isBlankLine || isLoneComment)
        return takeRecord();
    m_lineStart = m_record.size();
    return std::nullopt;
}

EventRecord EventRecords::takeRecord(const QByteArray& data)
{
    m_lineStart = 0;
    return {std::exchange(m_record, {}), data.isValidUtf8() ? data : QString::fromUtf8(data).toUtf8()};
}

} // namespace drawbridge::tap
