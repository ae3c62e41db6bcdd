#pragma once

// What a page shows: its elements, and what each kind of element takes.

#include "lib/protocol/declaration.h"

namespace drawbridge::widget {

enum class ElementKind { Input, Textarea, Select, Radio, Checkbox, Button, Link, Text, List, Scroll, Dialog, Section };
constexpr auto enumNames(ElementKind)
{
    using enum ElementKind;
    return std::to_array<Name<ElementKind>>({{Input, "input"},
                                             {Textarea, "textarea"},
                                             {Select, "select"},
                                             {Radio, "radio"},
                                             {Checkbox, "checkbox"},
                                             {Button, "button"},
                                             {Link, "link"},
                                             {Text, "text"},
                                             {List, "list"},
                                             {Scroll, "scroll"},
                                             {Dialog, "dialog"},
                                             {Section, "section"}});
}

/// What a visitor, or a step, can give to an element.
enum class Takes { Nothing, Text, Choice, Tick, Press };

constexpr Takes whatItTakes(ElementKind kind)
{
    switch (kind) {
    case ElementKind::Input:
    case ElementKind::Textarea:
        return Takes::Text;
    case ElementKind::Select:
    case ElementKind::Radio:
        return Takes::Choice;
    case ElementKind::Checkbox:
        return Takes::Tick;
    case ElementKind::Button:
    case ElementKind::Link:
        return Takes::Press;
    case ElementKind::Text:
    case ElementKind::List:
    case ElementKind::Scroll:
    case ElementKind::Dialog:
    case ElementKind::Section:
        break;
    }
    return Takes::Nothing;
}

constexpr bool takesText(ElementKind kind)
{
    return whatItTakes(kind) == Takes::Text;
}

constexpr bool takesChoice(ElementKind kind)
{
    return whatItTakes(kind) == Takes::Choice;
}

constexpr bool takesPress(ElementKind kind)
{
    return whatItTakes(kind) == Takes::Press;
}

/// What a visitor can operate, and what `$new` counts.
constexpr bool isControl(ElementKind kind)
{
    return whatItTakes(kind) != Takes::Nothing;
}

/// It holds what a visitor has entered.
constexpr bool isField(ElementKind kind)
{
    return isControl(kind) && !takesPress(kind);
}

/// What a field holds: one text, or one for each language.
struct FieldValue {
    QString text;
    std::optional<QMap<QString, QString>> byLanguage;

    bool operator==(const FieldValue&) const = default;
};
/// A number or a boolean counts as its text.
Mismatch fromJson(const Json& json, FieldValue& out, Keys keys);
Json toJson(const FieldValue& value);

/// One choice of a select or a radio group. It is written as plain text when its value and its label are the same.
struct Option {
    /// What the form sends.
    QString value;
    /// What the visitor reads.
    QString label;

    bool operator==(const Option&) const = default;
};
Mismatch fromJson(const Json& json, Option& out, Keys keys);
Json toJson(const Option& option);

/// One entry of a manifest.
struct Element {
    QString id;
    ElementKind kind = ElementKind::Text;
    QString label;
    QString section;
    bool inView = false;
    /// An input's HTML type, such as "date". It is empty for plain text.
    QString type;
    /// For a select or a radio group, the label of the chosen option.
    std::optional<FieldValue> value;
    /// Of a checkbox, a toggle button or a tab.
    std::optional<bool> checked;
    QList<Option> options;
    QStringList languages;
    bool required = false;
    bool disabled = false;
    bool readonly = false;
    bool submit = false;
    bool sensitive = false;
    QString error;
    QString list;
    std::optional<int> row;
    QString field;

    bool operator==(const Element&) const = default;
    static void describe(auto& self, auto& field)
    {
        field.required("id", self.id,
                       rule::should(QT_TRANSLATE_NOOP(
                                        "Fields", "Names the element for as long as it exists, and no other after it."),
                                    "'name'"));
        field.required("kind", self.kind, rule::should(QT_TRANSLATE_NOOP("Fields", "What sort of element it is.")));
        field.always("label", self.label,
                     rule::should(QT_TRANSLATE_NOOP("Fields", "The element's words on the page."), "'Name'"));
        field.always("section", self.section,
                     rule::might(QT_TRANSLATE_NOOP("Fields", "The id of the section that holds it."), "'contact'"));
        field.always("in_view", self.inView,
                     rule::might(QT_TRANSLATE_NOOP("Fields", "Some of it is in the viewport."), "true"));
        field.optional("type", self.type, rule::might(QT_TRANSLATE_NOOP("Fields", "What sort of element it is.")));
        field.optional(
            "value", self.value,
            rule::might(QT_TRANSLATE_NOOP("Fields", "What the field holds: a text, or one for each language."), "''")
                .holding(jsontypes::string | jsontypes::object));
        field.optional("checked", self.checked, rule::might(QT_TRANSLATE_NOOP("Fields", "The checkbox is ticked.")));
        field.optional("options", self.options,
                       rule::might(QT_TRANSLATE_NOOP("Fields", "The values that can be chosen.")));
        field.optional("languages", self.languages,
                       rule::might(QT_TRANSLATE_NOOP("Fields", "The languages that the field has a text for.")));
        field.optional("required", self.required,
                       rule::might(QT_TRANSLATE_NOOP("Fields", "The form cannot be sent while this is empty.")));
        field.optional("disabled", self.disabled, rule::might(QT_TRANSLATE_NOOP("Fields", "It cannot be used now.")));
        field.optional("readonly", self.readonly, rule::might(QT_TRANSLATE_NOOP("Fields", "It cannot be changed.")));
        field.optional(
            "submit", self.submit,
            rule::might(QT_TRANSLATE_NOOP("Fields", "Pressing it sends the form, so submit_policy applies.")));
        field.optional("sensitive", self.sensitive,
                       rule::might(QT_TRANSLATE_NOOP("Fields", "Its value is never read or filled.")));
        field.optional("error", self.error,
                       rule::might(QT_TRANSLATE_NOOP("Fields", "The validation message that the page shows for it.")));
        field.optional("list", self.list,
                       rule::might(QT_TRANSLATE_NOOP("Fields", "The id of the list that it is in.")));
        field.optional("row", self.row, rule::might(QT_TRANSLATE_NOOP("Fields", "Its row in that list, from 0.")));
        field.optional("field", self.field, rule::might(QT_TRANSLATE_NOOP("Fields", "Its name within the row.")));
    }
};

} // namespace drawbridge::widget
