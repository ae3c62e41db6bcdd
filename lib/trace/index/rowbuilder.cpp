#include "lib/trace/index/rowbuilder.h"

#include "lib/trace/lint/filterfacts.h"

namespace drawbridge::traceindex {
namespace {

bool isInScope(Scope scope, const Stretch& stretch, const lint::Analysis& analysis)
{
    switch (scope) {
    case Scope::Client:
        return stretch.isFrame() && stretch.from == trace::Side::Client;
    case Scope::Server:
        return stretch.isFrame() && stretch.from == trace::Side::Server;
    case Scope::Bridge:
        return isBridgeRequest(stretch.facts.type) || isBridgeReply(stretch.facts.type);
    case Scope::Agent:
        return stretch.isSpan();
    case Scope::Findings:
        return !analysis.findingsOf(stretch.first).empty();
    case Scope::All:
        break;
    }
    return true;
}

} // namespace

void RowBuilder::extend(const Catalog& catalog, const Matcher& matcher)
{
    m_lanes.resize(catalog.connections.size());
    const int end = qMin(matcher.covered(catalog.size()), m_query.end.value_or(catalog.size()));
    for (; m_next < end; ++m_next) {
        const int index = catalog.stretchNumbers[m_next];
        const Stretch& stretch = catalog.stretches[index];
        if (stretch.kind == trace::EntryKind::Note)
            continue;
        // A span stands between a connection's frames, and does not break a run of them.
        if (stretch.isSpan()) {
            if (catalog.analysis.workAt(m_next) && admits(catalog, stretch) && matcher.matches(m_next))
                m_rows.append({m_next, m_next});
            continue;
        }
        Lane& lane = m_lanes[stretch.connection];
        if (lane.stretch != index)
            lane = {index, admits(catalog, stretch)};
        if (lane.admitted && matcher.matches(m_next))
            place(m_next, lane);
        else
            lane.row = none;
    }
}

bool RowBuilder::admits(const Catalog& catalog, const Stretch& stretch) const
{
    if (!m_query.source.includes(catalog.connectionOf(stretch.first)))
        return false;
    if (!isInScope(m_query.scope, stretch, catalog.analysis))
        return false;
    if (!m_query.filter.needsFacts())
        return true;
    return m_query.filter.matches(lint::filterFacts(stretch.first, stretch.facts, catalog.analysis));
}

void RowBuilder::place(int entry, Lane& lane)
{
    if (lane.row == none || !m_query.fold) {
        lane.row = m_rows.size();
        const bool expanded = m_query.fold && m_query.expanded.contains(entry);
        m_rows.append({entry, entry, 1, expanded ? Row::Shape::Expanded : Row::Shape::Single});
    } else {
        Row& run = m_rows.edit(lane.row);
        run.last = entry;
        ++run.count;
        if (run.shape == Row::Shape::Single)
            run.shape = Row::Shape::Folded;
    }
    if (m_rows[lane.row].shape == Row::Shape::Expanded)
        m_rows.append({entry, entry, 1, Row::Shape::Member});
}

} // namespace drawbridge::traceindex
