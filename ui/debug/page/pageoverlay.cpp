#include "ui/debug/page/pageoverlay.h"

#include "lib/model/page/page.h"
#include "ui/debug/page/pagecanvas.h"
#include "ui/debug/page/pagemarks.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace drawbridge::ui {
namespace {

/// Where a badge of this width goes, in logical pixels, so that it hides as little of its element as it can.
QRect idBadgePlace(const page::Node& node, int width)
{
    const page::Geometry& geometry = node.geometry;
    QRect badge(0, 0, width, idBadgeHeight);
    badge.moveRight(geometry.box.right());
    if (node.is(page::Kind::Dialog))
        badge.moveTopRight(geometry.box.topRight() + QPoint(-16, 18));
    else if (!geometry.caption.isEmpty())
        badge.moveTop(geometry.caption.top() + (geometry.caption.height() - idBadgeHeight - 4) / 2);
    else if (node.isCell())
        badge.moveBottom(geometry.box.top() - 1);
    else if (node.is(page::Kind::Section))
        badge.moveTop(geometry.box.top());
    else
        badge.moveTop(geometry.control.center().y() - idBadgeHeight / 2);

    if (node.isCell() && !node.element->isCross())
        badge.moveLeft(geometry.box.left());
    else if (node.element->submit || node.element->notice)
        badge.translate(-8, 0);
    return badge;
}

} // namespace

PageOverlay::PageOverlay(PageCanvas& canvas, QWidget* parent) : QWidget(parent), m_canvas(canvas), m_page(canvas.page())
{
    setAccessibleName(tr("Pick an element with the arrow keys and Enter"));
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    setPicking(false);

    const auto clear = [this] { outlineOnly(nullptr); };
    connect(&m_page, &page::Page::changed, this, qOverload<>(&QWidget::update));
    connect(&m_page, &page::Page::rebuilt, this, clear);
    connect(&m_page, &page::Page::requestStarted, this, clear);
    connect(&m_page, &page::Page::touched, this, [this](const QString& id, bool ok) {
        m_outlines.insert(id, ok);
        m_current = id;
        update();
    });
    // The visitor has taken over, and an outline would be taken for the focus.
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* from, const QWidget* to) {
        const bool movedToControl = from && to && to != &m_canvas && m_canvas.isAncestorOf(to);
        if (movedToControl)
            outlineOnly(nullptr);
    });
}

void PageOverlay::setIdsShown(bool shown)
{
    m_idsShown = shown;
    update();
}

void PageOverlay::setSpotlight(bool on)
{
    m_spotlight = on;
    update();
}

void PageOverlay::setPicking(bool picking)
{
    setAttribute(Qt::WA_TransparentForMouseEvents, !picking);
    setFocusPolicy(picking ? Qt::StrongFocus : Qt::NoFocus);
    if (picking)
        setFocus();
    else if (hasFocus())
        m_canvas.setFocus();
    outlineOnly(nullptr);
}

void PageOverlay::outlineOnly(const page::Node* node)
{
    m_outlines.clear();
    m_current = node ? node->id : QString();
    if (node)
        m_outlines.insert(node->id, true);
    update();
}

void PageOverlay::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    QList<const page::Node*> badged;
    for (const page::Node* node : m_page.reachable()) {
        if (!node->isInView())
            continue;
        const bool current = node->id == m_current;
        if (current || (!m_spotlight && m_outlines.contains(node->id)))
            paintOutline(painter, *node, m_outlines[node->id]);
        // The current element's badge goes first, so that no other takes its place. Prose gets none, which would hide
        // it.
        if (current && (m_idsShown || isPicking()))
            badged.prepend(node);
        else if (m_idsShown && !node->is(page::Kind::Text))
            badged.append(node);
    }
    QList<QRect> taken;
    for (const page::Node* node : std::as_const(badged))
        paintBadge(painter, *node, taken);
}

void PageOverlay::clipAround(QPainter& painter, const page::Node& node) const
{
    const page::Node* area = node.scroller();
    painter.setClipRect(area ? m_canvas.zoom()(area->inSight(area->geometry.control)) : rect());
}

void PageOverlay::paintOutline(QPainter& painter, const page::Node& node, bool ok) const
{
    clipAround(painter, node);
    const QRect control = m_canvas.zoom()(node.toViewport(node.geometry.control));
    paintStepOutline(painter, control, {ok, node.id == m_current}, m_spotlight);
}

void PageOverlay::paintBadge(QPainter& painter, const page::Node& node, QList<QRect>& taken) const
{
    // A row's first field gives the whole address, and the others only their own part of it.
    const bool current = node.id == m_current;
    const bool isShortened = node.isCell() && node.index > 0 && !current;
    const QString text = isShortened ? '.' + node.element->id : node.address();
    const Zoom zoom = m_canvas.zoom();
    QRect place = idBadgePlace(node, prepareIdBadge(painter, text, zoom));
    if (node.isCell())
        place.moveRight(qMin(place.right(), node.parent->geometry.box.right()));
    const QRect badge = zoom(node.toViewport(place));
    if (std::ranges::any_of(taken, [&](const QRect& other) { return other.intersects(badge); }))
        return;
    taken.append(badge);
    clipAround(painter, node);
    paintIdBadge(painter, badge, text, {m_outlines.value(node.id), current});
}

const page::Node* PageOverlay::nodeAt(QPointF point) const
{
    const QPoint logical = (point / m_canvas.zoom().factor).toPoint();
    const page::Node* found = nullptr;
    for (const page::Node* node : m_page.reachable()) {
        if (node->inSight(node->geometry.box).contains(logical))
            found = node;
    }
    return found;
}

void PageOverlay::mouseMoveEvent(QMouseEvent* event)
{
    outlineOnly(nodeAt(event->position()));
}

void PageOverlay::mousePressEvent(QMouseEvent* event)
{
    if (const page::Node* node = nodeAt(event->position())) {
        outlineOnly(node);
        emit picked(node->id);
    }
}

void PageOverlay::wheelEvent(QWheelEvent* event)
{
    const page::Node* area = nodeAt(event->position());
    if (!area)
        area = &m_page.scope();
    // The innermost area that can still move in that direction takes the turn.
    const int distance = -event->angleDelta().y() / 2;
    for (; area; area = area->scroller()) {
        if (!area->scrolls())
            continue;
        const bool hasMoved = m_page.setScroll(*area, area->scroll + distance);
        if (hasMoved)
            return;
    }
}

void PageOverlay::keyPressEvent(QKeyEvent* event)
{
    const QList<const page::Node*> order = m_page.reachable();
    const qsizetype at = order.indexOf(m_page.find(m_current));
    const int key = event->key();
    const bool isPickKey = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    if (key == Qt::Key_Escape) {
        emit pickingCancelled();
    } else if (isPickKey && at >= 0) {
        emit picked(m_current);
    } else if (key == Qt::Key_Down || key == Qt::Key_Up) {
        if (const page::Node* node = order.value(at + (key == Qt::Key_Down ? 1 : -1))) {
            m_page.reveal(*node);
            outlineOnly(node);
        }
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace drawbridge::ui
