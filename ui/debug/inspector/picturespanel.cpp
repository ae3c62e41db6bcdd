#include "ui/debug/inspector/picturespanel.h"

#include "lib/trace/inspect/inspection.h"
#include "ui/debug/inspector/parts.h"
#include "ui/debug/inspector/pictureview.h"
#include "ui/kit/layouts.h"

#include <QComboBox>
#include <QDialog>
#include <QGridLayout>
#include <QScreen>
#include <QTabBar>
#include <QTabWidget>

namespace drawbridge::ui {
namespace {

/// To the millisecond, which is all that a picture's time is good for.
QString timeBetween(qint64 from, qint64 to)
{
    return lint::durationText(qMax<qint64>(0, to - from) / 1000 * 1000);
}

} // namespace

PicturesPanel::PicturesPanel(QWidget* parent)
    : QWidget(parent), m_step(new QComboBox), m_before(makeHalf("pictureBefore")), m_after(makeHalf("pictureAfter"))
{
    m_step->setObjectName("pictureStep");
    m_step->setAccessibleName(tr("The step to outline"));
    m_step->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_step->setMinimumContentsLength(12);

    QHBoxLayout* afterHeading = rowOf(nullptr, 8);
    afterHeading->addWidget(m_after.heading, 1);
    afterHeading->addWidget(m_step);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(metric::panePadding, 4, metric::panePadding, 4);
    grid->setHorizontalSpacing(metric::panePadding);
    grid->setVerticalSpacing(2);
    grid->addWidget(m_before.heading, 0, 0);
    grid->addLayout(afterHeading, 0, 1);
    grid->addWidget(m_before.view, 1, 0);
    grid->addWidget(m_after.view, 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(1, 1);

    // The first item is the whole batch.
    connect(m_step, &QComboBox::activated, this, [this](int item) { emit stepChosen(item - 1); });
    connect(m_before.view, &PictureView::clicked, this, [this] { showLarge(m_before); });
    connect(m_after.view, &PictureView::clicked, this, [this] { showLarge(m_after); });
}

PicturesPanel::Half PicturesPanel::makeHalf(const QString& name)
{
    Half half{makeShortLine({}, Color::Secondary, textFont(textSize::small, QFont::Medium)), new PictureView};
    half.view->setObjectName(name);
    half.view->setCursor(Qt::PointingHandCursor);
    half.view->setToolTip(tr("Show the picture large"));
    return half;
}

void PicturesPanel::Half::show(const std::optional<trace::PagePicture>& shown, const QString& title)
{
    picture = shown;
    heading->setText(title);
    view->setPicture(shown);
    view->setAccessibleName(title);
}

void PicturesPanel::setInspection(const inspect::Inspection& inspection)
{
    if (!inspection.bridge || !inspection.bridge->seen)
        return;
    const lint::Exchange& exchange = inspection.bridge->exchange;
    const std::optional<trace::PagePicture>& before = inspection.bridge->seen->before;
    const std::optional<trace::PagePicture>& after = inspection.bridge->seen->after;
    m_before.show(before,
                  before ? tr("Before · %1 earlier").arg(timeBetween(before->time, exchange.start)) : tr("Before"));
    m_after.show(after, after ? tr("After · %1 later").arg(timeBetween(exchange.start, after->time)) : tr("After"));

    m_step->clear();
    m_step->addItem(tr("All steps"));
    const QList<lint::StepReport>& steps = inspection.bridge->steps;
    for (qsizetype index = 0; index < steps.size(); ++index) {
        const widget::Step& step = steps[index].step;
        m_step->addItem(QStringList{QString::number(index), step.op, step.target}.join(u' ').left(60));
    }
}

void PicturesPanel::selectStep(int index)
{
    m_step->setCurrentIndex(qMax(index, -1) + 1);
    m_before.view->setStep(index);
    m_after.view->setStep(index);
}

void PicturesPanel::showLarge(const Half& first)
{
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("The page before and after"));
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    columnOf(dialog, 0, {8, 4, 8, 8})->addWidget(tabs);
    for (const Half* half : {&m_before, &m_after}) {
        auto* view = new PictureView;
        view->setPicture(half->picture);
        view->setStep(m_step->currentIndex() - 1);
        view->setAccessibleName(half->heading->text());
        view->setToolTip(tr("Show the other picture"));
        connect(view, &PictureView::clicked, tabs, [tabs] { tabs->setCurrentIndex(1 - tabs->currentIndex()); });
        tabs->addTab(view, half->heading->text());
    }
    tabs->setCurrentIndex(&first == &m_before ? 0 : 1);

    const trace::PagePicture picture = first.picture.value_or(trace::PagePicture());
    const QSize roomOnScreen = screen()->availableSize() * 0.8;
    const QSize aroundPicture(20, 16 + tabs->tabBar()->sizeHint().height());
    dialog->resize(QSize(picture.width, picture.height).scaled(roomOnScreen, Qt::KeepAspectRatio) + aroundPicture);
    dialog->show();
}

} // namespace drawbridge::ui
