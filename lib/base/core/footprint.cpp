#include "lib/base/core/footprint.h"

#include <span>

namespace drawbridge {

Footprint::Visit::Visit(Footprint& footprint) : m_outer(std::exchange(visited, &footprint))
{
    constexpr size_t cacheLineBytes = 64;
    for (const auto& [start, size] : std::span(footprint.m_places).first(footprint.m_count)) {
        // An empty buffer has no header.
        if (!start)
            continue;
        for (size_t offset = 0; offset < size; offset += cacheLineBytes)
            __builtin_prefetch(start + offset);
        __builtin_prefetch(start + size - 1);
    }
    footprint.m_count = 0;
}

} // namespace drawbridge
