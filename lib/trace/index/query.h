#pragma once

#include "lib/trace/filter/filter.h"
#include "lib/trace/index/catalog.h"

#include <QSet>

namespace drawbridge::traceindex {

enum class Scope { All, Client, Server, Bridge, Agent, Findings };

/// Whose frames to show: everyone's, the simulator's, or one connection's.
struct SourceChoice {
    bool simulator = false;
    /// 0 stands for every connection.
    trace::ConnectionId connection = 0;

    bool includes(const ListedConnection& one) const
    {
        if (simulator)
            return one.simulator;
        return connection == 0 || connection == one.id;
    }
    bool operator==(const SourceChoice&) const = default;
};

/// Which entries to show, and how.
struct Query {
    /// What `filter` was parsed from.
    QString expression;
    trace::Filter filter;
    Scope scope = Scope::All;
    SourceChoice source;
    /// The entries before `begin` were cleared, and those from `end` on came during a pause.
    int begin = 0;
    std::optional<int> end;
    bool fold = true;
    /// The first entries of the runs that are shown frame by frame all the same.
    QSet<int> expanded;

    void setFilter(const QString& text, const trace::Filter& parsed)
    {
        expression = text;
        filter = parsed;
        // Another filter makes other runs.
        expanded.clear();
    }
    void showEverything() { *this = {.fold = fold}; }
    bool narrows() const { return !filter.isEmpty() || scope != Scope::All || source != SourceChoice(); }
};

} // namespace drawbridge::traceindex
