#pragma once

#include "lib/base/core/clock.h"
#include "ui/present/scale.h"

#include <QWidget>

namespace drawbridge::demo {
class Performance;
}

namespace drawbridge::ui {

class FramedPage;
class PointerView;
class ReviewCard;
class TranscriptView;

/// One performance, which must outlive the view: page, chat, caption and sequence, under the pointer and the cards.
class StageView : public QWidget
{
    Q_OBJECT
public:
    StageView(demo::Performance& performance, Scale scale, QWidget* parent = nullptr);
    ~StageView() override;

signals:
    /// The presenter sent a message or took a decision, which needs the clock to run.
    void usedByHand();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeChat();
    QWidget* makeInput();
    void showConnection();
    void showPointer();
    void showReview();
    void showFinding();
    void placeCards();
    QRect areaOf(const QWidget* part) const;

    demo::Performance& m_performance;
    Scale m_scale;
    Clock m_guardClock;
    FramedPage* m_page;
    TranscriptView* m_transcript;
    QWidget* m_offline;
    QWidget* m_veil;
    std::unique_ptr<ReviewCard> m_review;
    std::unique_ptr<QWidget> m_finding;
    PointerView* m_pointer;
};

} // namespace drawbridge::ui
