#pragma once

#include "lib/trace/entries/entry.h"
#include "lib/trace/index/sharedtable.h"
#include "lib/trace/lint/analyzer.h"

#include <unordered_map>
#include <vector>

namespace drawbridge::traceindex {

using lint::none;

/// Entries that follow each other on one connection and share all their facts: a run of tokens, or any other entry on
/// its own. Other connections' entries may lie between them.
struct Stretch {
    lint::Facts facts;
    int first = 0;
    /// In Catalog::connections. For a span it is that of its turn, or `none`.
    int connection = 0;
    trace::EntryKind kind = trace::EntryKind::Frame;
    trace::Side from = trace::Side::Client;
    trace::Mark mark = trace::Mark::None;

    bool isFrame() const { return kind == trace::EntryKind::Frame; }
    bool isSpan() const { return kind == trace::EntryKind::Span; }
};

struct ListedConnection {
    trace::ConnectionId id = 0;
    /// Its path and who made it, for people.
    QString description;
    bool simulator = false;
    bool open = true;
};

/// A time during which a turn streamed without a noticeable pause.
struct Burst {
    qint64 start = 0;
    qint64 end = 0;
};

/// All that is kept in memory about a recording: four bytes for a token. A copy is a cheap snapshot.
struct Catalog {
    /// Entries past this many stay in the recording, and are not shown.
    static constexpr int maxEntries = 20'000'000;

    /// For each entry, its place in `stretches`.
    SharedTable<int> stretchNumbers;
    SharedTable<Stretch> stretches;
    /// In the order of opening.
    SharedTable<ListedConnection> connections;
    /// For each turn, up to the last one that streamed.
    SharedTable<QList<Burst>> bursts;
    lint::Analysis analysis;
    int frames = 0;
    int openConnections = 0;
    /// Whether any connection speaks the session protocol.
    bool hasSessions = false;
    qint64 firstTime = 0;
    qint64 lastTime = 0;

    int size() const { return stretchNumbers.size(); }
    const Stretch& stretchOf(int entry) const { return stretches[stretchNumbers[entry]]; }
    /// For a span whose turn is not in the recording, one with the id agentConnection.
    const ListedConnection& connectionOf(int entry) const;
    /// nullptr unless the entry is a bridge request or its reply.
    const lint::Exchange* exchangeOf(int entry) const;
    /// A bridge request's reply, or the entry that this one answers; `none` without one.
    int partnerOf(int entry) const;
};

/// Makes a catalog from a recording's entries, in order.
class Cataloguer
{
public:
    explicit Cataloguer(const widget::Dialect& dialect) : m_analyzer(dialect) {}

    int size() const { return m_catalog.size(); }
    void add(const trace::Entry& entry);
    bool reportOverdue(qint64 now) { return m_analyzer.reportOverdue(now); }
    const lint::Analysis& analysis() const { return m_analyzer.analysis(); }
    /// Says that the recording has ended.
    void finish() { m_analyzer.finish(); }
    Catalog catalog() const;

private:
    void addSpan(const trace::Entry& entry);
    void noteStreaming(int turn, qint64 time);

    lint::Analyzer m_analyzer;
    Catalog m_catalog;
    std::unordered_map<trace::ConnectionId, int> m_places;
    /// For each connection, the stretch that its next token may join.
    std::vector<int> m_growing;
};

} // namespace drawbridge::traceindex
