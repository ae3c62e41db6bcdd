#pragma once

// The frames that a widget sends. Its replies to the page bridge are in bridge.h.

#include "lib/protocol/widget/bridge.h"

namespace drawbridge::widget {

struct Visitor {
    QString referrer;
    QString utmSource;
    QString browserLanguage;
    QString timezone;

    static void describe(auto& self, auto& field)
    {
        field.optional("referrer", self.referrer,
                       rule::may(QT_TRANSLATE_NOOP("Fields", "The page that the visitor came from.")).address());
        field.optional("utm_source", self.utmSource,
                       rule::may(QT_TRANSLATE_NOOP("Fields", "The campaign that brought the visitor.")));
        field.optional("browser_language", self.browserLanguage,
                       rule::may(QT_TRANSLATE_NOOP("Fields", "The browser's language.")));
        field.optional("timezone", self.timezone, rule::may(QT_TRANSLATE_NOOP("Fields", "The browser's time zone.")));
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
        field.always("readable", self.readable,
                     rule::may(QT_TRANSLATE_NOOP("Fields", "The agent may read the screen.")));
        field.always("actionable", self.actionable,
                     rule::may(QT_TRANSLATE_NOOP("Fields", "The agent may act on the page.")));
        field.optional("counts", self.counts,
                       rule::may(QT_TRANSLATE_NOOP("Fields", "How many elements of each kind the page has.")));
        field.optional("submit_policy", self.submitPolicy,
                       rule::might(QT_TRANSLATE_NOOP("Fields", "Whether the agent may press a submit button."))
                           .oneOf(wordsOf<SubmitPolicy>));
    }
};

constexpr FieldRule widgetKeyRule = rule::must(
    QT_TRANSLATE_NOOP("Fields", "The site's public key, checked with the Origin on every frame."), "'wk_demo'");

constexpr FieldRule widgetCodeRule = rule::may(QT_TRANSLATE_NOOP("Fields", "Which of the site's widgets is speaking."));

constexpr FieldRule userTokenRule =
    rule::may(QT_TRANSLATE_NOOP("Fields", "The site's own token for a signed-in visitor.")).secret();

/// The one frame without a type.
struct Message {
    static constexpr auto type = "";
    static constexpr FrameInfo info{
        FrameType::Message, FrameClass::VisitorMessage,
        QT_TRANSLATE_NOOP("Fields", "The visitor's message. It is the one frame without a type.")};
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
        field.optional("widget_key", self.widgetKey, widgetKeyRule);
        field.optional(
            "agent_code", self.agentCode,
            rule::may(QT_TRANSLATE_NOOP("Fields", "The agent that should answer; default is the widget's own."),
                      "'default'"));
        field.optional("widget_code", self.widgetCode, widgetCodeRule);
        field.required(
            "message", self.message,
            rule::must(QT_TRANSLATE_NOOP("Fields", "What the visitor wrote or said."), "'Show me the plans'"));
        field.optional(
            "conversation_id", self.conversationId,
            rule::may(QT_TRANSLATE_NOOP("Fields", "The conversation to continue. Without it, a new one starts.")));
        field.optional("page_url", self.pageUrl,
                       rule::may(QT_TRANSLATE_NOOP("Fields", "The address of the visitor's page."),
                                 "'https://shop.example/checkout'")
                           .address());
        field.optional("page_lang", self.pageLang,
                       rule::may(QT_TRANSLATE_NOOP("Fields", "The language of the visitor's page."), "'en'"));
        field.optional("session_id", self.sessionId,
                       rule::may(QT_TRANSLATE_NOOP("Fields", "The visitor, for rate limits.")));
        field.optional("user_token", self.userToken, userTokenRule);
        field.optional("spoken", self.spoken, rule::may(QT_TRANSLATE_NOOP("Fields", "The answer will be read aloud.")));
        field.optional("visitor", self.visitor,
                       rule::may(QT_TRANSLATE_NOOP("Fields", "What the browser says about the visitor.")));
        field.optional(
            "page", self.page,
            rule::may(QT_TRANSLATE_NOOP("Fields",
                                        "What this turn may do on the screen. Without it, no bridge request is sent."),
                      "{'readable':true,'actionable':true}"));
    }
};

struct ProactiveTick {
    static constexpr auto type = "proactive_tick";
    static constexpr FrameInfo info{
        FrameType::ProactiveTick, FrameClass::Tick,
        QT_TRANSLATE_NOOP("Fields", "Asks whether there is a teaser for this page. It starts no conversation.")};
    QString widgetKey;
    QString agentCode;
    QString widgetCode;
    QString pageUrl;
    QString pageLang;
    QString userToken;
    std::optional<double> shownAgoMs;

    static void describe(auto& self, auto& field)
    {
        field.always("widget_key", self.widgetKey, widgetKeyRule);
        field.always(
            "agent_code", self.agentCode,
            rule::must(QT_TRANSLATE_NOOP("Fields", "The agent that should answer; default is the widget's own."),
                       "'default'"));
        field.optional("widget_code", self.widgetCode, widgetCodeRule);
        field.required("page_url", self.pageUrl,
                       rule::must(QT_TRANSLATE_NOOP("Fields", "The address of the visitor's page."),
                                  "'https://shop.example/pricing'")
                           .address());
        field.always("page_lang", self.pageLang,
                     rule::must(QT_TRANSLATE_NOOP("Fields", "The language of the visitor's page."), "'en'"));
        field.optional("user_token", self.userToken, userTokenRule);
        field.optional("shown_ago_ms", self.shownAgoMs,
                       rule::may(QT_TRANSLATE_NOOP("Fields", "Milliseconds since a teaser was last shown.")));
    }
};

struct VoiceTiming {
    static constexpr auto type = "voice_timing";
    static constexpr FrameInfo info{
        FrameType::VoiceTiming, FrameClass::Notice,
        QT_TRANSLATE_NOOP("Fields", "How soon a spoken answer was heard. It gets no answer.")};
    QString widgetKey;
    QString messageId;
    double doneMs = 0;
    double firstAudioRequestedMs = 0;
    double firstAudioPlayedMs = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("widget_key", self.widgetKey, widgetKeyRule);
        field.required("message_id", self.messageId,
                       rule::must(QT_TRANSLATE_NOOP("Fields", "The id of the answer."), "'msg_1'").ourType());
        field.required("done_ms", self.doneMs,
                       rule::must(QT_TRANSLATE_NOOP("Fields", "Milliseconds until the answer was complete."), "900"));
        field.required(
            "first_audio_requested_ms", self.firstAudioRequestedMs,
            rule::must(QT_TRANSLATE_NOOP("Fields", "Milliseconds until speech was first asked for."), "300"));
        field.required("first_audio_played_ms", self.firstAudioPlayedMs,
                       rule::must(QT_TRANSLATE_NOOP("Fields", "Milliseconds until speech was first heard."), "450"));
    }
};

using ClientFrame = std::variant<Message, ProactiveTick, VoiceTiming, PageElements, PageDone, PageScrolled, Unknown>;

} // namespace drawbridge::widget
