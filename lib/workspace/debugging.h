#pragma once

// The parts of a workspace that serve the console, not the server.

#include "base/clock.h"
#include "base/codec.h"

namespace drawbridge::workspace {

enum class Protocol { Widget, Session };
constexpr auto enumNames(Protocol)
{
    using enum Protocol;
    return std::to_array<Name<Protocol>>({{Widget, "widget"}, {Session, "session"}});
}

/// A message that the chat offers with one click. What it leaves empty comes from the chat's own settings.
struct Suggestion {
    QString text;
    /// Shown in place of the text.
    QString label;
    QString group;
    std::optional<Protocol> protocol;
    QString key;
    QString origin;
    QString widgetCode;
    QString agentCode;
    QString lang;
    /// A built-in page's name or a page file's path, to show first.
    QString page;
    bool spoken = false;
    QStringList contentUrls;

    static void describe(auto& self, auto& field)
    {
        field.required("text", self.text);
        field.optional("label", self.label);
        field.optional("group", self.group);
        field.optional("protocol", self.protocol);
        field.optional("key", self.key);
        field.optional("origin", self.origin);
        field.optional("widget_code", self.widgetCode);
        field.optional("agent_code", self.agentCode);
        field.optional("lang", self.lang);
        field.optional("page", self.page);
        field.optional("spoken", self.spoken);
        field.optional("content_urls", self.contentUrls);
    }
};

enum class FaultAction { Delay, Drop, Duplicate, Cut, Hold, Replace, Answer };
constexpr auto enumNames(FaultAction)
{
    using enum FaultAction;
    return std::to_array<Name<FaultAction>>({{Delay, "delay"},
                                             {Drop, "drop"},
                                             {Duplicate, "duplicate"},
                                             {Cut, "cut"},
                                             {Hold, "hold"},
                                             {Replace, "replace"},
                                             {Answer, "answer"}});
}

struct FaultRule {
    QString name;
    /// A filter expression.
    QString match;
    /// Acts only on this match, counted from 1.
    std::optional<int> nth;
    FaultAction action = FaultAction::Drop;
    std::optional<Millis> delay;
    /// The frame that Replace passes on in its place, or that Answer sends back. A string is sent as its own text,
    /// and a list as that many frames.
    Json frame;
    /// The code to close with after acting. Without one, Cut drops the connection and the others leave it open.
    int closeCode = 0;

    static void describe(auto& self, auto& field)
    {
        field.optional("name", self.name);
        field.required("match", self.match);
        field.optional("nth", self.nth);
        field.required("action", self.action);
        field.optional("delay_ms", self.delay);
        field.optional("frame", self.frame);
        field.optional("close_code", self.closeCode);
    }
};

} // namespace drawbridge::workspace
