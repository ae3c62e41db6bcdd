#include "lib/model/page/node.h"

#include "lib/model/page/inputtypes.h"

namespace drawbridge::page {

bool Node::isShown() const
{
    return !hidden && (!parent || parent->isShown());
}

bool Node::isEnabled() const
{
    return !element->disabled && (!parent || parent->isEnabled());
}

bool Node::isWithin(const Node& ancestor) const
{
    return this == &ancestor || (parent && parent->isWithin(ancestor));
}

QString Node::address() const
{
    if (!isCell())
        return id;
    return widget::RowAddress{parent->element->id, parent->index, element->id}.text();
}

QString Node::shownText() const
{
    const QString& value = texts.first();
    if (value.isEmpty())
        return element->label;
    const bool showsLabel = !isCell() && !element->label.isEmpty();
    return showsLabel ? element->label + ": " + value : value;
}

QString Node::placeholder() const
{
    if (!element->placeholder.isEmpty())
        return element->placeholder;
    // A field in a row has no caption to show its label.
    if (isCell())
        return element->label;
    return formatOf(element->type.value_or(InputType::Text));
}

Node* Node::scroller() const
{
    if (is(Kind::Dialog))
        return nullptr;
    Node* above = parent;
    while (above && !above->scrolls())
        above = above->parent;
    return above;
}

QRect Node::toViewport(QRect part) const
{
    for (const Node* area = scroller(); area; area = area->scroller())
        part.translate(area->geometry.control.topLeft() - QPoint(0, area->scroll));
    return part;
}

QRect Node::inSight(QRect part) const
{
    for (const Node* area = scroller(); area; area = area->scroller()) {
        const QRect& window = area->geometry.control;
        part = part.translated(window.topLeft() - QPoint(0, area->scroll)) & window;
    }
    return part;
}

} // namespace drawbridge::page
