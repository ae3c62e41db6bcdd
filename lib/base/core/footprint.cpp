#include "lib/base/core/footprint.h"

#include <bit>

namespace drawbridge {
namespace {

constexpr size_t cacheLineBytes = 64;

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

void Footprint::add(Address start, size_t size)
{
    for (Address line = start - start % cacheLineBytes; line < start + size; line += cacheLineBytes) {
        if (m_count == mostLines)
            return;
        const bool repeatsTheLast = m_count > 0 && m_lines[m_count - 1] == line;
        if (!repeatsTheLast)
            m_lines[m_count++] = line;
    }
}

} // namespace drawbridge
