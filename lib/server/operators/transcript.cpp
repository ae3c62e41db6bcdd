#include "lib/server/operators/transcript.h"

#include "lib/server/store/queries.h"

namespace drawbridge::operators {
namespace {

TranscriptLine lineOf(const VisitorNote& note)
{
    return {.kind = LineKind::Operator, .text = note.text, .time = note.time, .by = note.by};
}

TranscriptTail storedTranscript(Database& database, const QString& conversationId)
{
    TranscriptTail transcript;
    // Many messages, such as those that only call a tool, make no line.
    qsizetype room = 4 * TranscriptTail::maxLines;
    const auto fits = [&](store::MessageRecord& message) {
        message.text.truncate(TranscriptTail::maxLineLength + 1);
        message.attachments.clear();
        --room;
        transcript.hasEarlier = room < 0;
        return !transcript.hasEarlier;
    };
    for (const store::MessageRecord& message : store::readHistory(database, conversationId, fits)) {
        for (const VisitorNote& note : message.notes)
            transcript.add(lineOf(note));
        if (message.role == store::Role::Tool) {
            const LineKind kind = message.isError ? LineKind::ToolFailed : LineKind::ToolSucceeded;
            transcript.add({kind, message.tool, message.time});
        } else if (!message.text.isEmpty()) {
            const LineKind kind = message.role == store::Role::User ? LineKind::Visitor : LineKind::Agent;
            transcript.add({kind, message.text, message.time});
        }
    }
    return transcript;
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

TranscriptTail readTranscript(Database& database, const QString& conversationId, QList<UnreadMessage> unread,
                              const QList<VisitorNote>& notes)
{
    TranscriptTail transcript = storedTranscript(database, conversationId);
    for (const VisitorNote& note : notes) {
        // Its call may have ended while this was waiting to be read.
        if (!transcript.lines.contains(lineOf(note)))
            transcript.add(lineOf(note));
    }
    // A widget's message whose socket closed before its turn came is kept only with the request that it followed.
    unread += store::readAuditedUnread(database, conversationId);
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
