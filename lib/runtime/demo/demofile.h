#pragma once

#include "lib/model/workspace/faultrule.h"
#include "lib/protocol/approval.h"
#include "lib/protocol/protocol.h"

namespace drawbridge::demo {

/// What `until` calls the end of a connection.
constexpr auto closeWord = "close";

/// A caption, and at most one thing that a person does under it.
struct Scene {
    QString caption;
    QString say;
    QString visit;
    /// The answer to a held press or navigation.
    std::optional<bool> confirm;
    /// An edit names only the arguments that change.
    std::optional<Decision> decide;
    std::optional<workspace::FaultRule> fault;
    /// A frame type or closeWord. Empty lasts until the agent has answered, or waits for an approval.
    QString until;
    /// Captions for the agent's steps on the page, by their targets.
    QMap<QString, QString> steps;

    int actionCount() const { return !say.isEmpty() + !visit.isEmpty() + confirm.has_value() + decide.has_value(); }
    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.required("caption", self.caption);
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

    QString title;
    /// The heading of the chat.
    QString assistant;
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
        field.optional("assistant", self.assistant);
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

    Mismatch validate() const;
    static void describe(auto& self, auto& field) { field.required("demos", self.demos); }
};

constexpr auto tourPath = ":/demos/tour.yaml";

/// Reads a demo file or a playlist. Each demo's `workspace` and `page` become paths of files that loaded.
/// A mistake is reported with file, line and key.
Result<QList<Demo>> loadDemos(const QString& path);

} // namespace drawbridge::demo
