#include "lib/runtime/demo/sequence.h"

namespace drawbridge::demo {

QList<Arrow> Sequence::expected() const
{
    QList<Arrow> arrows;
    const auto expect = [&](FrameType type, trace::Side from) {
        arrows.append({QString::fromLatin1(typeName(type)), from, type});
    };
    const FrameType last = m_arrows.isEmpty() ? FrameType::None : m_arrows.last().type;
    if (isBridgeRequest(last))
        expect(replyTypeOf(last), trace::Side::Client);
    if (m_ending == FrameType::Done && last != FrameType::Token && last != FrameType::Step)
        expect(FrameType::Token, trace::Side::Server);
    if (m_ending)
        expect(*m_ending, trace::Side::Server);
    return arrows;
}

bool Sequence::add(qint64 number, const trace::Entry& entry, FrameType type)
{
    using enum FrameType;
    if (entry.kind == trace::EntryKind::Open || isHeartbeat(type))
        return false;
    // A turn of the widget protocol also ends with an error or with its connection. A session's outlasts both.
    const bool breaksWidgetTurn = m_ending == Done && (type == Error || !entry.isFrame());
    if (type == Start)
        m_ending = Done;
    else if (type == MessageStart)
        m_ending = MessageStop;
    else if (type == m_ending || breaksWidgetTurn)
        m_ending.reset();

    const bool troubled = !entry.wasDelivered();
    const bool followsItsLike = !m_arrows.isEmpty() && m_arrows.last().type == type && !m_arrows.last().troubled;
    if (isStreamed(type) && !troubled && followsItsLike) {
        ++m_arrows.last().count;
    } else {
        constexpr qsizetype longestName = 40;
        const QString name = QString::fromUtf8(trace::typeOf(entry)).left(longestName);
        m_arrows.append({name.isEmpty() ? tr("frame") : name, entry.from, type, number, 1, troubled});
        if (m_arrows.size() > capacity)
            m_arrows.removeFirst();
    }
    emit changed();
    return true;
}

void Sequence::markTroubled(qint64 entry)
{
    if (const auto found = std::ranges::find(m_arrows, entry, &Arrow::entry); found != m_arrows.end()) {
        found->troubled = true;
        emit changed();
    }
}

} // namespace drawbridge::demo
