#pragma once

#include <QByteArray>
#include <QScopedValueRollback>
#include <array>
#include <span>
#include <vector>

namespace drawbridge {

/// The memory that a stream went through for its last token.
///
/// Among hundreds of slow streams, each one's objects have left the processor's cache by its next token, and waiting
/// for them one after another takes longer than the work. So they note what they use as a token passes, and it is all
/// fetched at once for the next. This is only a hint: a stale address or a missing note changes no result.
class Footprint
{
public:
    /// Calls `visit` for each stream, and fills that stream's footprint afresh with what this thread notes meanwhile.
    /// What the next stream will need is fetched while this one is visited.
    template <class Stream>
    static void visitEach(const std::vector<Stream>& streams, auto footprintOf, auto visit)
    {
        if (!streams.empty())
            footprintOf(streams.front()).fetchLines();
        for (size_t index = 0; index < streams.size(); ++index) {
            if (index + 2 < streams.size())
                footprintOf(streams[index + 2]).fetchItself();
            if (index + 1 < streams.size())
                footprintOf(streams[index + 1]).fetchLines();
            Footprint& footprint = footprintOf(streams[index]);
            footprint.m_count = 0;
            const QScopedValueRollback noting(visited, &footprint);
            visit(streams[index]);
        }
    }

    /// Notes the start of an object, where its virtual functions are found, and those of its members that a token uses.
    template <class... Members>
    static void note(const void* object, const Members&... members)
    {
        if (!visited)
            return;
        visited->add(addressOf(object), 1);
        (noteBytes(&members, std::span(&members, 1).size_bytes()), ...);
    }

    static void noteBytes(const void* start, size_t size)
    {
        if (visited)
            visited->add(addressOf(start), size);
    }

    /// For a buffer that is read or filled from its start for each token.
    static void noteAllOf(const QByteArray& buffer)
    {
        if (visited)
            visited->add(headerOf(buffer), headerBytes + buffer.size());
    }

    /// For a buffer that grows: the place of its next bytes.
    static void noteEndOf(const QByteArray& buffer, size_t nextBytes = bytesOfAToken)
    {
        if (!visited)
            return;
        visited->add(headerOf(buffer), headerBytes);
        visited->add(addressOf(buffer.constEnd()), nextBytes);
    }

private:
    using Address = uintptr_t;

    static Address addressOf(const void* place) { return reinterpret_cast<Address>(place); }
    /// Qt keeps a buffer's capacity and its count of sharers just before its bytes.
    static Address headerOf(const QByteArray& buffer) { return addressOf(buffer.constData()) - headerBytes; }
    void add(Address start, size_t size)
    {
        for (Address line = start - start % cacheLineBytes; line < start + size; line += cacheLineBytes) {
            if (m_count == mostLines)
                return;
            const bool repeatsTheLast = m_count > 0 && m_lines[m_count - 1] == line;
            if (!repeatsTheLast)
                m_lines[m_count++] = line;
        }
    }
    void fetchItself() const;
    void fetchLines() const;

    static constexpr size_t cacheLineBytes = 64;
    static constexpr size_t headerBytes = 16;
    static constexpr size_t bytesOfAToken = 16;
    static constexpr size_t mostLines = 87;
    static inline thread_local Footprint* visited = nullptr;

    size_t m_count = 0;
    /// The first address of each line of the cache.
    std::array<Address, mostLines> m_lines{};
};

} // namespace drawbridge
