#pragma once

// The frames of the widget protocol, on /ws.

#include "lib/protocol/widget/bridge.h"

namespace drawbridge::widget {

constexpr int maxMessageCharacters = 32000;
constexpr int maxTeaserCharacters = 300;
/// How many messages may wait behind a turn that has a page, and behind one that has none.
constexpr int maxWaitingBehindPage = 2;
constexpr int maxWaiting = 64;

struct Visitor {
    QString referrer;
    QString utmSource;
    QString browserLanguage;
    QString timezone;

    static void describe(auto& self, auto& field)
    {
        field.optional("referrer", self.referrer);
        field.optional("utm_source", self.utmSource);
        field.optional("browser_language", self.browserLanguage);
        field.optional("timezone", self.timezone);
    }
};

using KindCounts = QMap<QString, double>;

/// What a turn may do on the screen.
struct PageOffer {
    bool readable = false;
    bool actionable = false;
    KindCounts counts;
    std::optional<QString> submitPolicy;

    static void describe(auto& self, auto& field)
    {
        field.always("readable", self.readable);
        field.always("actionable", self.actionable);
        field.optional("counts", self.counts);
        field.optional("submit_policy", self.submitPolicy);
    }
};

/// The one frame without a type.
struct Message {
    static constexpr auto type = "";
    QString widgetKey;
    QString agentCode;
    QString widgetCode;
    QString message;
    QString conversationId;
    QString pageUrl;
    QString pageLang;
    QString sessionId;
    QString userToken;
    bool spoken = false;
    std::optional<Visitor> visitor;
    std::optional<PageOffer> page;

    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.optional("widget_key", self.widgetKey);
        field.optional("agent_code", self.agentCode);
        field.optional("widget_code", self.widgetCode);
        field.required("message", self.message);
        field.optional("conversation_id", self.conversationId);
        field.optional("page_url", self.pageUrl);
        field.optional("page_lang", self.pageLang);
        field.optional("session_id", self.sessionId);
        field.optional("user_token", self.userToken);
        field.optional("spoken", self.spoken);
        field.optional("visitor", self.visitor);
        field.optional("page", self.page);
    }
};

struct ProactiveTick {
    static constexpr auto type = "proactive_tick";
    QString widgetKey;
    QString agentCode;
    QString widgetCode;
    QString pageUrl;
    QString pageLang;
    QString userToken;
    std::optional<double> shownAgoMs;

    static void describe(auto& self, auto& field)
    {
        field.always("widget_key", self.widgetKey);
        field.always("agent_code", self.agentCode);
        field.optional("widget_code", self.widgetCode);
        field.required("page_url", self.pageUrl);
        field.always("page_lang", self.pageLang);
        field.optional("user_token", self.userToken);
        field.optional("shown_ago_ms", self.shownAgoMs);
    }
};

struct VoiceTiming {
    static constexpr auto type = "voice_timing";
    QString widgetKey;
    QString messageId;
    double doneMs = 0;
    double firstAudioRequestedMs = 0;
    double firstAudioPlayedMs = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("widget_key", self.widgetKey);
        field.required("message_id", self.messageId);
        field.required("done_ms", self.doneMs);
        field.required("first_audio_requested_ms", self.firstAudioRequestedMs);
        field.required("first_audio_played_ms", self.firstAudioPlayedMs);
    }
};

struct Start {
    static constexpr auto type = "start";
    QString conversationId;

    static void describe(auto& self, auto& field) { field.required("conversation_id", self.conversationId); }
};

struct Lang {
    static constexpr auto type = "lang";
    QString language;

    static void describe(auto& self, auto& field) { field.required("language", self.language); }
};

struct Token {
    static constexpr auto type = "token";
    QString text;

    static void describe(auto& self, auto& field) { field.required("text", self.text); }
};

struct Reasoning {
    static constexpr auto type = "reasoning";
    QString text;

    static void describe(auto& self, auto& field) { field.required("text", self.text); }
};

struct Speakable {
    static constexpr auto type = "speakable";
    static void describe(auto&, auto&) {}
};

enum class StepRole { Thinking, Answer };
constexpr auto enumNames(StepRole)
{
    using enum StepRole;
    return std::to_array<Name<StepRole>>({{Thinking, "thinking"}, {Answer, "answer"}});
}

/// With the role Thinking, it withdraws the tokens just sent: they were a tool's preamble.
struct StepMark {
    static constexpr auto type = "step";
    StepRole role = StepRole::Answer;

    static void describe(auto& self, auto& field) { field.required("role", self.role); }
};

struct Source {
    QString title;
    QString url;

    static void describe(auto& self, auto& field)
    {
        field.always("title", self.title);
        field.required("url", self.url);
    }
};

struct NavSuggestion {
    QString label;
    QString url;

    static void describe(auto& self, auto& field)
    {
        field.always("label", self.label);
        field.required("url", self.url);
    }
};

enum class ActionKind { Navigate, Press };
constexpr auto enumNames(ActionKind)
{
    using enum ActionKind;
    return std::to_array<Name<ActionKind>>({{Navigate, "navigate"}, {Press, "press"}});
}

struct Action {
    std::optional<ActionKind> kind;
    QString url;
    QString target;
    QString label;
    bool confirm = false;

    static void describe(auto& self, auto& field)
    {
        field.required("kind", self.kind);
        field.optional("url", self.url);
        field.optional("target", self.target);
        field.always("label", self.label);
        field.optional("confirm", self.confirm);
    }
};

/// What an agent adds to its answer.
struct Attachments {
    QList<Source> sources;
    QList<Action> actions;
    QList<NavSuggestion> navSuggestions;

    void add(const Attachments& more);
    static void describe(auto& self, auto& field)
    {
        field.always("sources", self.sources);
        field.always("actions", self.actions);
        field.always("nav_suggestions", self.navSuggestions);
    }
};

struct ConfirmStrings {
    QString accept;
    QString decline;
    QString press;
    QString dontPress;

    /// English for a language other than Ukrainian and Vietnamese.
    static ConfirmStrings inLanguage(const QString& language);
    static void describe(auto& self, auto& field)
    {
        field.required("confirm.accept", self.accept);
        field.required("confirm.decline", self.decline);
        field.required("confirm.press", self.press);
        field.required("confirm.dontPress", self.dontPress);
    }
};

struct Done {
    static constexpr auto type = "done";
    QString messageId;
    QString answer;
    QList<Source> sources;
    QList<Action> actions;
    QList<NavSuggestion> navSuggestions;
    std::optional<ConfirmStrings> confirmStrings;
    Json metadata = Json::Object();

    static void describe(auto& self, auto& field)
    {
        field.required("message_id", self.messageId);
        field.required("answer", self.answer);
        field.always("sources", self.sources);
        field.always("actions", self.actions);
        field.always("nav_suggestions", self.navSuggestions);
        field.optional("confirm_strings", self.confirmStrings);
        field.always("metadata", self.metadata);
    }
};

struct LimitReached {
    static constexpr auto type = "limit_reached";
    QString conversationId;
    QString message;

    static void describe(auto& self, auto& field)
    {
        field.required("conversation_id", self.conversationId);
        field.required("message", self.message);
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
    return std::to_array<Name<ErrorCode>>({{BadRequest, "bad_request"},
                                           {Unauthorized, "unauthorized"},
                                           {Forbidden, "forbidden"},
                                           {NoAgent, "no_agent"},
                                           {NotFound, "not_found"},
                                           {RateLimited, "rate_limited"},
                                           {WidgetOff, "widget_off"},
                                           {AgentError, "agent_error"},
                                           {Busy, "busy"},
                                           {Declined, "declined"}});
}

struct ErrorFrame {
    static constexpr auto type = "error";
    /// An ErrorCode's name, or any word from another server.
    QString code;
    QString message;

    static void describe(auto& self, auto& field)
    {
        field.required("code", self.code);
        field.always("message", self.message);
    }
};

enum class TeaserKind { Navigate, Ask };
constexpr auto enumNames(TeaserKind)
{
    using enum TeaserKind;
    return std::to_array<Name<TeaserKind>>({{Navigate, "navigate"}, {Ask, "ask"}});
}

struct TeaserAction {
    std::optional<TeaserKind> kind;
    QString url;
    QString route;
    QString text;

    static void describe(auto& self, auto& field)
    {
        field.required("kind", self.kind);
        field.optional("url", self.url);
        field.optional("route", self.route);
        field.optional("text", self.text);
    }
};

struct ProactiveTeaser {
    static constexpr auto type = "proactive_teaser";
    QString text;
    std::optional<TeaserAction> action;
    QStringList codes;

    static void describe(auto& self, auto& field)
    {
        field.required("text", self.text);
        field.always("action", self.action);
        field.always("codes", self.codes);
    }
};

struct ProactiveNone {
    static constexpr auto type = "proactive_none";
    static void describe(auto&, auto&) {}
};

using ClientFrame = std::variant<Message, ProactiveTick, VoiceTiming, PageElements, PageDone, PageScrolled, Unknown>;
using ServerFrame =
    std::variant<Token, Start, Lang, Reasoning, Speakable, StepMark, Done, LimitReached, ErrorFrame, ProactiveTeaser,
                 ProactiveNone, PageElementsRequest, PageDo, PageScroll, PageScrollBy, Unknown>;

/// With Keys::Forgiving these fail only on a value that is no object, or on a blank message.
Result<ClientFrame, DecodeError> readClientFrame(const Json& json, Keys keys = Keys::Lenient);
Result<ServerFrame, DecodeError> readServerFrame(const Json& json, Keys keys = Keys::Forgiving);
Json frameJson(const ClientFrame& frame);
Json frameJson(const ServerFrame& frame);
/// Unknown converts to both variants, so name the one meant.
QByteArray serialize(const ClientFrame& frame);
QByteArray serialize(const ServerFrame& frame);

/// "uk" for "uk-UA" or "UK_ua".
QString primaryLanguage(const QString& tag);

} // namespace drawbridge::widget
