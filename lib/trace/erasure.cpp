#include "trace/erasure.h"

#include "trace/jsoncursor.h"
#include "trace/recordingfile.h"

#include <QHash>

namespace drawbridge::trace {
namespace {

constexpr char erasedFrame[] = R"({"type":"erased"})";

Failure forEachBlock(RecordingFile& file, const std::function<Failure(const Block&)>& visit)
{
    const Result<RecordingFile::Totals> totals = file.totals();
    if (!totals)
        return totals.error();
    Failure failure;
    for (Block block; !failure && block.end() < totals->entries;) {
        failure = file.load(block.end(), block);
        if (!failure)
            failure = visit(block);
    }
    return failure;
}

/// A connection that carried the conversation.
struct Carrier {
    /// A session's socket may serve many people's sessions. A widget's has one visitor.
    bool isShared = false;
    /// The server's first frame that names the conversation.
    qint64 firstNamed = 0;

    /// Only when that is certain: a frame that names no session may be the conversation's own.
    bool spares(const Entry& entry, qint64 number, const QByteArray& quotedId) const
    {
        if (!isShared || !entry.isFrame() || entry.data.contains(quotedId))
            return false;
        if (const QByteArrayView named = memberOf(entry.data, "session_id"); named.size() > 2 && named.startsWith('"'))
            return true;
        return number > firstNamed && typeOf(entry) == QByteArrayView("chat");
    }
};

} // namespace

Result<qint64> eraseConversation(const QString& path, const QString& conversationId)
{
    if (conversationId.isEmpty())
        return 0;
    const auto opened = RecordingFile::open(path, store::Database::Access::Write);
    if (!opened)
        return opened.error();
    RecordingFile& file = **opened;

    const QByteArray quotedId = Json(conversationId).compact();
    QHash<ConnectionId, Carrier> carriers;
    Failure failure = forEachBlock(file, [&](const Block& block) {
        for (qint64 number = block.first(); number < block.end(); ++number) {
            const Entry& entry = block.at(number);
            // A widget's own session_id names its visitor, so only the server's frames count.
            if (entry.from != Side::Server || !entry.data.contains(quotedId) || carriers.contains(entry.connection))
                continue;
            const bool isWidgets = memberOf(entry.data, "conversation_id") == quotedId;
            if (isWidgets || memberOf(entry.data, "session_id") == quotedId)
                carriers.insert(entry.connection, {!isWidgets, number});
        }
        return Failure();
    });

    qint64 frames = 0;
    const auto overwrite = [&](const Block& block) {
        BlockPacker packer;
        bool changed = false;
        for (qint64 number = block.first(); number < block.end(); ++number) {
            Entry entry = block.at(number);
            QByteArray blank = erasedFrame;
            const auto carrier = carriers.constFind(entry.connection);
            if (carrier != carriers.cend() && entry.kind != Kind::Close && !carrier->spares(entry, number, quotedId)) {
                if (!entry.isFrame())
                    blank = Opening{Opening::read(entry).role}.data();
                changed = true;
                frames += entry.isFrame();
                entry.binary = false;
                entry.data = blank;
            }
            packer.append(entry);
        }
        PackedBlock packed = packer.take();
        packed.entryCount = block.end();
        return changed ? file.replace(packed) : Failure();
    };
    if (!failure && !carriers.isEmpty())
        failure = forEachBlock(file, overwrite);
    if (!failure && !carriers.isEmpty())
        failure = file.scrub();
    if (failure)
        return *failure;
    return frames;
}

} // namespace drawbridge::trace
