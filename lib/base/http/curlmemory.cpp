#include "lib/base/http/curlmemory.h"

#include "lib/base/core/footprint.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <curl/curl.h>

namespace drawbridge::http {
namespace {

thread_local CurlBlocks latestBlocks;

void* remembered(void* start, size_t size)
{
    // A larger one is a buffer, and no record.
    constexpr size_t largestRecordBytes = 512;
    if (size <= largestRecordBytes) {
        std::shift_left(latestBlocks.blocks.begin(), latestBlocks.blocks.end(), 1);
        latestBlocks.blocks.back() = {start, size};
    }
    return start;
}

} // namespace

CurlBlocks CurlBlocks::latest()
{
    return latestBlocks;
}

void CurlBlocks::noteInFootprint() const
{
    Footprint::noteBytes(this, sizeof *this);
    for (const auto& [start, size] : blocks)
        Footprint::noteBytes(start, size);
}

void initialiseCurl()
{
    const curl_malloc_callback allocate = [](size_t size) { return remembered(std::malloc(size), size); };
    const curl_calloc_callback allocateZeroed = [](size_t count, size_t size) {
        return remembered(std::calloc(count, size), count * size);
    };
    [[maybe_unused]] static const CURLcode initialised =
        curl_global_init_mem(CURL_GLOBAL_DEFAULT, allocate, std::free, std::realloc, ::strdup, allocateZeroed);
}

} // namespace drawbridge::http
