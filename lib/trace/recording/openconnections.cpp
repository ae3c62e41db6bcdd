#include "lib/trace/recording/openconnections.h"

#include "lib/base/json/jsoncursor.h"

#include <QUrl>

namespace drawbridge::trace {

void OpenConnections::follow(const Block& block)
{
    for (qint64 number = block.first(); number < block.end(); ++number) {
        const Entry& entry = block.at(number);
        m_time = entry.time;
        if (entry.kind == EntryKind::Open) {
            open(entry);
        } else if (entry.kind == EntryKind::Close) {
            m_openings.erase(entry.connection);
        } else if (entry.from == Side::Server && frameTypeOf(entry) == FrameType::Start) {
            // The rest of a widget's turn does not name its conversation, and erasing that must still find it.
            if (const auto found = m_openings.find(entry.connection); found != m_openings.end())
                found->second.conversationId = unquoted(memberOf(entry.data, "conversation_id"));
        }
    }
}

/// Nothing that tells of a person is kept, or the next part would bring back what has been erased since.
void OpenConnections::open(const Entry& entry)
{
    const Opening whole = Opening::read(entry);
    const QUrl url = QUrl(whole.url).adjusted(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
    m_openings[entry.connection] = {.role = whole.role,
                                    .simulator = whole.simulator,
                                    .url = url.toString(),
                                    .continued = true,
                                    .method = whole.method};
}

void OpenConnections::packOpens(BlockPacker& packer) const
{
    for (const auto& [id, opening] : m_openings)
        packer.append({.time = m_time, .connection = id, .kind = EntryKind::Open, .data = opening.data()});
}

void OpenConnections::packClosesBefore(const OpenConnections& later, BlockPacker& packer) const
{
    const QByteArray closing = Closing{.reason = "it closed while recording was stopped"}.data();
    for (const auto& [id, opening] : m_openings) {
        if (later.m_openings.contains(id))
            continue;
        // The Open marks the gap, so that the Close is not taken to have cut a turn short.
        packer.append({.time = later.m_time, .connection = id, .kind = EntryKind::Open, .data = opening.data()});
        packer.append({.time = later.m_time, .connection = id, .kind = EntryKind::Close, .data = closing});
    }
}

} // namespace drawbridge::trace
