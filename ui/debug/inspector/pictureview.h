#pragma once

#include "lib/trace/entries/pagenote.h"

#include <QAbstractButton>

namespace drawbridge::ui {

/// A picture of a real page, fitted to the widget, with the targets of a batch outlined and numbered by step.
class PictureView : public QAbstractButton
{
    Q_OBJECT
public:
    explicit PictureView(QWidget* parent = nullptr);

    /// Without a picture it says that there is none, and cannot be pressed.
    void setPicture(const std::optional<trace::PagePicture>& picture);
    /// Outlines only that step's target. A negative index outlines all.
    void setStep(int index);
    /// The outlines that are drawn, in the CSS pixels of the page.
    QList<trace::PageOutline> outlines() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawOutline(QPainter& painter, const QRectF& box, std::optional<int> step) const;

    QImage m_image;
    /// The image at the size that it was last drawn in, since scaling it well is slow.
    QImage m_fitted;
    QSizeF m_pageSize;
    QList<trace::PageOutline> m_outlines;
    int m_step = -1;
};

} // namespace drawbridge::ui
