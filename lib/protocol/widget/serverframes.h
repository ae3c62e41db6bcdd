#pragma once

// The frames that a widget's server sends. Its requests to the page bridge are in bridge.h.

#include "lib/protocol/widget/attachments.h"
#include "lib/protocol/widget/bridge.h"

namespace drawbridge::widget {

constexpr FieldRule conversationIdRule =
    rule::must(QT_TRANSLATE_NOOP("Fields", "The id to send with the next message."), "'conv_1'");

struct Start {
    static constexpr auto type = "start";
    static constexpr FrameInfo info{FrameType::Start, FrameClass::TurnPart,
                                    QT_TRANSLATE_NOOP("Fields", "The turn has begun.")};
    QString conversationId;

    static void describe(auto& self, auto& field)
    {
        field.required("conversation_id", self.conversationId, conversationIdRule);
    }
};

struct Lang {
    static constexpr auto type = "lang";
    static constexpr FrameInfo info{
        FrameType::Lang, FrameClass::TurnPart,
        QT_TRANSLATE_NOOP("Fields", "The answer's language, before the first token and again if it changes.")};
    QString language;

    static void describe(auto& self, auto& field)
    {
        field.required("language", self.language, rule::must(QT_TRANSLATE_NOOP("Fields", "A language code."), "'en'"));
    }
};

/// What a token is, when it is not the agent's own words.
enum class Aside { Waiting, Note };
constexpr auto enumNames(Aside)
{
    return std::to_array<Name<Aside>>({
        {Aside::Waiting, "waiting", QT_TRANSLATE_NOOP("Fields", "It says that a person is deciding a request.")},
        {Aside::Note, "note", QT_TRANSLATE_NOOP("Fields", "An operator wrote it to the visitor.")},
    });
}

struct Token {
    static constexpr auto type = "token";
    static constexpr FrameInfo info{FrameType::Token, FrameClass::StreamedText,
                                    QT_TRANSLATE_NOOP("Fields", "A piece of the answer.")};
    QString text;
    std::optional<Aside> aside;

    static void describe(auto& self, auto& field)
    {
        field.required("text", self.text, rule::must(QT_TRANSLATE_NOOP("Fields", "Text to append."), "'Hello '"));
        field.optional("aside", self.aside,
                       rule::might(QT_TRANSLATE_NOOP("Fields", "Set when the words are not the agent's.")));
    }
};

struct Reasoning {
    static constexpr auto type = "reasoning";
    static constexpr FrameInfo info{
        FrameType::Reasoning, FrameClass::StreamedText,
        QT_TRANSLATE_NOOP("Fields", "A piece of the model's reasoning, when the owner has turned that on.")};
    QString text;

    static void describe(auto& self, auto& field)
    {
        field.required("text", self.text,
                       rule::must(QT_TRANSLATE_NOOP("Fields", "Text to append."), "'Checking the page. '"));
    }
};

struct Speakable {
    static constexpr auto type = "speakable";
    static constexpr FrameInfo info{
        FrameType::Speakable, FrameClass::TurnPart,
        QT_TRANSLATE_NOOP("Fields", "The tokens that follow may be read aloud as they come.")};
    static void describe(auto&, auto&) {}
};

enum class StepRole { Thinking, Answer };
constexpr auto enumNames(StepRole)
{
    using enum StepRole;
    return std::to_array<Name<StepRole>>({
        {Thinking, "thinking", QT_TRANSLATE_NOOP("Fields", "That text was a tool's preamble: the widget removes it.")},
        {Answer, "answer", QT_TRANSLATE_NOOP("Fields", "That text is the answer.")},
    });
}

/// With the role Thinking, it withdraws the tokens just sent: they were a tool's preamble.
struct StepMark {
    static constexpr auto type = "step";
    static constexpr FrameInfo info{FrameType::Step, FrameClass::TurnPart,
                                    QT_TRANSLATE_NOOP("Fields", "Says what the text just streamed was.")};
    StepRole role = StepRole::Answer;

    static void describe(auto& self, auto& field)
    {
        field.required("role", self.role, rule::must(QT_TRANSLATE_NOOP("Fields", "What the text just streamed was.")));
    }
};

struct Done {
    static constexpr auto type = "done";
    static constexpr FrameInfo info{FrameType::Done, FrameClass::TurnEnd,
                                    QT_TRANSLATE_NOOP("Fields", "The turn has ended.")};
    QString messageId;
    QString answer;
    QList<Source> sources;
    QList<Action> actions;
    QList<NavSuggestion> navSuggestions;
    std::optional<ConfirmStrings> confirmStrings;
    Json metadata = Json::Object();

    static void describe(auto& self, auto& field)
    {
        field.required("message_id", self.messageId,
                       rule::must(QT_TRANSLATE_NOOP("Fields", "The id of the answer."), "'msg_1'").ourType());
        field.required(
            "answer", self.answer,
            rule::must(QT_TRANSLATE_NOOP("Fields", "The whole answer, without withdrawn preambles."), "'Hello'"));
        field.always("sources", self.sources,
                     rule::must(QT_TRANSLATE_NOOP("Fields", "What the answer drew on."), "[]"));
        field.always("actions", self.actions,
                     rule::must(QT_TRANSLATE_NOOP("Fields", "What the widget should do, or offer to do."), "[]"));
        field.always("nav_suggestions", self.navSuggestions,
                     rule::must(QT_TRANSLATE_NOOP("Fields", "Links to offer below the answer."), "[]"));
        field.optional(
            "confirm_strings", self.confirmStrings,
            rule::may(QT_TRANSLATE_NOOP("Fields", "The buttons' words for a held action, in the answer's language.")));
        field.always("metadata", self.metadata,
                     rule::must(QT_TRANSLATE_NOOP("Fields", "Anything else that the server adds."), "{}")
                         .ourType()
                         .holding(jsontypes::object));
    }
};

struct LimitReached {
    static constexpr auto type = "limit_reached";
    static constexpr FrameInfo info{
        FrameType::LimitReached, FrameClass::TurnEnd,
        QT_TRANSLATE_NOOP("Fields", "The monthly ceiling is reached. It follows start, in place of an answer.")};
    QString conversationId;
    QString message;

    static void describe(auto& self, auto& field)
    {
        field.required("conversation_id", self.conversationId, conversationIdRule);
        field.required(
            "message", self.message,
            rule::must(QT_TRANSLATE_NOOP("Fields", "Words for the visitor."), "'The monthly limit is reached.'"));
    }
};

enum class ErrorCode {
    BadRequest,
    Unauthorized,
    Forbidden,
    NoAgent,
    NotFound,
    RateLimited,
    WidgetOff,
    AgentError,
    Busy,
    Declined
};
constexpr auto enumNames(ErrorCode)
{
    using enum ErrorCode;
    return std::to_array<Name<ErrorCode>>({
        {BadRequest, "bad_request",
         QT_TRANSLATE_NOOP("Fields", "The frame was not a JSON object, or failed validation.")},
        {Unauthorized, "unauthorized",
         QT_TRANSLATE_NOOP("Fields", "The widget key is unknown. The socket closes with 1008.")},
        {Forbidden, "forbidden",
         QT_TRANSLATE_NOOP("Fields", "The page's origin is not allowed for this key. The socket closes with 1008.")},
        {NoAgent, "no_agent", QT_TRANSLATE_NOOP("Fields", "The widget has no agent.")},
        {NotFound, "not_found", QT_TRANSLATE_NOOP("Fields", "The agent or the conversation is unknown.")},
        {RateLimited, "rate_limited",
         QT_TRANSLATE_NOOP("Fields", "The account or this visitor has sent too many messages. No credit was spent.")},
        {WidgetOff, "widget_off",
         QT_TRANSLATE_NOOP("Fields", "This widget, or every widget of the site, is turned off.")},
        {AgentError, "agent_error", QT_TRANSLATE_NOOP("Fields", "The agent failed while answering.")},
        {Busy, "busy",
         QT_TRANSLATE_NOOP("Fields", "Too many messages were waiting, so this one did not run. Send it again.")},
        {Declined, "declined", QT_TRANSLATE_NOOP("Fields", "The model refused to answer. Nothing was stored.")},
    });
}

struct ErrorFrame {
    static constexpr auto type = "error";
    static constexpr FrameInfo info{FrameType::Error, FrameClass::Error,
                                    QT_TRANSLATE_NOOP("Fields", "A frame was refused, or its turn failed.")};
    /// An ErrorCode's name, or any word from another server.
    QString code;
    QString message;

    static void describe(auto& self, auto& field)
    {
        field.required("code", self.code,
                       rule::must(QT_TRANSLATE_NOOP("Fields", "What went wrong.")).oneOf(wordsOf<ErrorCode>));
        field.always("message", self.message,
                     rule::must(QT_TRANSLATE_NOOP("Fields", "Details, in words."), "'The frame is not valid.'"));
    }
};

enum class TeaserKind { Ask, Navigate };
constexpr auto enumNames(TeaserKind)
{
    using enum TeaserKind;
    return std::to_array<Name<TeaserKind>>({
        {Ask, "ask", QT_TRANSLATE_NOOP("Fields", "Sends a message for the visitor.")},
        {Navigate, "navigate", QT_TRANSLATE_NOOP("Fields", "Opens an address.")},
    });
}

struct TeaserAction {
    std::optional<TeaserKind> kind;
    QString url;
    QString route;
    QString text;

    static void describe(auto& self, auto& field)
    {
        field.required("kind", self.kind, rule::must(QT_TRANSLATE_NOOP("Fields", "What the action does.")));
        field.optional(
            "url", self.url,
            rule::must(QT_TRANSLATE_NOOP("Fields", "Where the link leads.")).onlyFor(TeaserKind::Navigate).address());
        field.optional("route", self.route,
                       rule::should(QT_TRANSLATE_NOOP("Fields", "The same place as the site's own route."))
                           .onlyFor(TeaserKind::Navigate));
        field.optional("text", self.text,
                       rule::must(QT_TRANSLATE_NOOP("Fields", "The message to send."), "'Compare plans'")
                           .onlyFor(TeaserKind::Ask));
    }
};

struct ProactiveTeaser {
    static constexpr auto type = "proactive_teaser";
    static constexpr FrameInfo info{FrameType::ProactiveTeaser, FrameClass::TickAnswer,
                                    QT_TRANSLATE_NOOP("Fields", "Something to show the visitor, in answer to a tick.")};
    QString text;
    std::optional<TeaserAction> action;
    QStringList codes;

    static void describe(auto& self, auto& field)
    {
        field.required(
            "text", self.text,
            rule::must(QT_TRANSLATE_NOOP("Fields", "The teaser, in at most 300 characters."), "'Compare plans?'"));
        field.always("action", self.action,
                     rule::must(QT_TRANSLATE_NOOP("Fields", "What a click on the teaser does."))
                         .holding(jsontypes::object | jsontypes::null));
        field.always("codes", self.codes,
                     rule::must(QT_TRANSLATE_NOOP("Fields", "The codes of the findings behind the teaser."), "[]"));
    }
};

struct ProactiveNone {
    static constexpr auto type = "proactive_none";
    static constexpr FrameInfo info{FrameType::ProactiveNone, FrameClass::TickAnswer,
                                    QT_TRANSLATE_NOOP("Fields", "There is nothing to show, in answer to a tick.")};
    static void describe(auto&, auto&) {}
};

using ServerFrame =
    std::variant<Token, Start, Lang, Reasoning, Speakable, StepMark, Done, LimitReached, ErrorFrame, ProactiveTeaser,
                 ProactiveNone, PageElementsRequest, PageDo, PageScroll, PageScrollBy, Unknown>;

} // namespace drawbridge::widget
