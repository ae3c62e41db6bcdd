#include "lib/model/page/manifest.h"

#include "lib/model/page/node.h"

namespace drawbridge::page {

std::optional<widget::FieldValue> readableValue(const Node& node)
{
    const ElementSpec& element = *node.element;
    const bool hasValue = element.takesText() || element.takesChoice() || !node.texts.first().isEmpty();
    if (!hasValue || element.isSensitive())
        return std::nullopt;
    if (element.languages.isEmpty())
        return widget::FieldValue{node.texts.first()};
    QMap<QString, QString> byLanguage;
    for (qsizetype at = 0; at < element.languages.size(); ++at)
        byLanguage.insert(element.languages[at], node.texts[at]);
    return widget::FieldValue{{}, byLanguage};
}

widget::Element manifestEntry(const Node& node)
{
    const ElementSpec& element = *node.element;
    const Node* section = &node;
    while (!section->is(Kind::Section))
        section = section->parent;

    widget::Element entry;
    entry.id = node.id;
    entry.kind = element.kind;
    entry.label = element.label;
    entry.section = section->id;
    entry.inView = node.isInView();
    if (element.type && element.type != InputType::Text)
        entry.type = nameOf(*element.type);
    entry.value = readableValue(node);
    if (element.kind == Kind::Checkbox && !element.isSensitive())
        entry.checked = node.checked;
    entry.options = element.options;
    entry.languages = element.languages;
    entry.required = element.required;
    entry.disabled = !node.isEnabled();
    entry.readonly = element.readonly;
    entry.submit = element.submit;
    entry.sensitive = element.isSensitive();
    entry.error = node.error;
    if (node.isCell()) {
        entry.list = node.parent->element->id;
        entry.row = node.parent->index;
        entry.field = element.id;
    }
    return entry;
}

} // namespace drawbridge::page
