#pragma once

#include "lib/model/page/description.h"

#include <QRect>
#include <memory>
#include <vector>

namespace drawbridge::page {

/// Where an element's parts lie, in logical pixels, within the content of the nearest node above it that scrolls.
struct Geometry {
    QRect box;
    QRect caption;
    /// What is typed in, pressed or scrolled.
    QRect control;
    /// The validation message.
    QRect message;
};

/// An element as it stands on the page now. The page itself and each row of a list are nodes too, with no id.
struct Node {
    enum class Role { Page, Row, Element };

    Role role = Role::Element;
    QString id;
    /// For a row, its list's; for the page, a blank section.
    const ElementSpec* element = nullptr;
    Node* parent = nullptr;
    std::vector<std::unique_ptr<Node>> children;
    /// Its place among its parent's children.
    int index = 0;

    /// One for each of the element's languages, or just one. For a select or a radio group, the chosen label.
    QStringList texts;
    bool checked = false;
    bool hidden = false;
    QString error;
    /// How many checked boxes show this node. It is hidden again when the last of them is unchecked.
    int boxesShowingIt = 0;
    /// The page's moment() when this node was last added or unhidden.
    int shownAt = 0;
    /// On the page or a dialog: whether its form shows errors yet.
    bool submitTried = false;

    Geometry geometry;
    int contentHeight = 0;
    int scroll = 0;

    bool is(Kind kind) const { return role == Role::Element && element->kind == kind; }
    bool isCell() const { return parent && parent->role == Role::Row; }
    /// Neither hidden nor inside something hidden. It may still be behind a dialog, or out of view.
    bool isShown() const;
    bool isEnabled() const;
    /// The page's moment() when this node came to be shown, by itself or with what holds it.
    int appeared() const { return std::max(shownAt, parent ? parent->appeared() : 0); }
    /// Also true of the node itself.
    bool isWithin(const Node& ancestor) const;
    /// `list[n].field` in a row, and otherwise the id.
    QString address() const;
    /// What a text element reads: its label, then its value.
    QString shownText() const;
    /// What an empty field shows.
    QString placeholder() const;

    bool scrolls() const { return role == Role::Page || is(Kind::Scroll) || is(Kind::Dialog); }
    /// The node whose scrolling moves this one; nullptr for the page and for dialogs, which stay in place.
    Node* scroller() const;
    int maxScroll() const { return std::max(0, contentHeight - geometry.control.height()); }
    /// Takes a part of this node's geometry to the viewport's coordinates.
    QRect toViewport(QRect part) const;
    /// As toViewport(), but only what the scroll areas around it and the viewport leave in sight.
    QRect inSight(QRect part) const;
    bool isInView() const { return !inSight(geometry.box).isEmpty(); }
};

/// Visits `from` and all below it, in reading order.
template <class N>
void forEachNode(N& from, const auto& visit)
{
    visit(from);
    for (const std::unique_ptr<Node>& child : from.children)
        forEachNode<N>(*child, visit);
}

/// As forEachNode(), but passes over what is hidden.
template <class N>
void forEachShown(N& from, const auto& visit)
{
    if (from.hidden)
        return;
    visit(from);
    for (const std::unique_ptr<Node>& child : from.children)
        forEachShown<N>(*child, visit);
}

} // namespace drawbridge::page
