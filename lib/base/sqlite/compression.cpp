#include "lib/base/sqlite/compression.h"

#include "lib/base/sqlite/sqlite.h"

#include <zstd.h>

namespace drawbridge {
namespace {

constexpr auto damagedBlock = "a stored block is damaged";

} // namespace

QByteArray compress(QByteArrayView bytes, Compression level)
{
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    QByteArray out(static_cast<qsizetype>(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, static_cast<int>(level));
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    const size_t size = ZSTD_compress2(context.get(), out.data(), out.size(), bytes.data(), bytes.size());
    out.resize(static_cast<qsizetype>(size));
    return out;
}

QByteArray decompress(QByteArrayView block)
{
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    const qsizetype size = decompressedSize(block);
    QByteArray out(size, Qt::Uninitialized);
    if (ZSTD_decompressDCtx(context.get(), out.data(), size, block.data(), block.size()) != static_cast<size_t>(size))
        throw SqlError{damagedBlock};
    return out;
}

qsizetype decompressedSize(QByteArrayView block)
{
    // zstd's codes for an unknown or damaged size are larger than the limit, and so are refused with it.
    constexpr size_t maxBlockBytes = 1 << 30;
    const auto size = ZSTD_getFrameContentSize(block.data(), block.size());
    if (size > maxBlockBytes)
        throw SqlError{damagedBlock};
    return static_cast<qsizetype>(size);
}

} // namespace drawbridge
