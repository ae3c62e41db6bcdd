#include "lib/server/store/eventblock.h"

#include "lib/base/sqlite/compression.h"

#include <cstring>

namespace drawbridge::store {
namespace {

/// Where the first event after that id begins, or the size of the lines if there is none.
qsizetype startOfEventAfter(QByteArrayView lines, EventId id)
{
    char idText[EventId::textSize];
    id.writeTo(idText);
    const auto comesAfter = [&](qsizetype line) { return std::memcmp(lines.data() + line, idText, sizeof idText) > 0; };
    if (lines.isEmpty() || comesAfter(0))
        return 0;
    qsizetype start = lines.size();
    while (true) {
        const qsizetype lineBefore = lines.first(start - 1).lastIndexOf('\n') + 1;
        if (!comesAfter(lineBefore))
            return start;
        start = lineBefore;
    }
}

} // namespace

EventBlock EventBlock::between(EventId after, EventId through) const
{
    return fromByte(startOfEventAfter(lines, after), through);
}

EventBlock EventBlock::fromByte(qsizetype start, EventId through) const
{
    const qsizetype end = through < lastId ? startOfEventAfter(lines, through) : lines.size();
    return {turnId, lines.mid(start, end - start), std::min(through, lastId)};
}

EventId eventIdIn(Rows& row, int column)
{
    return EventId::parse(row.text(column)).value_or(EventId());
}

void insertEventBlock(Database& database, const QString& conversationId, const EventBlock& block)
{
    // Only a stream that runs flat out fills large blocks, and that must not wait for them.
    constexpr qsizetype largeBlockBytes = 32 * 1024;
    const Compression level = block.lines.size() < largeBlockBytes ? Compression::Small : Compression::Fast;
    database.run("INSERT INTO event_blocks VALUES (?, ?, ?, ?)", conversationId, block.lastId.text(), block.turnId,
                 compress(block.lines, level));
}

EventId lastFiledEvent(Database& database, const QString& conversationId)
{
    Rows row = database.query("SELECT (SELECT max(last_id) FROM event_blocks WHERE conversation = ?1),"
                              " (SELECT expired_through FROM event_logs WHERE conversation = ?1)",
                              conversationId);
    row.next();
    return std::max(eventIdIn(row, 0), eventIdIn(row, 1));
}

} // namespace drawbridge::store
