#pragma once

#include <QByteArray>

namespace drawbridge {

/// The values are zstd's levels. Only Small shortens text that does not repeat, such as ids.
enum class Compression { Fast = -1, Small = 1 };

/// One zstd frame.
QByteArray compress(QByteArrayView bytes, Compression level = Compression::Fast);
/// Throws SqlError on a damaged block, or on one that would exceed 1 GiB.
QByteArray decompress(QByteArrayView block);
/// As its head states it. Throws as decompress() does.
qsizetype decompressedSize(QByteArrayView block);

} // namespace drawbridge
