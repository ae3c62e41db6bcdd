#include "lib/model/page/layout.h"
#include "lib/model/page/page.h"
#include "ui/debug/page/pagecontrol.h"
#include "ui/kit/icons.h"
#include "ui/kit/painting.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyle>

namespace drawbridge::ui {
namespace {

/// Paints the shop's name, and the trail of pages in which this one's title stands out.
void paintBrand(QPainter& painter, const QRect& band, const page::Description& description, Zoom zoom)
{
    painter.fillRect(band.x(), band.bottom(), band.width(), 1, lightColor(Color::Divider));
    QRect rest = band.adjusted(zoom(page::metrics::margin), 0, -zoom(page::metrics::margin), 0);
    if (description.logo) {
        paintIcon(painter, {rest.topLeft(), QSize(zoom(18), rest.height())}, nameOf(*description.logo),
                  pageColor::brand, zoom(18));
        rest.setLeft(rest.left() + zoom(25));
    }
    painter.setFont(zoom.font(15, QFont::DemiBold));
    painter.setPen(pageColor::brand);
    painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine, description.brand);
    rest.setLeft(rest.left() + painter.fontMetrics().horizontalAdvance(description.brand));

    const int chevron = zoom(28);
    for (qsizetype at = description.trail.size() - 1; at >= 0; --at) {
        const QString& name = description.trail[at];
        const bool current = name == description.title;
        painter.setFont(zoom.font(textSize::body, current ? QFont::DemiBold : QFont::Normal));
        const int width = painter.fontMetrics().horizontalAdvance(name);
        if (width + chevron > rest.width())
            break;
        painter.setPen(lightColor(current ? Color::Text : Color::Secondary));
        painter.drawText(rest, Qt::AlignVCenter | Qt::AlignRight | Qt::TextSingleLine, name);
        rest.setRight(rest.right() - width - chevron);
        if (at > 0)
            paintIcon(painter, {rest.right(), rest.y(), chevron, rest.height()}, "chevron-right",
                      lightColor(Color::Secondary), zoom(11));
    }
}

/// The page itself, a scroll area or a dialog. Its bar counts in logical pixels and lies over the content's margin.
class ScrollControl : public PageControl
{
public:
    ScrollControl(PageCanvas& canvas, const page::Node& node, QWidget* parent)
        : PageControl(canvas, node, parent), m_content(new QWidget(this)), m_bar(new QScrollBar(this))
    {
        const bool isPage = node.role == page::Node::Role::Page;
        setAccessibleName(isPage ? page().description().title : node.element->label);
        setFocusPolicy(Qt::ClickFocus);
        if (node.is(page::Kind::Scroll))
            m_stops = {this};
        m_bar->setAccessibleName(accessibleName());
        m_bar->setSingleStep(20);
        connect(m_bar, &QScrollBar::valueChanged, this, [this](int offset) {
            if (const page::Node* area = this->node(); area && !m_mirroring)
                page().setScroll(*area, offset);
        });
    }

    void mirror(const page::Node& node) override
    {
        const QScopedValueRollback mirroring(m_mirroring, true);
        const int extent = style()->pixelMetric(QStyle::PM_ScrollBarExtent);
        m_content->setGeometry(rect());
        // The mask keeps what scrolls past off the border, without moving the content's origin.
        const int border = node.parent ? 2 : 0;
        m_content->setMask(rect().adjusted(0, border, 0, -border));
        m_bar->setGeometry(width() - extent - 1, 2, extent, height() - 4);
        m_bar->setRange(0, node.maxScroll());
        m_bar->setPageStep(node.geometry.control.height());
        m_bar->setValue(node.scroll);
        m_bar->setVisible(node.maxScroll() > 0);
        update();
    }

    QList<QWidget*> stops() const override { return m_stops; }
    QWidget* content() const override { return m_content; }

protected:
    // At its end the bar ignores the wheel, which then reaches the area around this one.
    void wheelEvent(QWheelEvent* event) override { static_cast<QObject*>(m_bar)->event(event); }

    void keyPressEvent(QKeyEvent* event) override
    {
        static const QHash<int, QAbstractSlider::SliderAction> actions{
            {Qt::Key_Up, QAbstractSlider::SliderSingleStepSub},
            {Qt::Key_Down, QAbstractSlider::SliderSingleStepAdd},
            {Qt::Key_PageUp, QAbstractSlider::SliderPageStepSub},
            {Qt::Key_PageDown, QAbstractSlider::SliderPageStepAdd},
            {Qt::Key_Home, QAbstractSlider::SliderToMinimum},
            {Qt::Key_End, QAbstractSlider::SliderToMaximum}};
        event->setAccepted(actions.contains(event->key()));
        if (event->isAccepted())
            m_bar->triggerAction(actions[event->key()]);
    }

    void paintEvent(QPaintEvent*) override
    {
        const page::Node* area = node();
        if (!area)
            return;
        QPainter painter(this);
        const QRect caption = zoom()(area->geometry.caption.translated(0, -area->scroll));
        if (area->role == page::Node::Role::Page) {
            if (!caption.isEmpty() && caption.bottom() >= 0)
                paintBrand(painter, caption, page().description(), zoom());
            return;
        }
        const bool dialog = area->is(page::Kind::Dialog);
        const bool focused = hasFocus() && !dialog;
        paintBox(painter, rect(), Qt::white, focused ? pageColor::brand : pageColor::fieldBorder,
                 dialog ? metric::cardRadius : metric::controlRadius, focused ? 2 : 1);
        if (dialog) {
            painter.setFont(zoom().font(15, QFont::DemiBold));
            painter.drawText(caption, Qt::AlignTop | Qt::TextSingleLine,
                             painter.fontMetrics().elidedText(area->element->label, Qt::ElideRight, caption.width()));
        }
    }

private:
    QWidget* m_content;
    QScrollBar* m_bar;
    QList<QWidget*> m_stops;
    bool m_mirroring = false;
};

} // namespace

PageControl* makeScrollControl(PageCanvas& canvas, const page::Node& node, QWidget* parent)
{
    return new ScrollControl(canvas, node, parent);
}

} // namespace drawbridge::ui
