#pragma once

// The least of Matroska that carries raw pictures with their times. It lets a still scene go to ffmpeg as one picture,
// where a plain stream would repeat it for every frame.

#include "lib/base/core/clock.h"

#include <QImage>

namespace drawbridge::ui::matroska {

constexpr QImage::Format pixelFormat = QImage::Format_RGB32;

QByteArray startOfStream(QSize size, Millis frameTime);
/// What goes before the bytes of a picture.
QByteArray startOfPicture(Millis time, qsizetype byteCount);

} // namespace drawbridge::ui::matroska
