#pragma once

#include <array>
#include <cstddef>

namespace drawbridge::http {

/// Some blocks that libcurl has allocated, so that they can be part of a stream's Footprint. They are never read.
struct CurlBlocks {
    struct Block {
        const void* start = nullptr;
        size_t size = 0;
    };

    /// The last small ones that it allocated on this thread.
    static CurlBlocks latest();
    void noteInFootprint() const;

    std::array<Block, 4> blocks;
};

/// Call it before anything else of libcurl. It does nothing the second time.
void initialiseCurl();

} // namespace drawbridge::http
