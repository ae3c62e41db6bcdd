#include "ui/debug/page/pagecanvas.h"

#include "lib/model/page/page.h"
#include "ui/debug/page/elementview.h"

#include <QApplication>
#include <QKeyEvent>
#include <QSet>

namespace drawbridge::ui {

PageCanvas::PageCanvas(page::Page& page, QWidget* parent) : QWidget(parent), m_page(page), m_scrim(new QWidget(this))
{
    setAccessibleName(tr("Simulated page"));
    setFocusPolicy(Qt::StrongFocus);
    setFont(m_zoom.font());
    QPalette shade;
    shade.setColor(QPalette::Window, QColor(20, 22, 27, 120));
    m_scrim->setPalette(shade);
    m_scrim->setAutoFillBackground(true);
    connect(&page, &page::Page::rebuilt, this, &PageCanvas::dropAll);
    connect(&page, &page::Page::changed, this, &PageCanvas::mirror);
}

void PageCanvas::setZoom(Zoom zoom)
{
    m_zoom = zoom;
    setFont(zoom.font());
    dropAll();
    fitViewport();
}

void PageCanvas::resizeEvent(QResizeEvent*)
{
    m_scrim->setGeometry(rect());
    fitViewport();
}

void PageCanvas::showEvent(QShowEvent*)
{
    fitViewport();
}

void PageCanvas::fitViewport()
{
    if (isVisible())
        m_page.setViewport(size() / m_zoom.factor);
}

void PageCanvas::mirror()
{
    if (!isVisible())
        return;
    const ElementView* focused = focusedView();
    const QString focusedId = focused ? focused->objectName() : QString();
    QSet<QString> wanted;
    forEachShown(m_page.root(), [&](const page::Node& node) {
        if (node.role == page::Node::Role::Row || (node.id != focusedId && !node.isInView()))
            return;
        for (const page::Node* part = &node; part && !wanted.contains(part->id); part = part->scroller()) {
            wanted.insert(part->id);
            viewOf(*part)->mirror(*part);
        }
    });
    m_views.removeIf([&](QHash<QString, ElementView*>::iterator view) {
        if (wanted.contains(view.key()))
            return false;
        drop(view.value());
        return true;
    });

    const page::Node& scope = m_page.scope();
    m_scrim->setVisible(scope.parent);
    if (scope.id == m_scope)
        return;
    if (m_scope.isEmpty())
        m_opener = focusedId;
    m_scope = scope.id;
    followScope();
}

/// Puts a dialog on top, and moves the focus in and out of it. The focus is never taken from outside the page.
void PageCanvas::followScope()
{
    const bool inDialog = !m_scope.isEmpty();
    if (inDialog) {
        m_scrim->raise();
        m_views.value(m_scope)->raise();
    }
    if (!holdsFocus())
        return;
    setFocus();
    if (inDialog)
        focusBeyond({}, true);
    else if (const ElementView* opener = m_views.value(m_opener); opener && !opener->stops().isEmpty())
        opener->stops().constFirst()->setFocus();
}

ElementView* PageCanvas::viewOf(const page::Node& node)
{
    if (ElementView* view = m_views.value(node.id))
        return view;
    const page::Node* area = node.scroller();
    auto* view = new ElementView(*this, node, area ? viewOf(*area)->content() : this);
    m_views.insert(node.id, view);
    if (!node.parent)
        view->lower();
    view->show();
    return view;
}

void PageCanvas::drop(ElementView* view)
{
    // Otherwise hiding it would move the focus on, and scroll the page.
    if (view->isAncestorOf(QApplication::focusWidget()))
        setFocus();
    view->setObjectName({});
    view->hide();
    view->deleteLater();
}

void PageCanvas::dropAll()
{
    for (ElementView* view : std::exchange(m_views, {}))
        drop(view);
    m_scope.clear();
}

bool PageCanvas::holdsFocus() const
{
    return isAncestorOf(QApplication::focusWidget());
}

ElementView* PageCanvas::focusedView() const
{
    // The window's focus widget is known also while another window, or a list box's popup, is active.
    for (QWidget* widget = window()->focusWidget(); widget; widget = widget->parentWidget()) {
        if (auto* view = qobject_cast<ElementView*>(widget))
            return isAncestorOf(view) ? view : nullptr;
    }
    return nullptr;
}

bool PageCanvas::focusOn(const page::Node& node, bool forward)
{
    const page::ElementSpec& element = *node.element;
    if (!node.is(page::Kind::Scroll) && !(element.isControl() && node.isEnabled()))
        return false;
    m_page.reveal(node);
    const QList<QWidget*> stops = viewOf(node)->stops();
    if (!stops.isEmpty())
        (forward ? stops.first() : stops.last())->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return !stops.isEmpty();
}

bool PageCanvas::focusBeyond(const QString& from, bool forward)
{
    QList<const page::Node*> order = m_page.reachable();
    if (!forward)
        std::ranges::reverse(order);
    const auto current = std::ranges::find(order, from, &page::Node::id);
    return std::any_of(current == order.end() ? order.begin() : current + 1, order.end(),
                       [&](const page::Node* node) { return focusOn(*node, forward); });
}

bool PageCanvas::focusFirstWhere(const std::function<bool(const page::Node&)>& wanted)
{
    return std::ranges::any_of(m_page.reachable(),
                               [&](const page::Node* node) { return wanted(*node) && focusOn(*node, true); });
}

void PageCanvas::focusFirstError()
{
    focusFirstWhere([](const page::Node& node) { return !node.error.isEmpty(); });
}

void PageCanvas::focusInEvent(QFocusEvent* event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        focusBeyond({}, event->reason() == Qt::TabFocusReason);
}

bool PageCanvas::focusNextPrevChild(bool next)
{
    const ElementView* view = focusedView();
    const QList<QWidget*> stops = view ? view->stops() : QList<QWidget*>();
    const qsizetype at = stops.indexOf(window()->focusWidget());
    if (QWidget* stop = at < 0 ? nullptr : stops.value(at + (next ? 1 : -1))) {
        stop->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
        return true;
    }
    // With no element focused, as after a row was removed, Tab starts with what is in view and Shift+Tab leaves.
    const QString from = view ? view->objectName() : QString();
    if (from.isEmpty() ? next && focusFirstWhere(&page::Node::isInView) : focusBeyond(from, next))
        return true;
    // A dialog keeps the focus until it is closed.
    if (!m_scope.isEmpty() && focusBeyond({}, next))
        return true;
    setFocus();
    return QWidget::focusNextPrevChild(next);
}

void PageCanvas::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && !m_scope.isEmpty())
        m_page.dismiss(m_page.scope());
    else
        QWidget::keyPressEvent(event);
}

} // namespace drawbridge::ui
