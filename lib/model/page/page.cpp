#include "lib/model/page/page.h"

#include "lib/model/page/batch.h"
#include "lib/model/page/fields.h"
#include "lib/model/page/layout.h"
#include "lib/model/page/manifest.h"

namespace drawbridge::page {
namespace {

Node& append(Node& parent, Node::Role role, const ElementSpec& element)
{
    Node& node = *parent.children.emplace_back(std::make_unique<Node>());
    node.role = role;
    node.element = &element;
    node.parent = &parent;
    node.index = int(parent.children.size()) - 1;
    return node;
}

Node* cellOf(const Node& row, const QString& field)
{
    const auto cell = std::ranges::find_if(row.children, [&](const auto& node) { return node->element->id == field; });
    return cell == row.children.end() ? nullptr : cell->get();
}

void startWith(Node& node, const widget::FieldValue& value, const QString& language)
{
    if (node.is(Kind::Checkbox))
        node.checked = value.text == u"true";
    else
        node.texts = withValue(*node.element, node.texts, value, language).value_or(node.texts);
}

void remember(QStringList& history, const QString& entry)
{
    if (history.size() == Page::maxHistory)
        history.removeFirst();
    history.append(entry);
}

/// A dialog is a form of its own.
const Node& formOf(const Node& node)
{
    return !node.parent || node.is(Kind::Dialog) ? node : formOf(*node.parent);
}

QString errorOf(const Node& node)
{
    return formOf(node).submitTried ? problemWith(node) : QString();
}

bool hasProblem(const Node& form)
{
    bool found = false;
    forEachShown(form, [&](const Node& node) { found = found || !problemWith(node).isEmpty(); });
    return found;
}

} // namespace

Page::Page(Description description, QObject* parent) : QObject(parent)
{
    load(std::move(description));
}

void Page::load(Description description)
{
    m_description = std::move(description);
    reset();
}

void Page::reset()
{
    static const ElementSpec blank;
    m_nodes.clear();
    m_pressed.clear();
    m_addresses = {m_description.url};
    m_root = std::make_unique<Node>();
    m_root->role = Node::Role::Page;
    m_root->element = &blank;
    for (const Section& section : std::as_const(m_description.sections))
        addElement(*m_root, section, section.id);

    // Rows come second, so that their ids can avoid all those in the file.
    QList<Node*> lists;
    forEachNode(*m_root, [&](Node& node) {
        if (node.is(Kind::List))
            lists.append(&node);
    });
    for (Node* list : std::as_const(lists)) {
        for (int row = 0; row < list->element->firstRows(); ++row)
            addRow(*list, list->element->values.value(row));
    }
    wireCheckboxes(*m_root);
    m_scope = m_root.get();
    emit rebuilt();
    settle();
}

Node& Page::addElement(Node& parent, const ElementSpec& element, const QString& id)
{
    Node& node = append(parent, Node::Role::Element, element);
    node.id = id;
    node.hidden = element.hidden;
    node.checked = element.checked;
    node.texts.resize(std::max<qsizetype>(1, element.languages.size()));
    if (element.value)
        startWith(node, *element.value, language());
    m_nodes.insert(id, &node);
    for (const ElementSpec& inner : element.elements)
        addElement(node, inner, inner.id);
    return node;
}

Node& Page::addRow(Node& list, const RowValues& values)
{
    Node& row = append(list, Node::Role::Row, *list.element);
    row.shownAt = ++m_moment;
    for (const ElementSpec& field : list.element->fields) {
        Node& cell = addElement(row, field, newCellId());
        if (values.contains(field.id))
            startWith(cell, values[field.id], language());
    }
    return row;
}

void Page::removeRow(Node& row)
{
    for (const std::unique_ptr<Node>& cell : row.children) {
        if (std::exchange(cell->checked, false))
            applyCheckbox(*cell, -1);
        m_nodes.remove(cell->id);
    }
    auto& rows = row.parent->children;
    for (auto later = rows.erase(rows.begin() + row.index); later != rows.end(); ++later)
        --(*later)->index;
}

QString Page::newCellId()
{
    QString id;
    do
        id = "el_" + QString::number(++m_cellsMade);
    while (m_nodes.contains(id));
    return id;
}

void Page::navigate(const QString& url)
{
    if (url != this->url())
        remember(m_addresses, url);
    emit changed();
}

void Page::goBack()
{
    if (canGoBack())
        m_addresses.removeLast();
    emit changed();
}

QList<const Node*> Page::reachable() const
{
    QList<const Node*> nodes;
    forEachShown(scope(), [&](const Node& node) {
        if (node.role == Node::Role::Element)
            nodes.append(&node);
    });
    return nodes;
}

QList<widget::Element> Page::manifest() const
{
    QList<widget::Element> elements;
    for (const Node* node : reachable())
        elements.append(manifestEntry(*node));
    return elements;
}

widget::KindCounts Page::counts() const
{
    widget::KindCounts counts;
    for (const Node* node : reachable())
        ++counts[nameOf(node->element->kind)];
    return counts;
}

widget::RowCounts Page::rowCounts() const
{
    widget::RowCounts rows;
    forEachNode(root(), [&](const Node& node) {
        if (node.is(Kind::List))
            rows.insert(node.id, int(node.children.size()));
    });
    return rows;
}

const Node* Page::find(const QString& target) const
{
    const Node* node = m_nodes.value(target);
    if (const std::optional<widget::RowAddress> address = node ? std::nullopt : widget::RowAddress::parse(target)) {
        const Node* list = m_nodes.value(address->list);
        const auto row = size_t(address->row);
        if (list && list->is(Kind::List) && row < list->children.size())
            node = cellOf(*list->children[row], address->field);
    }
    return node && node->isShown() ? node : nullptr;
}

void Page::setTexts(const Node& field, const QStringList& texts)
{
    own(field).texts = texts;
    // A field's text moves nothing, unless its message comes or goes.
    if (errorOf(field) == field.error)
        emit changed();
    else
        settle();
}

void Page::setChecked(const Node& checkbox, bool checked)
{
    if (std::exchange(own(checkbox).checked, checked) != checked)
        applyCheckbox(checkbox, checked ? 1 : -1);
    settle();
}

StepRefusal Page::press(const Node& button)
{
    const ElementSpec& element = *button.element;
    if (element.submit) {
        Node& form = own(formOf(button));
        form.submitTried = true;
        if (hasProblem(form)) {
            settle();
            return widget::Reason::Invalid;
        }
    }
    if (Node* list = m_nodes.value(element.addsRow)) {
        if (m_nodes.size() + list->element->fields.size() > maxElements || list->children.size() >= size_t(maxElements))
            return widget::Reason::Rejected;
        wireCheckboxes(addRow(*list));
    }
    remember(m_pressed, element.label);
    for (const QString& id : element.hides)
        setHidden(referredTo(button, id), true);
    for (const QString& id : element.shows)
        setHidden(referredTo(button, id), false);
    if (!element.url.isEmpty() && element.url != url())
        remember(m_addresses, element.url);
    if (element.removesRow)
        removeRow(*button.parent);
    settle();
    return {};
}

void Page::dismiss(const Node& dialog)
{
    setHidden(own(dialog), true);
    settle();
}

widget::StepResult Page::pressHeld(const QString& target)
{
    return Batch::pressForVisitor(*this, target);
}

Node& Page::referredTo(const Node& from, const QString& id)
{
    Node* sibling = from.isCell() ? cellOf(*from.parent, id) : nullptr;
    return sibling ? *sibling : *m_nodes.value(id);
}

void Page::setHidden(Node& node, bool hidden)
{
    if (std::exchange(node.hidden, hidden) && !hidden)
        node.shownAt = ++m_moment;
}

void Page::wireCheckboxes(Node& from)
{
    forEachNode(from, [this](const Node& node) {
        if (node.is(Kind::Checkbox))
            applyCheckbox(node, node.checked ? 1 : 0);
    });
}

/// `holders` is 1 for a box that became checked, -1 for one that became unchecked, and 0 for one that starts unchecked.
void Page::applyCheckbox(const Node& checkbox, int holders)
{
    for (const QString& id : checkbox.element->shows) {
        Node& target = referredTo(checkbox, id);
        target.holders += holders;
        setHidden(target, target.holders == 0);
    }
    for (const QString& id : holders == 0 ? QStringList() : checkbox.element->hides)
        setHidden(referredTo(checkbox, id), checkbox.checked);
}

void Page::settle()
{
    m_scope = m_root.get();
    forEachShown(*m_root, [this](Node& node) {
        if (node.is(Kind::Dialog) && node.appeared() >= m_scope->appeared())
            m_scope = &node;
        node.error = errorOf(node);
    });
    layOut(*m_root, m_description, m_viewport);
    emit changed();
}

void Page::setViewport(QSize size)
{
    constexpr QSize smallest(160, 80);
    m_viewport = size.expandedTo(smallest);
    settle();
}

bool Page::setScroll(const Node& area, int offset)
{
    offset = std::clamp(offset, 0, area.maxScroll());
    const bool moved = std::exchange(own(area).scroll, offset) != offset;
    if (moved)
        emit changed();
    return moved;
}

bool Page::reveal(const Node& node)
{
    bool moved = false;
    QRect wanted = node.geometry.box;
    for (const Node* area = node.scroller(); area; area = area->scroller()) {
        const QRect& window = area->geometry.control;
        if (node.is(Kind::Section) || wanted.height() > window.height())
            moved |= setScroll(*area, wanted.top());
        else if (wanted.top() < area->scroll || wanted.bottom() >= area->scroll + window.height())
            moved |= setScroll(*area, wanted.top() - (window.height() - wanted.height()) / 2);
        wanted = wanted.translated(window.topLeft() - QPoint(0, area->scroll)) & window;
    }
    return moved;
}

} // namespace drawbridge::page
