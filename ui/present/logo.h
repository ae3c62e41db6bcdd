#pragma once

#include "lib/base/core/result.h"

#include <QImage>
#include <QWidget>

namespace drawbridge::ui {

/// Reads a PNG, JPEG or SVG file. An empty path gives a null picture.
Result<QImage> readLogo(const QString& path);

/// A logo at a given height, or lower if it is very wide.
class LogoView : public QWidget
{
    Q_OBJECT
public:
    LogoView(QImage logo, int height, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_logo;
    QImage m_scaled;
};

} // namespace drawbridge::ui
