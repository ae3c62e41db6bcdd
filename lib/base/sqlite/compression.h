#pragma once

#include <QByteArray>

namespace drawbridge {

/// One zstd frame, at a level chosen for speed.
QByteArray compress(QByteArrayView bytes);
/// Throws SqlError on a damaged block, or on one that would exceed 1 GiB.
QByteArray decompress(QByteArrayView block);
/// As its head states it. Throws as decompress() does.
qsizetype decompressedSize(QByteArrayView block);

} // namespace drawbridge
