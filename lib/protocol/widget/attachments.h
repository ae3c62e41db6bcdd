#pragma once

// What comes with a widget's answer besides its text.

#include "lib/protocol/declaration.h"

namespace drawbridge::widget {

struct Source {
    QString title;
    QString url;

    static void describe(auto& self, auto& field)
    {
        field.always("title", self.title, rule::should(QT_TRANSLATE_NOOP("Fields", "The source's name.")));
        field.required(
            "url", self.url,
            rule::should(QT_TRANSLATE_NOOP("Fields", "Where the link leads."), "'https://shop.example/pricing'")
                .address());
    }
};

struct NavSuggestion {
    QString label;
    QString url;

    static void describe(auto& self, auto& field)
    {
        field.always("label", self.label,
                     rule::should(QT_TRANSLATE_NOOP("Fields", "The words shown to the visitor."), "'See the plans'"));
        field.required(
            "url", self.url,
            rule::should(QT_TRANSLATE_NOOP("Fields", "Where the link leads."), "'https://shop.example/pricing'")
                .address());
    }
};

enum class ActionKind { Navigate, Press };
constexpr auto enumNames(ActionKind)
{
    using enum ActionKind;
    return std::to_array<Name<ActionKind>>({
        {Navigate, "navigate", QT_TRANSLATE_NOOP("Fields", "Opens an address.")},
        {Press, "press", QT_TRANSLATE_NOOP("Fields", "Presses a button that was held for the visitor.")},
    });
}

struct Action {
    std::optional<ActionKind> kind;
    QString url;
    QString target;
    QString label;
    bool confirm = false;

    static void describe(auto& self, auto& field)
    {
        field.required("kind", self.kind, rule::should(QT_TRANSLATE_NOOP("Fields", "What the action does.")));
        field.optional(
            "url", self.url,
            rule::should(QT_TRANSLATE_NOOP("Fields", "Where the link leads."), "'https://shop.example/pricing'")
                .onlyFor(ActionKind::Navigate)
                .address());
        field.optional("target", self.target,
                       rule::should(QT_TRANSLATE_NOOP("Fields", "The id of the button.")).onlyFor(ActionKind::Press));
        field.always("label", self.label,
                     rule::should(QT_TRANSLATE_NOOP("Fields", "The words shown to the visitor."), "'See the plans'"));
        field.optional("confirm", self.confirm,
                       rule::may(QT_TRANSLATE_NOOP("Fields", "The action is held until the visitor accepts it.")));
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
        field.required("confirm.accept", self.accept,
                       rule::should(QT_TRANSLATE_NOOP("Fields", "Accepts a held navigation.")));
        field.required("confirm.decline", self.decline,
                       rule::should(QT_TRANSLATE_NOOP("Fields", "Declines a held navigation.")));
        field.required("confirm.press", self.press, rule::should(QT_TRANSLATE_NOOP("Fields", "Accepts a held press.")));
        field.required("confirm.dontPress", self.dontPress,
                       rule::should(QT_TRANSLATE_NOOP("Fields", "Declines a held press.")));
    }
};

} // namespace drawbridge::widget
