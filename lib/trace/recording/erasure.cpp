#include "lib/trace/recording/erasure.h"

#include "lib/trace/entries/pagenote.h"
#include "lib/trace/entries/requestline.h"
#include "lib/trace/recording/erasurescope.h"
#include "lib/trace/recording/operatorframes.h"
#include "lib/trace/recording/runfiles.h"
#include "lib/trace/recording/spanerasure.h"

#include <QThread>
#include <QUrl>
#include <map>

namespace drawbridge::trace {
namespace {

constexpr char erasedFrame[] = R"({"type":"erased"})";

/// The connections that carried the conversation.
using Carriers = std::map<ConnectionId, ErasureScope>;

Result<void> forEachEntry(RunFiles& file, const std::function<void(qint64 number, const Entry&)>& visit)
{
    const Result<RecordingFile::Totals> totals = file.totals();
    if (!totals)
        return totals.error();
    Block block;
    for (qint64 number = 0; number < totals->entries;) {
        if (QThread::currentThread()->isInterruptionRequested())
            return Error{"The erasure was interrupted."};
        if (const Result<void> loaded = file.load(number, block); !loaded)
            return loaded;
        for (; number < block.end(); ++number)
            visit(number, block.at(number));
    }
    return {};
}

QUrl serverIn(const Opening& opening)
{
    return QUrl(opening.url)
        .adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

/// Whether a request names the conversation outside its frames: in its path, or in what our server said of it.
bool isRequestAbout(const Entry& entry, const ConversationIds& ids)
{
    if (entry.kind == EntryKind::Open)
        return ids.contains(RequestLine::of(Opening::read(entry)).sessionId.toUtf8());
    return entry.kind == EntryKind::Close && ids.contains(Closing::read(entry).conversationId.toUtf8());
}

Result<void> findCarriers(RunFiles& file, const ConversationIds& ids, const QString& server, Carriers& carriers,
                          OperatorFrames& operatorFrames, SpanErasure& spans)
{
    QSet<ConnectionId> toOtherServers;
    return forEachEntry(file, [&](qint64 number, const Entry& entry) {
        // Spans are of this server's own conversations.
        if (entry.isSpan() && server.isEmpty())
            return spans.see(number, entry);
        const bool tellsItsServer = entry.kind == EntryKind::Open && !server.isEmpty();
        if (tellsItsServer && serverIn(Opening::read(entry)).authority() != server)
            toOtherServers.insert(entry.connection);
        if (carriers.contains(entry.connection) || toOtherServers.contains(entry.connection))
            return;
        operatorFrames.see(number, entry);
        // The frames that named it may have been pruned.
        if (entry.kind == EntryKind::Open && ids.contains(Opening::read(entry).conversationId.toUtf8()))
            carriers.try_emplace(entry.connection, ids, IdField::ConversationId);
        if (isRequestAbout(entry, ids))
            carriers.try_emplace(entry.connection, ids, IdField::SessionId);
        if (!entry.isFrame())
            return;
        if (const std::optional<IdField> field = fieldNaming(entry, ids))
            carriers.try_emplace(entry.connection, ids, *field);
    });
}

/// Gives the numbers of the entries to overwrite on those connections.
Result<QList<qint64>> findEntries(RunFiles& file, Carriers& carriers)
{
    QList<qint64> numbers;
    QSet<ConnectionId> requests;
    const Result<void> scanned = forEachEntry(file, [&](qint64 number, const Entry& entry) {
        const auto carrier = carriers.find(entry.connection);
        if (carrier == carriers.end())
            return;
        if (entry.kind == EntryKind::Open && Opening::read(entry).isRequest())
            requests.insert(entry.connection);
        // A request is about one conversation, so all of it goes. A picture that was taken for another conversation on
        // this connection may show this one too.
        if (requests.contains(entry.connection) || entry.kind == EntryKind::Open || entry.isNote())
            numbers.append(number);
        else if (entry.isFrame())
            carrier->second.see(number, entry);
    });
    if (!scanned)
        return scanned.error();
    for (const auto& carrier : carriers)
        numbers += carrier.second.frames();
    return numbers;
}

Result<void> findOpenersOf(RunFiles& file, const QStringList& visitors, QList<qint64>& numbers)
{
    if (visitors.isEmpty())
        return {};
    const QSet<QString> senders(visitors.begin(), visitors.end());
    return forEachEntry(file, [&](qint64 number, const Entry& entry) {
        if (entry.isFrame() && senders.contains(senderOfOpener(entry)))
            numbers.append(number);
    });
}

/// The server's address stays, as the connection's other conversations are known by it.
QByteArray withoutTheVisitor(const Opening& opening)
{
    const QString server = serverIn(opening).toString();
    return Opening{.role = opening.role, .url = server, .continued = opening.continued, .method = opening.method}
        .data();
}

QByteArray erasedData(const Entry& entry)
{
    if (entry.isNote())
        return PageNote().data();
    if (entry.kind == EntryKind::Close) {
        const Closing closing = Closing::read(entry);
        return Closing{.code = closing.code, .status = closing.status}.data();
    }
    return entry.isFrame() || entry.isSpan() ? QByteArray(erasedFrame) : withoutTheVisitor(Opening::read(entry));
}

/// `numbers` must be in order. Gives the number of frames that had not been erased before.
Result<qint64> overwriteEntries(RunFiles& file, const QList<qint64>& numbers)
{
    qint64 frames = 0;
    auto next = numbers.begin();
    const auto eraseInBlock = [&](Block& block) {
        for (; next != numbers.end() && block.contains(*next); ++next) {
            const Entry& entry = block.at(*next);
            const QByteArray blank = erasedData(entry);
            if (entry.isFrame() && entry.data != blank)
                ++frames;
            block.replaceData(*next, blank);
        }
    };
    while (next != numbers.end()) {
        if (const Result<void> rewritten = file.rewrite(*next, eraseInBlock); !rewritten)
            return rewritten.error();
    }
    if (const Result<void> scrubbed = file.scrub(); !scrubbed)
        return scrubbed.error();
    return frames;
}

} // namespace

Result<qint64> eraseConversation(const QString& path, const ConversationName& conversation)
{
    return eraseConversations(path, {conversation.id}, conversation.server);
}

Result<qint64> eraseConversations(const QString& path, const QStringList& ids, const QString& server,
                                  const QStringList& visitors)
{
    ConversationIds wanted;
    for (const QString& id : ids) {
        if (!id.isEmpty())
            wanted.insert(id.toUtf8());
    }
    if (wanted.isEmpty())
        return 0;
    const auto opened = RunFiles::open(path, Database::Access::Write);
    if (!opened)
        return opened.error();
    RunFiles& file = **opened;

    Carriers carriers;
    OperatorFrames operatorFrames(wanted);
    SpanErasure spans(wanted);
    if (const Result<void> searched = findCarriers(file, wanted, server, carriers, operatorFrames, spans); !searched)
        return searched.error();
    QList<qint64> openers;
    if (const Result<void> searched = findOpenersOf(file, visitors, openers); !searched)
        return searched.error();
    if (carriers.empty() && operatorFrames.numbers().isEmpty() && spans.numbers().isEmpty() && openers.isEmpty())
        return 0;
    Result<QList<qint64>> numbers = findEntries(file, carriers);
    if (!numbers)
        return numbers.error();
    *numbers += openers;
    *numbers += operatorFrames.numbers();
    *numbers += spans.numbers();
    std::ranges::sort(*numbers);
    return overwriteEntries(file, *numbers);
}

} // namespace drawbridge::trace
