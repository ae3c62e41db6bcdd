#pragma once

#include "lib/trace/index/matcher.h"
#include "lib/trace/index/snapshot.h"

namespace drawbridge::traceindex {

/// Filters and folds a growing catalog into rows.
class RowBuilder
{
public:
    explicit RowBuilder(Query query = {}) : m_query(std::move(query)), m_next(m_query.begin) {}

    /// Goes on as far as the matcher, which is on the query's filter, has come.
    void extend(const Catalog& catalog, const Matcher& matcher);

    const Query& query() const { return m_query; }
    const SharedTable<Row>& rows() const { return m_rows; }
    /// Whether a later entry can change what the query says of an earlier one, as a reply does for its request.
    bool looksAhead() const { return m_query.filter.needsFacts() || m_query.scope == Scope::Findings; }

private:
    /// What is known of a connection's latest stretch.
    struct Lane {
        int stretch = none;
        bool admitted = false;
        /// The row that its next entry folds into.
        int row = none;
    };

    bool admits(const Catalog& catalog, const Stretch& stretch) const;
    void place(int entry, Lane& lane);

    Query m_query;
    int m_next;
    SharedTable<Row> m_rows;
    std::vector<Lane> m_lanes;
};

} // namespace drawbridge::traceindex
