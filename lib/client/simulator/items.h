#pragma once

// What a conversation is made of, whichever protocol carried it. All text from a server is kept as it came.

#include "lib/base/core/clock.h"
#include "lib/client/simulator/settings.h"
#include "lib/protocol/session/blocks.h"

namespace drawbridge::client {

struct UserMessage {
    /// Queued waits at the server behind another turn. Taken means that its own turn has begun.
    enum class State { Unsent, Sent, Queued, Taken, Failed };
    Outgoing message;
    State state = State::Unsent;
};

/// Text that grows as it streams.
struct Prose {
    enum class Role { Answer, Reasoning };
    Role role = Role::Answer;
    QString text;
};

enum class WorkState { Waiting, Running, Succeeded, Failed, Skipped };

struct ToolCallItem {
    QString name;
    QString label;
    Json input;
    QString result;
    WorkState progress = WorkState::Running;
};

/// One thing done for the agent: a step on the page, or the reading of an attachment.
struct Task {
    QString caption;
    WorkState progress = WorkState::Waiting;
    QString problem;
};

/// A list of tasks, shown as one item.
struct Activity {
    enum class Kind { Page, Attachments };
    static constexpr qsizetype maxTasks = 100;

    Kind kind = Kind::Page;
    QList<Task> tasks;
    bool finished = false;

    /// Tasks that have not ended by now never will.
    void finish();
};

/// The sources and suggested pages that came with an answer.
struct Links {
    static constexpr qsizetype maxEach = 50;

    QList<widget::Source> sources;
    QList<widget::NavSuggestion> suggestions;
};

struct TeaserItem {
    widget::ProactiveTeaser teaser;
};

/// A press or a navigation that waits for the visitor.
struct HeldAction {
    enum class State { Held, Done, Declined, Failed, Lapsed };
    widget::Action action;
    QString acceptText;
    QString declineText;
    State state = State::Held;
    QString problem;

    QString question() const;
    QString status() const;
};

/// A request to approve tool calls.
struct ApprovalCard {
    /// Sending waits for the server to take our decisions. Unknown means that the end of the turn was never seen.
    enum class State { Open, Sending, Decided, TimedOut, Withdrawn, Unknown };
    session::ApprovalRequestBlock request;
    State state = State::Open;
    /// In the time of the client's Clock.
    std::optional<Millis> deadline;
    /// One for each action: ours until the server has spoken, and then the server's.
    QList<std::optional<Decision>> decisions;
    QString decidedBy;
    /// Why the server did not take our last decision.
    QString refusal;

    bool isLive() const { return state == State::Open || state == State::Sending; }
    bool needsOperator() const { return request.approver == Approval::Operator; }
};

/// A line that the client itself adds, such as the explanation of an error.
struct Notice {
    enum class Level { Info, Error };
    Level level = Level::Info;
    /// What happened, and what to do about it.
    QString summary;
    QString advice;
    /// The server's own code and words.
    QString code;
    QString detail;

    QString serverWords() const;
    /// All of it on one line.
    QString line() const;
};

using Item =
    std::variant<UserMessage, Prose, ToolCallItem, Activity, Links, TeaserItem, HeldAction, ApprovalCard, Notice>;

} // namespace drawbridge::client
