#include "lib/base/core/footprint.h"

#include <bit>

namespace drawbridge {
namespace {

void prefetch(uintptr_t address)
{
    __builtin_prefetch(std::bit_cast<const void*>(address));
}

} // namespace

void Footprint::fetchLines() const
{
    for (const Address line : std::span(m_lines).first(m_count))
        prefetch(line);
}

void Footprint::fetchItself() const
{
    for (size_t offset = 0; offset < sizeof(Footprint); offset += cacheLineBytes)
        prefetch(addressOf(this) + offset);
}

} // namespace drawbridge
