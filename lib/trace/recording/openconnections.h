#pragma once

#include "lib/trace/entries/block.h"

#include <map>

namespace drawbridge::trace {

/// The connections that are open at some point of a run, with what a reader who begins there must be told of them.
class OpenConnections
{
public:
    /// Takes each block of the run, in order.
    void follow(const Block& block);

    /// Packs a continued Open for each.
    void packOpens(BlockPacker& packer) const;
    /// Packs a Close for each that is no longer open in `later`. How they closed is not known.
    void packClosesBefore(const OpenConnections& later, BlockPacker& packer) const;

private:
    void open(const Entry& entry);

    std::map<ConnectionId, Opening> m_openings;
    /// The time of the latest entry.
    qint64 m_time = 0;
};

} // namespace drawbridge::trace
