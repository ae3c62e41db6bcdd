#pragma once

#include "lib/base/core/clock.h"
#include "ui/kit/brandcolors.h"
#include "ui/present/scale.h"

#include <QImage>
#include <QWidget>

namespace drawbridge::demo {
class LiveDemo;
class Performance;
} // namespace drawbridge::demo

namespace drawbridge::ui {

class FramedPage;
class PointerView;
class ReviewCard;
class SequenceStrip;
class TranscriptView;

/// One performance, which must outlive the view: page, chat, caption and sequence, under the pointer and the cards.
class StageView : public QWidget
{
    Q_OBJECT
public:
    /// `logo` is that of the performance's brand, or null.
    StageView(demo::Performance& performance, Scale scale, const QImage& logo, QWidget* parent = nullptr);
    ~StageView() override;

    SequenceStrip& strip() const { return *m_strip; }
    /// For a picture of a performance that is not played in real time: does now what would wait for a real clock.
    void catchUp();

signals:
    void returnRequested();

protected:
    /// Keeps the cards over the page as it changes its size.
    bool eventFilter(QObject* page, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* makeChat(const QImage& logo);
    QWidget* makeInput(demo::LiveDemo& demo);
    void reveal(const QString& id);
    void showConnection();
    void showPointer();
    void showReview();
    void showFinding();
    void placeCards();
    QRect areaOf(const QWidget* part) const;

    demo::Performance& m_performance;
    Scale m_scale;
    std::optional<BrandColors> m_colors;
    /// Invalid unless the brand has one.
    QColor m_backdrop;
    Clock m_guardClock;
    FramedPage* m_page;
    TranscriptView* m_transcript;
    SequenceStrip* m_strip;
    QWidget* m_offline;
    QWidget* m_veil;
    std::unique_ptr<ReviewCard> m_review;
    std::unique_ptr<QWidget> m_finding;
    PointerView* m_pointer;
};

} // namespace drawbridge::ui
