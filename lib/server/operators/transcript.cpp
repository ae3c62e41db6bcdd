#include "lib/server/operators/transcript.h"

#include "lib/server/store/queries.h"

namespace drawbridge::operators {
namespace {

TranscriptTail storedTranscript(Database& database, const QString& conversationId)
{
    TranscriptTail transcript;
    qsizetype room = 4 * TranscriptTail::maxLines;
    const auto fits = [&](store::MessageRecord& message) {
        message.text.truncate(TranscriptTail::maxLineLength + 1);
        message.attachments.clear();
        transcript.hasEarlier = --room < 0;
        return !transcript.hasEarlier;
    };
    for (const store::MessageRecord& message : store::readHistory(database, conversationId, fits)) {
        if (message.role == store::Role::Tool)
            transcript.add(
                {message.isError ? LineKind::ToolFailed : LineKind::ToolSucceeded, message.tool, message.time});
        else if (!message.text.isEmpty())
            transcript.add(
                {message.role == store::Role::User ? LineKind::Visitor : LineKind::Agent, message.text, message.time});
    }
    return transcript;
}

/// A widget's message whose socket closed before its turn came is kept nowhere but with the request that it followed.
QList<UnreadMessage> unreadInLatestRecords(Database& database, const QString& conversationId)
{
    QList<UnreadMessage> unread;
    Rows row = database.query("SELECT record FROM (SELECT record FROM audit WHERE conversation = ?"
                              " ORDER BY id DESC LIMIT 20) WHERE instr(record, CAST('\"unread\":' AS BLOB))",
                              conversationId);
    while (row.next())
        unread += store::auditRecordFrom(row.bytes(0)).request.unread.messages;
    return unread;
}

/// The store has a message where the agent read it, which may be after much that happened once it was sent.
void moveToWhereTheyWereSent(QList<TranscriptLine>& lines)
{
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (lines[index].kind != LineKind::Visitor)
            continue;
        qsizetype place = index;
        while (place > 0 && lines[place - 1].time > lines[index].time)
            --place;
        lines.move(index, place);
    }
}

} // namespace

TranscriptTail readTranscript(Database& database, const QString& conversationId, QList<UnreadMessage> unread)
{
    TranscriptTail transcript = storedTranscript(database, conversationId);
    unread += unreadInLatestRecords(database, conversationId);
    const bool startIsCut = transcript.hasEarlier && !transcript.lines.isEmpty();
    const qint64 start = startIsCut ? transcript.lines.first().time : 0;
    for (const UnreadMessage& message : std::as_const(unread)) {
        const TranscriptLine line{LineKind::Visitor, message.text, message.time};
        if (message.time >= start && !transcript.lines.contains(line))
            transcript.add(line);
    }
    moveToWhereTheyWereSent(transcript.lines);
    return transcript;
}

} // namespace drawbridge::operators
