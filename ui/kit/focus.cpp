#include "ui/kit/focus.h"

#include "ui/kit/theme.h"

#include <QFocusEvent>
#include <QLayout>
#include <QPainter>
#include <QWidget>

namespace drawbridge::ui {
namespace {

void listLaidOut(const QLayout& layout, QList<QWidget*>& widgets)
{
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->widget())
            widgets.append(item->widget());
        else if (item->layout())
            listLaidOut(*item->layout(), widgets);
    }
}

/// Each widget comes before its children: those of its layout in that order, and then the others from the top left.
void listInReadingOrder(QWidget& widget, QList<QWidget*>& widgets)
{
    widgets.append(&widget);
    QList<QWidget*> laidOut;
    if (widget.layout())
        listLaidOut(*widget.layout(), laidOut);
    QList<QWidget*> others = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    others.removeIf([&laidOut](QWidget* child) { return laidOut.contains(child); });
    std::ranges::stable_sort(others, {}, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    for (QWidget* child : laidOut + others) {
        // A hidden widget that holds the focus is listed too, because Qt moves the focus on just after hiding it.
        const bool holdsFocus = child->isAncestorOf(widget.window()->focusWidget());
        if (!child->isWindow() && (!child->isHidden() || holdsFocus))
            listInReadingOrder(*child, widgets);
    }
}

bool isTabStop(const QWidget& widget)
{
    return widget.isVisibleTo(widget.window()) && widget.isEnabled() && !widget.focusProxy() &&
           (widget.focusPolicy() & Qt::TabFocus);
}

class FocusRing : public QWidget
{
public:
    explicit FocusRing(QWidget& view) : QWidget(&view)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
        view.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::Resize) {
            setGeometry(parentWidget()->rect());
            // The mask leaves the view's inside uncovered, so that Qt can still scroll it by copying pixels.
            setMask(QRegion(rect()) - rect().adjusted(thickness, thickness, -thickness, -thickness));
        } else if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
            const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            const bool byTabKey = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
            setVisible(event->type() == QEvent::FocusIn && byTabKey);
            raise();
        }
        return false;
    }

    void paintEvent(QPaintEvent*) override { QPainter(this).fillRect(rect(), color(Color::Accent)); }

private:
    static constexpr int thickness = 2;
};

} // namespace

bool moveFocusWithin(QWidget& area, bool forward)
{
    QList<QWidget*> widgets;
    listInReadingOrder(area, widgets);
    if (!forward)
        std::ranges::reverse(widgets);
    const qsizetype start = widgets.indexOf(area.window()->focusWidget()) + 1;
    for (qsizetype step = 0; step < widgets.size(); ++step) {
        QWidget* candidate = widgets[(start + step) % widgets.size()];
        if (isTabStop(*candidate)) {
            candidate->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

void addFocusRing(QWidget& view)
{
    new FocusRing(view);
}

} // namespace drawbridge::ui
