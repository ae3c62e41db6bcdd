#include "lib/trace/index/catalog.h"

#include "lib/trace/index/summary.h"

namespace drawbridge::traceindex {
namespace {

bool isSameStream(const lint::Facts& one, const lint::Facts& other)
{
    return one.type == other.type && one.turn == other.turn && one.conversation == other.conversation;
}

} // namespace

const ListedConnection& Catalog::connectionOf(int entry) const
{
    static const ListedConnection unknown{trace::agentConnection};
    const int place = stretchOf(entry).connection;
    return place == none ? unknown : connections[place];
}

const lint::Exchange* Catalog::exchangeOf(int entry) const
{
    const int exchange = stretchOf(entry).facts.exchange;
    return exchange == none ? nullptr : &analysis.exchanges.at(exchange);
}

int Catalog::partnerOf(int entry) const
{
    const lint::Exchange* exchange = exchangeOf(entry);
    return int(exchange && exchange->request == entry ? exchange->reply : stretchOf(entry).facts.request);
}

void Cataloguer::addSpan(const trace::Entry& entry)
{
    const lint::Facts facts = m_analyzer.feed(entry);
    int place = none;
    if (facts.turn != none)
        place = m_places.at(trace::ConnectionId(m_analyzer.analysis().turns[facts.turn].connection));
    m_catalog.stretches.append({facts, size(), place, entry.kind, entry.from});
    m_catalog.stretchNumbers.append(m_catalog.stretches.size() - 1);
}

void Cataloguer::add(const trace::Entry& entry)
{
    if (entry.isSpan())
        return addSpan(entry);
    const int place = m_places.try_emplace(entry.connection, m_catalog.connections.size()).first->second;
    if (place == m_catalog.connections.size()) {
        const trace::Opening opening = trace::Opening::read(entry);
        m_catalog.connections.append({entry.connection, describeConnection(opening), opening.simulator});
        m_growing.push_back(none);
        ++m_catalog.openConnections;
    } else if (entry.kind == trace::EntryKind::Close) {
        m_catalog.connections.edit(place).open = false;
        --m_catalog.openConnections;
    }

    const int number = size();
    const lint::Facts facts = m_analyzer.feed(entry);
    const QList<lint::Finding>& findings = m_analyzer.analysis().findings;
    // A token with a mark or a finding must never hide in a fold.
    const bool plain = isStreamed(facts.type) && entry.mark == trace::Mark::None &&
                       (findings.isEmpty() || findings.last().entry != number);
    int stretch = m_growing[place];
    const bool joinsStretch = plain && stretch != none && isSameStream(m_catalog.stretches[stretch].facts, facts);
    if (!joinsStretch) {
        stretch = m_catalog.stretches.size();
        m_catalog.stretches.append({facts, number, place, entry.kind, entry.from, entry.mark});
    }
    // A note has no row, so a run of tokens goes on past it.
    if (!entry.isNote())
        m_growing[place] = plain ? stretch : none;

    if (isStreamed(facts.type) && facts.turn != none)
        noteStreaming(facts.turn, entry.time);
    m_catalog.stretchNumbers.append(stretch);
    m_catalog.frames += entry.isFrame() ? 1 : 0;
    m_catalog.hasSessions |= facts.protocol == Protocol::Session;
    m_catalog.firstTime = number == 0 ? entry.time : qMin(m_catalog.firstTime, entry.time);
    m_catalog.lastTime = number == 0 ? entry.time : qMax(m_catalog.lastTime, entry.time);
}

void Cataloguer::noteStreaming(int turn, qint64 time)
{
    constexpr qint64 noticeablePause = 150'000;
    while (m_catalog.bursts.size() <= turn)
        m_catalog.bursts.append({});
    QList<Burst>& bursts = m_catalog.bursts.edit(turn);
    if (bursts.isEmpty() || time - bursts.last().end > noticeablePause)
        bursts.append({time, time});
    else
        bursts.last().end = time;
}

Catalog Cataloguer::catalog() const
{
    Catalog copy = m_catalog;
    copy.analysis = m_analyzer.analysis();
    return copy;
}

} // namespace drawbridge::traceindex
