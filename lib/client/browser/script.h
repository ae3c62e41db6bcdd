#pragma once

// What a view of the page asks of ui/web/console, and is told by it. See World.

#include "lib/client/browser/devtools.h"

#include <QRectF>

namespace drawbridge::browser::script {

/// In CSS pixels, from the top left corner of the viewport.
struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    QRectF rect() const { return {x, y, width, height}; }
    static void describe(auto& self, auto& field)
    {
        field.always("x", self.x);
        field.always("y", self.y);
        field.always("width", self.width);
        field.always("height", self.height);
    }
};

struct Locate {
    static constexpr auto function = "locate";
    struct Reply {
        /// Those in view, by id.
        QMap<QString, Box> controls;
        /// Those that are on the page, by what they were asked for with.
        QMap<QString, Box> targets;
        /// How long it took the page.
        double milliseconds = 0;

        static void describe(auto& self, auto& field)
        {
            field.always("controls", self.controls);
            field.always("milliseconds", self.milliseconds);
            field.always("targets", self.targets);
        }
    };
    /// Ids or `list[n].field` addresses.
    QStringList targets;
    /// This reads the whole page.
    bool everyControl = false;

    static void describe(auto& self, auto& field)
    {
        field.always("targets", self.targets);
        field.always("everyControl", self.everyControl);
    }
};

/// Scrolls an element into view.
struct Reveal {
    static constexpr auto function = "reveal";
    using Reply = NoFields;
    QString target;

    static void describe(auto& self, auto& field) { field.always("target", self.target); }
};

struct CursorChanged {
    static constexpr auto event = "cursor";
    QString cursor;

    static void describe(auto& self, auto& field) { field.always("cursor", self.cursor); }
};

struct FocusMoved {
    static constexpr auto event = "focus";
    Box box;

    static void describe(auto& self, auto& field) { field.always("box", self.box); }
};

struct Copied {
    static constexpr auto event = "copied";
    QString text;

    static void describe(auto& self, auto& field) { field.always("text", self.text); }
};

/// A person has opened a native select. Its list is no part of the page's picture, so the view must show one.
struct DroppedDown {
    static constexpr auto event = "dropdown";
    struct Option {
        QString label;
        QString group;
        bool disabled = false;
        bool hidden = false;

        static void describe(auto& self, auto& field)
        {
            field.always("label", self.label);
            field.always("group", self.group);
            field.always("disabled", self.disabled);
            field.always("hidden", self.hidden);
        }
    };
    Box box;
    QList<Option> options;
    int selected = -1;

    static void describe(auto& self, auto& field)
    {
        field.always("box", self.box);
        field.always("options", self.options);
        field.always("selected", self.selected);
    }
};

/// The answer to DroppedDown.
struct Choose {
    static constexpr auto function = "choose";
    int index = 0;

    static void describe(auto& self, auto& field) { field.always("index", self.index); }
};

} // namespace drawbridge::browser::script
