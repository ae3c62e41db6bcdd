#pragma once

// The page bridge of the widget protocol: what a page shows, what an agent does to it, and the frames that carry both.

#include "lib/base/json/codec.h"

namespace drawbridge::widget {

constexpr int maxExchangesPerTurn = 40;
constexpr int maxStepsPerBatch = 40;
constexpr int maxListedChanges = 20;
constexpr std::chrono::milliseconds bridgeDeadline{5000};
constexpr std::chrono::milliseconds prefetchDeadline{1500};

/// In rising strictness, so the stricter of two is their std::max.
enum class SubmitPolicy { Auto, Confirm, Never };
constexpr auto enumNames(SubmitPolicy)
{
    using enum SubmitPolicy;
    return std::to_array<Name<SubmitPolicy>>({{Auto, "auto"}, {Confirm, "confirm"}, {Never, "never"}});
}
/// No word adds no restriction, and an unknown one counts as Confirm.
SubmitPolicy submitPolicyFrom(const std::optional<QString>& word);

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

    /// As the value of a step that chooses it.
    operator Json() const { return label; }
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
        field.required("id", self.id);
        field.required("kind", self.kind);
        field.always("label", self.label);
        field.always("section", self.section);
        field.always("in_view", self.inView);
        field.optional("type", self.type);
        field.optional("value", self.value);
        field.optional("checked", self.checked);
        field.optional("options", self.options);
        field.optional("languages", self.languages);
        field.optional("required", self.required);
        field.optional("disabled", self.disabled);
        field.optional("readonly", self.readonly);
        field.optional("submit", self.submit);
        field.optional("sensitive", self.sensitive);
        field.optional("error", self.error);
        field.optional("list", self.list);
        field.optional("row", self.row);
        field.optional("field", self.field);
    }
};

struct Step {
    /// A word, not an enum: other servers name their ops as they like.
    QString op;
    QString target;
    /// As the agent wrote it; the page reads it as a FieldValue.
    Json value;
    std::optional<bool> checked;

    static void describe(auto& self, auto& field)
    {
        field.required("op", self.op);
        field.required("target", self.target);
        field.optional("value", self.value);
        field.optional("checked", self.checked);
    }
};

enum class Reason {
    NotFound,
    Covered,
    Disabled,
    Rejected,
    UnknownOp,
    WrongKind,
    NoSuchOption,
    Sensitive,
    SubmitBlocked,
    Invalid,
    TooManySteps,
    BadRequest
};
constexpr auto enumNames(Reason)
{
    using enum Reason;
    return std::to_array<Name<Reason>>({{NotFound, "not_found"},
                                        {Covered, "covered"},
                                        {Disabled, "disabled"},
                                        {Rejected, "rejected"},
                                        {UnknownOp, "unknown_op"},
                                        {WrongKind, "wrong_kind"},
                                        {NoSuchOption, "no_such_option"},
                                        {Sensitive, "sensitive"},
                                        {SubmitBlocked, "submit_blocked"},
                                        {Invalid, "invalid"},
                                        {TooManySteps, "too_many_steps"},
                                        {BadRequest, "bad_request"}});
}

struct StepResult {
    bool ok = false;
    QString target;
    std::optional<Reason> reason;
    std::optional<FieldValue> value;
    /// With NoSuchOption, what a dropdown offered once it was open. A manifest cannot list those.
    QList<Option> options;

    static void describe(auto& self, auto& field)
    {
        field.required("ok", self.ok);
        field.always("target", self.target);
        field.optional("reason", self.reason);
        field.optional("value", self.value);
        field.optional("options", self.options);
    }
};

enum class Direction { Down, Up, Top, Bottom };
constexpr auto enumNames(Direction)
{
    using enum Direction;
    return std::to_array<Name<Direction>>({{Down, "down"}, {Up, "up"}, {Top, "top"}, {Bottom, "bottom"}});
}

struct PageElementsRequest {
    static constexpr auto type = "page_elements_request";
    QString reqId;
    /// "prefetch" for the reading at the start of a turn.
    QString reason;

    static void describe(auto& self, auto& field)
    {
        field.required("req_id", self.reqId);
        field.optional("reason", self.reason);
    }
};

struct PageDo {
    static constexpr auto type = "page_do";
    QString reqId;
    QList<Step> steps;
    std::optional<QString> submitPolicy;

    static void describe(auto& self, auto& field)
    {
        field.required("req_id", self.reqId);
        field.required("steps", self.steps);
        field.optional("submit_policy", self.submitPolicy);
    }
};

struct PageScroll {
    static constexpr auto type = "page_scroll";
    QString reqId;
    QString target;

    static void describe(auto& self, auto& field)
    {
        field.required("req_id", self.reqId);
        field.required("target", self.target);
    }
};

struct PageScrollBy {
    static constexpr auto type = "page_scroll_by";
    QString reqId;
    Direction direction = Direction::Down;

    static void describe(auto& self, auto& field)
    {
        field.required("req_id", self.reqId);
        field.required("direction", self.direction);
    }
};

struct PageElements {
    static constexpr auto type = "page_elements";
    QString reqId;
    QList<Element> elements;

    static void describe(auto& self, auto& field)
    {
        field.required("req_id", self.reqId);
        field.required("elements", self.elements);
    }
};

using RowCounts = QMap<QString, int>;

struct PageDone {
    static constexpr auto type = "page_done";
    QString reqId;
    QList<StepResult> results;
    QList<Element> added;
    QList<Element> removed;
    int addedTotal = 0;
    int removedTotal = 0;
    QStringList pressed;
    std::optional<int> stoppedAt;
    int plannedSteps = 0;
    RowCounts rows;

    static void describe(auto& self, auto& field)
    {
        field.required("req_id", self.reqId);
        field.required("results", self.results);
        field.always("added", self.added);
        field.always("removed", self.removed);
        field.always("addedTotal", self.addedTotal);
        field.always("removedTotal", self.removedTotal);
        field.always("pressed", self.pressed);
        field.always("stoppedAt", self.stoppedAt);
        field.always("plannedSteps", self.plannedSteps);
        field.always("rows", self.rows);
    }
};

struct PageScrolled {
    static constexpr auto type = "page_scrolled";
    QString reqId;
    bool ok = false;
    std::optional<Reason> reason;
    std::optional<bool> moved;
    std::optional<bool> atTop;
    std::optional<bool> atBottom;
    QString section;
    QString next;
    bool handledByHost = false;

    static void describe(auto& self, auto& field)
    {
        field.required("req_id", self.reqId);
        field.required("ok", self.ok);
        field.optional("reason", self.reason);
        field.optional("moved", self.moved);
        field.optional("at_top", self.atTop);
        field.optional("at_bottom", self.atBottom);
        field.optional("section", self.section);
        field.optional("next", self.next);
        field.optional("handled_by_host", self.handledByHost);
    }
};

} // namespace drawbridge::widget
