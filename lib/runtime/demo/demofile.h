#pragma once

#include "lib/model/workspace/faultrule.h"
#include "lib/protocol/approval.h"
#include "lib/protocol/protocol.h"
#include "lib/runtime/demo/brand.h"

namespace drawbridge::demo {

/// What `until` calls the end of a connection.
constexpr auto closeWord = "close";
/// What `page` calls the sample shop, which the demo's own server shows to a browser.
constexpr auto sampleShopWord = "sample-shop";

/// A caption, and at most one thing that a person does under it.
struct Scene {
    LocalText caption;
    /// For the speaker alone.
    LocalText notes;
    LocalText say;
    QString visit;
    /// The answer to a held press or navigation.
    std::optional<bool> confirm;
    /// An edit names only the arguments that change.
    std::optional<Decision> decide;
    std::optional<workspace::FaultRule> fault;
    /// A frame type or closeWord. Empty lasts until the agent has answered, or waits for an approval.
    QString until;
    /// Captions for the agent's steps on the page, by their targets.
    QMap<QString, LocalText> steps;

    int actionCount() const { return !say.isEmpty() + !visit.isEmpty() + confirm.has_value() + decide.has_value(); }
    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.required("caption", self.caption);
        field.optional("notes", self.notes);
        field.optional("say", self.say);
        field.optional("visit", self.visit);
        field.optional("confirm", self.confirm);
        field.optional("decide", self.decide);
        field.optional("fault", self.fault);
        field.optional("until", self.until);
        field.optional("steps", self.steps);
    }
};

struct Demo {
    static constexpr qsizetype maxScenes = 500;

    LocalText title;
    /// For the speaker, while the title shows.
    LocalText notes;
    /// The heading of the chat.
    LocalText assistant;
    std::optional<Brand> brand;
    QString workspace;
    QString page;
    Protocol protocol = Protocol::Widget;
    QString key;
    QString widgetCode;
    QList<Scene> scenes;

    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.required("title", self.title);
        field.optional("notes", self.notes);
        field.optional("assistant", self.assistant);
        field.optional("brand", self.brand);
        field.optional("workspace", self.workspace);
        field.optional("page", self.page);
        field.optional("protocol", self.protocol);
        field.optional("key", self.key);
        field.optional("widget_code", self.widgetCode);
        field.required("scenes", self.scenes);
    }
};

struct Playlist {
    static constexpr qsizetype maxDemos = 200;

    QStringList demos;
    /// For the demos that have none of their own.
    std::optional<Brand> brand;

    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.required("demos", self.demos);
        field.optional("brand", self.brand);
    }
};

constexpr auto tourPath = ":/demos/tour.yaml";

/// The names of the built-in demos and playlists.
QStringList builtInNames();
/// The file of a built-in demo or playlist that has this name; any other word as it is.
QString pathOfDemo(const QString& nameOrPath);

/// Reads a demo file or a playlist. Each demo's `workspace`, `page` and logo become paths of files that are there.
/// A mistake is reported with file, line and key. The tour leaves out what needs a browser, where there is none.
Result<QList<Demo>> loadDemos(const QString& path);

} // namespace drawbridge::demo
