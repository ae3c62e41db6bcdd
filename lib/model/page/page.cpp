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

void setFirstValue(Node& node, const widget::FieldValue& value, const QString& language)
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
    const bool isForm = !node.parent || node.is(Kind::Dialog);
    return isForm ? node : formOf(*node.parent);
}

/// A form shows no errors until someone has tried to submit it.
QString errorOf(const Node& node)
{
    return formOf(node).submitTried ? problemWith(node) : QString();
}

bool hasProblem(const Node& form)
{
    bool found = false;
    forEachShown(form, [&](const Node& node) {
        if (!problemWith(node).isEmpty())
            found = true;
    });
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
    applyCheckboxesIn(*m_root);
    m_scope = m_root.get();
    emit rebuilt();
    refresh();
}

Node& Page::addElement(Node& parent, const ElementSpec& element, const QString& id)
{
    Node& node = append(parent, Node::Role::Element, element);
    node.id = id;
    node.hidden = element.hidden;
    node.checked = element.checked;
    node.texts.resize(std::max<qsizetype>(1, element.languages.size()));
    if (element.value)
        setFirstValue(node, *element.value, language());
    m_nodes.insert(id, &node);
    for (const ElementSpec& inner : element.elements)
        addElement(node, inner, inner.id);
    return node;
}

Node& Page::addRow(Node& list, const RowValues& values)
{
    Node& row = append(list, Node::Role::Row, *list.element);
    row.shownAt = nextMoment();
    for (const ElementSpec& field : list.element->fields) {
        Node& cell = addElement(row, field, newCellId());
        if (values.contains(field.id))
            setFirstValue(cell, values[field.id], language());
    }
    return row;
}

void Page::removeRow(Node& row)
{
    for (const std::unique_ptr<Node>& cell : row.children) {
        // What a checked box has shown or hidden must not stay so once the box is gone.
        if (cell->checked) {
            cell->checked = false;
            applyCheckbox(*cell, CheckboxChange::Unchecked);
        }
        m_nodes.remove(cell->id);
    }
    auto& rows = row.parent->children;
    const auto firstLater = rows.erase(rows.begin() + row.index);
    for (auto later = firstLater; later != rows.end(); ++later)
        --(*later)->index;
}

QString Page::newCellId()
{
    QString id;
    do {
        ++m_cellsMade;
        id = "el_" + QString::number(m_cellsMade);
    } while (m_nodes.contains(id));
    return id;
}

int Page::nextMoment()
{
    ++m_moment;
    return m_moment;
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
    if (!node)
        node = cellAt(target);
    return node && node->isShown() ? node : nullptr;
}

const Node* Page::cellAt(const QString& target) const
{
    const std::optional<widget::RowAddress> address = widget::RowAddress::parse(target);
    if (!address)
        return nullptr;
    const Node* list = m_nodes.value(address->list);
    const auto row = size_t(address->row);
    const bool hasRow = list && list->is(Kind::List) && row < list->children.size();
    return hasRow ? cellOf(*list->children[row], address->field) : nullptr;
}

void Page::setTexts(const Node& field, const QStringList& texts)
{
    writable(field).texts = texts;
    // A field's text moves nothing, unless its message comes or goes.
    if (errorOf(field) == field.error)
        emit changed();
    else
        refresh();
}

void Page::setChecked(const Node& checkbox, bool checked)
{
    if (checkbox.checked != checked) {
        writable(checkbox).checked = checked;
        applyCheckbox(checkbox, checked ? CheckboxChange::Checked : CheckboxChange::Unchecked);
    }
    refresh();
}

StepRefusal Page::press(const Node& button)
{
    const ElementSpec& element = *button.element;
    if (element.submit) {
        Node& form = writable(formOf(button));
        form.submitTried = true;
        if (hasProblem(form)) {
            refresh();
            return widget::Reason::Invalid;
        }
    }
    if (Node* list = m_nodes.value(element.addsRow)) {
        const bool hasTooManyElements = m_nodes.size() + list->element->fields.size() > maxElements;
        // A list with no fields adds no elements, so its rows need a limit of their own.
        const bool hasTooManyRows = list->children.size() >= size_t(maxElements);
        if (hasTooManyElements || hasTooManyRows)
            return widget::Reason::Rejected;
        applyCheckboxesIn(addRow(*list));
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
    refresh();
    return {};
}

void Page::dismiss(const Node& dialog)
{
    setHidden(writable(dialog), true);
    refresh();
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
    const bool appears = node.hidden && !hidden;
    node.hidden = hidden;
    if (appears)
        node.shownAt = nextMoment();
}

void Page::applyCheckboxesIn(Node& from)
{
    forEachNode(from, [this](const Node& node) {
        if (node.is(Kind::Checkbox))
            applyCheckbox(node, node.checked ? CheckboxChange::Checked : CheckboxChange::StartsUnchecked);
    });
}

void Page::applyCheckbox(const Node& checkbox, CheckboxChange change)
{
    for (const QString& id : checkbox.element->shows) {
        Node& target = referredTo(checkbox, id);
        if (change == CheckboxChange::Checked)
            ++target.boxesShowingIt;
        else if (change == CheckboxChange::Unchecked)
            --target.boxesShowingIt;
        setHidden(target, target.boxesShowingIt == 0);
    }
    // A box that starts unchecked must not show what the file has hidden.
    if (change == CheckboxChange::StartsUnchecked)
        return;
    for (const QString& id : checkbox.element->hides)
        setHidden(referredTo(checkbox, id), checkbox.checked);
}

void Page::refresh()
{
    m_scope = m_root.get();
    forEachShown(*m_root, [this](Node& node) {
        // The dialog that opened last is on top.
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
    refresh();
}

bool Page::setScroll(const Node& area, int offset)
{
    offset = std::clamp(offset, 0, area.maxScroll());
    if (area.scroll == offset)
        return false;
    writable(area).scroll = offset;
    emit changed();
    return true;
}

bool Page::reveal(const Node& node)
{
    bool moved = false;
    QRect wanted = node.geometry.box;
    for (const Node* area = node.scroller(); area; area = area->scroller()) {
        const QRect& window = area->geometry.control;
        const bool goesToTop = node.is(Kind::Section) || wanted.height() > window.height();
        const bool isCutOff = wanted.top() < area->scroll || wanted.bottom() >= area->scroll + window.height();
        const int centred = wanted.top() - (window.height() - wanted.height()) / 2;
        if (goesToTop || isCutOff)
            moved |= setScroll(*area, goesToTop ? wanted.top() : centred);
        // The next area out has to show only the part that this one leaves in sight.
        wanted = wanted.translated(window.topLeft() - QPoint(0, area->scroll)) & window;
    }
    return moved;
}

} // namespace drawbridge::page
