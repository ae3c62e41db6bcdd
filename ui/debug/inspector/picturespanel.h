#pragma once

#include "lib/trace/entries/pagenote.h"

#include <QWidget>

class QComboBox;

namespace drawbridge::inspect {
struct Inspection;
}

namespace drawbridge::ui {

class Label;
class PictureView;

/// The real page before a batch and after it, side by side. Pressing either shows it large.
class PicturesPanel : public QWidget
{
    Q_OBJECT
public:
    explicit PicturesPanel(QWidget* parent = nullptr);

    void setInspection(const inspect::Inspection& inspection);
    /// A negative index stands for the whole batch. It does not emit stepChosen().
    void selectStep(int index);

signals:
    void stepChosen(int index);

private:
    /// One of the two pictures, with its heading.
    struct Half {
        Label* heading = nullptr;
        PictureView* view = nullptr;
        std::optional<trace::PagePicture> picture;

        void show(const std::optional<trace::PagePicture>& shown, const QString& title);
    };

    Half makeHalf(const QString& name);
    void showLarge(const Half& first);

    QComboBox* m_step;
    Half m_before;
    Half m_after;
};

} // namespace drawbridge::ui
