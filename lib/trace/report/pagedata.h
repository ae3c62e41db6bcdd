#pragma once

// What the HTML report's script is given. All is worded here, and ui/web/report/data.ts repeats only the shapes.

#include "lib/trace/entries/pagenote.h"
#include "lib/trace/index/rowtext.h"
#include "lib/trace/inspect/workview.h"

namespace drawbridge::traceindex {

constexpr auto enumNames(Tone)
{
    return std::to_array<Name<Tone>>({{Tone::Plain, "plain"}, {Tone::Warning, "warning"}, {Tone::Error, "error"}});
}

} // namespace drawbridge::traceindex

namespace drawbridge::report {

struct PageFinding {
    traceindex::Tone tone = traceindex::Tone::Warning;
    QString rule;
    QString message;
    QString advice;

    static void describe(auto& self, auto& field)
    {
        field.always("tone", self.tone);
        field.always("rule", self.rule);
        field.always("message", self.message);
        field.always("advice", self.advice);
    }
};

struct PagePicture {
    QString caption;
    trace::PagePicture picture;

    static void describe(auto& self, auto& field)
    {
        field.always("caption", self.caption);
        trace::PagePicture::describe(self.picture, field);
    }
};

/// One entry.
struct PageRow {
    /// In PageHead::groups.
    int group = 0;
    /// Streamed frames that are folded together share it. It is 0 for any other entry.
    int run = 0;
    /// Empty unless it is a frame.
    QString number;
    QString time;
    /// "client", "server", "agent", or empty for an open and a close.
    QString from;
    QString connection;
    QString type;
    /// For a streamed frame, the text that it adds.
    QString summary;
    QString latency;
    std::optional<traceindex::Tone> tone;
    QString text;
    QList<PageFinding> findings;
    std::optional<inspect::WorkView> work;
    QList<PagePicture> pictures;

    static void describe(auto& self, auto& field)
    {
        field.always("group", self.group);
        field.optional("run", self.run);
        field.optional("number", self.number);
        field.always("time", self.time);
        field.optional("from", self.from);
        field.optional("connection", self.connection);
        field.always("type", self.type);
        field.always("summary", self.summary);
        field.optional("latency", self.latency);
        field.optional("tone", self.tone);
        field.always("text", self.text);
        field.optional("findings", self.findings);
        field.optional("work", self.work);
        field.optional("pictures", self.pictures);
    }
};

/// A turn, or all that is outside any.
struct PageGroup {
    QString title;
    QString asked;
    bool isBroken = false;

    static void describe(auto& self, auto& field)
    {
        field.always("title", self.title);
        field.always("asked", self.asked);
        field.always("is_broken", self.isBroken);
    }
};

/// The page's own few words.
struct PageLabels {
    QString search;
    QString findings;
    QString turns;
    QString showMore;
    QString nothingFound;

    static void describe(auto& self, auto& field)
    {
        field.always("search", self.search);
        field.always("findings", self.findings);
        field.always("turns", self.turns);
        field.always("show_more", self.showMore);
        field.always("nothing_found", self.nothingFound);
    }
};

struct PageHead {
    QString title;
    QString about;
    PageLabels labels;
    QList<PageGroup> groups;

    static void describe(auto& self, auto& field)
    {
        field.always("title", self.title);
        field.always("about", self.about);
        field.always("labels", self.labels);
        field.always("groups", self.groups);
    }
};

} // namespace drawbridge::report
