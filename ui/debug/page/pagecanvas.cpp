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
    mirrorElements(focusedId);

    const page::Node& scope = m_page.scope();
    const bool inDialog = scope.parent != nullptr;
    m_scrim->setVisible(inDialog);
    if (scope.id == m_scope)
        return;
    if (m_scope.isEmpty())
        m_opener = focusedId;
    m_scope = scope.id;
    followScope();
}

void PageCanvas::mirrorElements(const QString& focusedId)
{
    QSet<QString> wanted;
    forEachShown(m_page.root(), [&](const page::Node& node) {
        const bool needsView = node.role != page::Node::Role::Row && (node.id == focusedId || node.isInView());
        if (!needsView)
            return;
        // Its view is a child of the view of the area that scrolls it, and so on up to the page.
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
    const QHash<QString, ElementView*> views = std::exchange(m_views, {});
    for (ElementView* view : views)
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
    const bool takesFocus = node.is(page::Kind::Scroll) || (element.isControl() && node.isEnabled());
    if (!takesFocus)
        return false;
    m_page.reveal(node);
    const QList<QWidget*> stops = viewOf(node)->stops();
    if (stops.isEmpty())
        return false;
    if (forward)
        stops.first()->setFocus(Qt::TabFocusReason);
    else
        stops.last()->setFocus(Qt::BacktabFocusReason);
    return true;
}

bool PageCanvas::focusBeyond(const QString& from, bool forward)
{
    QList<const page::Node*> order = m_page.reachable();
    if (!forward)
        std::ranges::reverse(order);
    const auto current = std::ranges::find(order, from, &page::Node::id);
    const auto first = current == order.end() ? order.begin() : current + 1;
    return std::any_of(first, order.end(), [&](const page::Node* node) { return focusOn(*node, forward); });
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

bool PageCanvas::moveFocusInPage(bool forward)
{
    const ElementView* view = focusedView();
    const QString from = view ? view->objectName() : QString();
    // An element may have several stops, such as one editor for each language.
    const QList<QWidget*> stops = view ? view->stops() : QList<QWidget*>();
    const qsizetype at = stops.indexOf(window()->focusWidget());
    QWidget* neighbour = at < 0 ? nullptr : stops.value(forward ? at + 1 : at - 1);
    if (neighbour) {
        neighbour->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
        return true;
    }
    if (!from.isEmpty())
        return focusBeyond(from, forward);
    // With no element focused, as after a row was removed, Tab starts with what is in view and Shift+Tab leaves.
    return forward && focusFirstWhere(&page::Node::isInView);
}

bool PageCanvas::focusNextPrevChild(bool next)
{
    if (moveFocusInPage(next))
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
