#pragma once

#include "lib/protocol/dialect/targets.h"
#include "lib/protocol/widget/bridge.h"

namespace drawbridge::page {

using Kind = widget::ElementKind;

/// The most elements that a page has at one time, with the fields of each row.
constexpr int maxElements = 20'000;
/// Characters in one field.
constexpr int maxTextLength = 100'000;
/// Characters in all the labels, options and values that a page starts with.
constexpr int maxPageText = 2'000'000;
/// The options or languages of an element, or the fields of a list.
constexpr int maxChoices = 1'000;
constexpr int maxPixels = 50'000;

/// The types of an HTML input that holds a value.
enum class InputType {
    Text,
    Email,
    Number,
    Password,
    Tel,
    Url,
    Search,
    Date,
    Time,
    DateTime,
    Month,
    Week,
    Range,
    Color,
    File
};
constexpr auto enumNames(InputType)
{
    using enum InputType;
    return std::to_array<Name<InputType>>({{Text, "text"},
                                           {Email, "email"},
                                           {Number, "number"},
                                           {Password, "password"},
                                           {Tel, "tel"},
                                           {Url, "url"},
                                           {Search, "search"},
                                           {Date, "date"},
                                           {Time, "time"},
                                           {DateTime, "datetime-local"},
                                           {Month, "month"},
                                           {Week, "week"},
                                           {Range, "range"},
                                           {Color, "color"},
                                           {File, "file"}});
}

enum class Column { Left, Right };
constexpr auto enumNames(Column)
{
    return std::to_array<Name<Column>>({{Column::Left, "left"}, {Column::Right, "right"}});
}

/// The words in a file are also the names of the icons.
enum class Logo { Cup, Shield, Chat, Tool };
constexpr auto enumNames(Logo)
{
    using enum Logo;
    return std::to_array<Name<Logo>>({{Cup, "cup"}, {Shield, "shield"}, {Chat, "chat"}, {Tool, "tool"}});
}

enum class Op { Fill, Select, Check, Click };
constexpr auto enumNames(Op)
{
    using enum Op;
    return std::to_array<Name<Op>>({{Fill, "fill"}, {Select, "select"}, {Check, "check"}, {Click, "click"}});
}

/// The values of one row, by the id of each field. A checkbox's value is "true" or "false".
using RowValues = QMap<QString, widget::FieldValue>;

/// An element as its file describes it.
struct ElementSpec {
    QString id;
    Kind kind = Kind::Section;
    QString label;
    bool hidden = false;
    bool disabled = false;
    std::optional<int> width;
    std::optional<int> height;

    std::optional<InputType> type;
    std::optional<widget::FieldValue> value;
    QString placeholder;
    std::optional<int> maxLength;
    QStringList languages;
    QList<widget::Option> options;
    bool checked = false;
    bool required = false;
    bool readonly = false;
    bool sensitive = false;
    bool notice = false;

    QStringList shows;
    QStringList hides;
    QString addsRow;
    bool removesRow = false;
    bool submit = false;
    QString url;

    QList<ElementSpec> fields;
    int rows = 0;
    QList<RowValues> values;

    QList<ElementSpec> elements;
    int minHeight = 0;
    bool hostScroll = false;
    std::optional<Column> column;

    bool takesText() const { return widget::takesText(kind); }
    bool takesChoice() const { return widget::takesChoice(kind); }
    bool takesPress() const { return widget::takesPress(kind); }
    bool isControl() const { return widget::isControl(kind); }
    bool isSensitive() const { return sensitive || type == InputType::Password; }
    /// A row's remove button with no width of its own is drawn as a cross.
    bool isCross() const { return removesRow && !width; }
    int firstRows() const { return std::max(rows, int(values.size())); }
    QStringList optionLabels() const;
    /// The place of the option with this label, else of the first with this value. It is -1 when there is neither.
    qsizetype indexOfOption(const QString& labelOrValue) const;

    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.required("id", self.id);
        field.required("kind", self.kind);
        field.optional("label", self.label);
        field.optional("hidden", self.hidden);
        field.optional("disabled", self.disabled);
        field.optional("width", self.width);
        field.optional("height", self.height);
        field.optional("type", self.type);
        field.optional("value", self.value);
        field.optional("placeholder", self.placeholder);
        field.optional("max_length", self.maxLength);
        field.optional("languages", self.languages);
        field.optional("options", self.options);
        field.optional("checked", self.checked);
        field.optional("required", self.required);
        field.optional("readonly", self.readonly);
        field.optional("sensitive", self.sensitive);
        field.optional("notice", self.notice);
        field.optional("shows", self.shows);
        field.optional("hides", self.hides);
        field.optional("adds_row", self.addsRow);
        field.optional("removes_row", self.removesRow);
        field.optional("submit", self.submit);
        field.optional("url", self.url);
        field.optional("fields", self.fields);
        field.optional("rows", self.rows);
        field.optional("values", self.values);
        field.optional("min_height", self.minHeight);
        field.optional("host_scroll", self.hostScroll);
        field.optional("elements", self.elements);
    }
};

/// An element at the top of the page.
struct Section : ElementSpec {
    static void describe(auto& self, auto& field)
    {
        field.required("id", self.id);
        field.optional("label", self.label);
        field.optional("hidden", self.hidden);
        field.optional("column", self.column);
        field.optional("min_height", self.minHeight);
        field.optional("host_scroll", self.hostScroll);
        field.optional("elements", self.elements);
    }
};

/// A page file.
struct Description {
    QString title;
    QString url;
    QString lang = QStringLiteral("en");
    widget::SubmitPolicy submitPolicy = widget::SubmitPolicy::Confirm;
    QMap<QString, Op> opAliases;
    QString brand;
    std::optional<Logo> logo;
    QStringList trail;
    QList<Section> sections;

    /// With the aliases resolved; empty for an unknown op.
    std::optional<Op> opNamed(const QString& word) const;

    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.optional("title", self.title);
        field.optional("url", self.url);
        field.optional("lang", self.lang);
        field.optional("submit_policy", self.submitPolicy);
        field.optional("op_aliases", self.opAliases);
        field.optional("brand", self.brand);
        field.optional("logo", self.logo);
        field.optional("trail", self.trail);
        field.required("sections", self.sections);
    }
};

constexpr auto builtInFolder = ":/pages";
constexpr auto defaultPagePath = ":/pages/checkout.yaml";

/// A mistake is reported with file, line and key.
Result<Description> loadDescription(const QString& path);

} // namespace drawbridge::page
