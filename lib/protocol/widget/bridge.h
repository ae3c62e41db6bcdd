#pragma once

// The page bridge of the widget protocol: the frames with which an agent reads a page and acts on it.

#include "lib/protocol/widget/element.h"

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

struct Step {
    /// A word, not an enum: other servers name their ops as they like.
    QString op;
    QString target;
    /// As the agent wrote it; the page reads it as a FieldValue.
    Json value;
    std::optional<bool> checked;

    static void describe(auto& self, auto& field)
    {
        field.required(
            "op", self.op,
            rule::must(QT_TRANSLATE_NOOP("Fields", "What to do; Drawbridge has fill, select, check and click."),
                       "'fill'"));
        field.required(
            "target", self.target,
            rule::must(
                QT_TRANSLATE_NOOP(
                    "Fields", "An id from the manifest, $new[.n] for what an earlier step added, or list[n].field."),
                "'name'")
                .ourType());
        field.optional("value", self.value,
                       rule::may(QT_TRANSLATE_NOOP("Fields", "The text or option, or a map from language to text."),
                                 "'visitor-7f3a'"));
        field.optional("checked", self.checked,
                       rule::may(QT_TRANSLATE_NOOP("Fields", "Whether to tick the checkbox.")));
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
        field.required("ok", self.ok, rule::should(QT_TRANSLATE_NOOP("Fields", "The step succeeded."), "true"));
        field.always("target", self.target, rule::might(QT_TRANSLATE_NOOP("Fields", "The step's target."), "'name'"));
        field.optional("reason", self.reason, rule::might(QT_TRANSLATE_NOOP("Fields", "Why it failed.")).anyWord());
        field.optional("value", self.value,
                       rule::might(QT_TRANSLATE_NOOP("Fields", "What the field held afterwards."))
                           .holding(jsontypes::string | jsontypes::object));
        field.optional("options", self.options,
                       rule::might(QT_TRANSLATE_NOOP("Fields", "The values that can be chosen.")));
    }
};

enum class Direction { Down, Up, Top, Bottom };
constexpr auto enumNames(Direction)
{
    using enum Direction;
    return std::to_array<Name<Direction>>({{Down, "down"}, {Up, "up"}, {Top, "top"}, {Bottom, "bottom"}});
}

enum class ReadReason { Prefetch };
constexpr auto enumNames(ReadReason)
{
    return std::to_array<Name<ReadReason>>({
        {ReadReason::Prefetch, "prefetch",
         QT_TRANSLATE_NOOP("Fields", "The reading at the start of a turn, which has 1.5 s instead of 5 s.")},
    });
}

constexpr FieldRule requestIdRule =
    rule::must(QT_TRANSLATE_NOOP("Fields", "Links a bridge request and its reply."), "'r1'").ourType();

struct PageElementsRequest {
    static constexpr auto type = "page_elements_request";
    static constexpr FrameInfo info{
        FrameType::PageElementsRequest, FrameClass::BridgeRequest,
        QT_TRANSLATE_NOOP("Fields", "Asks the widget to scan the screen and answer with page_elements."),
        FrameType::PageElements};
    QString reqId;
    /// A ReadReason's name. It is empty when the agent asked for the reading.
    QString reason;

    static void describe(auto& self, auto& field)
    {
        field.required("req_id", self.reqId, requestIdRule);
        field.optional("reason", self.reason,
                       rule::may(QT_TRANSLATE_NOOP("Fields", "Why the screen is read.")).oneOf(wordsOf<ReadReason>));
    }
};

struct PageDo {
    static constexpr auto type = "page_do";
    static constexpr FrameInfo info{
        FrameType::PageDo, FrameClass::BridgeRequest,
        QT_TRANSLATE_NOOP("Fields", "Asks the widget to apply steps and answer with page_done."), FrameType::PageDone};
    QString reqId;
    QList<Step> steps;
    std::optional<QString> submitPolicy;

    static void describe(auto& self, auto& field)
    {
        field.required("req_id", self.reqId, requestIdRule);
        field.required("steps", self.steps,
                       rule::must(QT_TRANSLATE_NOOP("Fields", "At most 40 steps, run in order until one fails.")));
        field.optional(
            "submit_policy", self.submitPolicy,
            rule::might(QT_TRANSLATE_NOOP("Fields", "The server's policy, for targets that it cannot see through.")));
    }
};

struct PageScroll {
    static constexpr auto type = "page_scroll";
    static constexpr FrameInfo info{
        FrameType::PageScroll, FrameClass::BridgeRequest,
        QT_TRANSLATE_NOOP("Fields", "Asks the widget to scroll to a place and answer with page_scrolled."),
        FrameType::PageScrolled};
    QString reqId;
    QString target;

    static void describe(auto& self, auto& field)
    {
        field.required("req_id", self.reqId, requestIdRule);
        field.required(
            "target", self.target,
            rule::must(QT_TRANSLATE_NOOP("Fields", "The id or label of an element or section."), "'contact'"));
    }
};

struct PageScrollBy {
    static constexpr auto type = "page_scroll_by";
    static constexpr FrameInfo info{
        FrameType::PageScrollBy, FrameClass::BridgeRequest,
        QT_TRANSLATE_NOOP("Fields", "Asks the widget to scroll the page and answer with page_scrolled."),
        FrameType::PageScrolled};
    QString reqId;
    Direction direction = Direction::Down;

    static void describe(auto& self, auto& field)
    {
        field.required("req_id", self.reqId, requestIdRule);
        field.required("direction", self.direction,
                       rule::must(QT_TRANSLATE_NOOP("Fields", "Most of a viewport down or up, or to an end.")));
    }
};

struct PageElements {
    static constexpr auto type = "page_elements";
    static constexpr FrameInfo info{FrameType::PageElements, FrameClass::BridgeReply,
                                    QT_TRANSLATE_NOOP("Fields", "The manifest: what the page shows now.")};
    QString reqId;
    QList<Element> elements;

    static void describe(auto& self, auto& field)
    {
        field.required("req_id", self.reqId, requestIdRule);
        field.required("elements", self.elements,
                       rule::must(QT_TRANSLATE_NOOP("Fields", "The elements on the screen.")));
    }
};

using RowCounts = QMap<QString, int>;

struct PageDone {
    static constexpr auto type = "page_done";
    static constexpr FrameInfo info{
        FrameType::PageDone, FrameClass::BridgeReply,
        QT_TRANSLATE_NOOP("Fields", "What each step did, and what the batch added to the screen or removed.")};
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
        field.required("req_id", self.reqId, requestIdRule);
        field.required("results", self.results,
                       rule::must(QT_TRANSLATE_NOOP("Fields", "One result for each step tried.")));
        field.always(
            "added", self.added,
            rule::must(QT_TRANSLATE_NOOP("Fields", "Up to 20 of the elements that appeared."), "[]").ourType());
        field.always("removed", self.removed,
                     rule::must(QT_TRANSLATE_NOOP("Fields", "Up to 20 of the elements that left."), "[]").ourType());
        field.always("addedTotal", self.addedTotal,
                     rule::must(QT_TRANSLATE_NOOP("Fields", "How many elements appeared."), "0").ourType());
        field.always("removedTotal", self.removedTotal,
                     rule::must(QT_TRANSLATE_NOOP("Fields", "How many elements left."), "0").ourType());
        field.always(
            "pressed", self.pressed,
            rule::must(QT_TRANSLATE_NOOP("Fields", "The labels of the buttons and links pressed."), "[]").ourType());
        field.always("stoppedAt", self.stoppedAt,
                     rule::must(QT_TRANSLATE_NOOP("Fields", "The index of the step that failed, or null."), "null")
                         .ourType()
                         .holding(jsontypes::number | jsontypes::null));
        field.always("plannedSteps", self.plannedSteps,
                     rule::must(QT_TRANSLATE_NOOP("Fields", "How many steps the batch had."), "1").ourType());
        field.always("rows", self.rows,
                     rule::must(QT_TRANSLATE_NOOP("Fields", "Each list's number of rows afterwards."), "{}").ourType());
    }
};

struct PageScrolled {
    static constexpr auto type = "page_scrolled";
    static constexpr FrameInfo info{FrameType::PageScrolled, FrameClass::BridgeReply,
                                    QT_TRANSLATE_NOOP("Fields", "Where the page stands after scrolling.")};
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
        field.required("req_id", self.reqId, requestIdRule);
        field.required("ok", self.ok,
                       rule::must(QT_TRANSLATE_NOOP("Fields", "The request could be followed."), "true"));
        field.optional("reason", self.reason, rule::might(QT_TRANSLATE_NOOP("Fields", "Why it failed.")).anyWord());
        field.optional("moved", self.moved, rule::might(QT_TRANSLATE_NOOP("Fields", "Something scrolled."), "true"));
        field.optional("at_top", self.atTop, rule::might(QT_TRANSLATE_NOOP("Fields", "The page is at its top.")));
        field.optional("at_bottom", self.atBottom,
                       rule::might(QT_TRANSLATE_NOOP("Fields", "The page is at its bottom.")));
        field.optional("section", self.section,
                       rule::might(QT_TRANSLATE_NOOP("Fields", "The section at the top of the viewport.")));
        field.optional("next", self.next, rule::might(QT_TRANSLATE_NOOP("Fields", "The section after that one.")));
        field.optional(
            "handled_by_host", self.handledByHost,
            rule::might(QT_TRANSLATE_NOOP("Fields", "The host page scrolls by itself, and the widget moved nothing.")));
    }
};

} // namespace drawbridge::widget
