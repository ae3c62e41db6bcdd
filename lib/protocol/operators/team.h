#pragma once

// What a team adds to a request: who has agreed, who has it, and what was written about it. The keys of what a
// request holds are part of the store's format.

#include "lib/protocol/approval.h"

namespace drawbridge {

/// One person's approval of a request's arguments.
struct Agreement {
    QString by;
    /// The groups that their token named then.
    QStringList groups;
    qint64 time = 0;

    bool operator==(const Agreement&) const = default;
    static void describe(auto& self, auto& field)
    {
        field.required("by", self.by);
        field.optional("groups", self.groups);
        field.required("time", self.time);
    }
};

enum class HandoverKind { Take, Release, HandOn, Escalate };
constexpr auto enumNames(HandoverKind)
{
    using enum HandoverKind;
    return std::to_array<Name<HandoverKind>>(
        {{Take, "take"}, {Release, "release"}, {HandOn, "hand_on"}, {Escalate, "escalate"}});
}

/// A request changed hands.
struct Handover {
    /// A request keeps only the last of them.
    static constexpr qsizetype maxKept = 20;
    static constexpr qsizetype maxNoteLength = 2000;

    HandoverKind kind = HandoverKind::Take;
    QString by;
    /// A colleague for HandOn, and a group for Escalate.
    QString to;
    /// For colleagues. Neither the visitor nor the agent sees it.
    QString note;
    qint64 time = 0;

    bool operator==(const Handover&) const = default;
    static void describe(auto& self, auto& field)
    {
        field.required("kind", self.kind);
        field.required("by", self.by);
        field.optional("to", self.to);
        field.optional("note", self.note);
        field.required("time", self.time);
    }
};

/// What an operator wrote to the visitor while a request waited.
struct VisitorNote {
    static constexpr qsizetype maxPerRequest = 50;
    static constexpr qsizetype maxLength = 2000;

    /// The visitor is not told this name.
    QString by;
    QString text;
    qint64 time = 0;

    bool operator==(const VisitorNote&) const = default;
    static void describe(auto& self, auto& field)
    {
        field.required("by", self.by);
        field.always("text", self.text);
        field.required("time", self.time);
    }
};

/// Why a request ended with no decision.
enum class Withdrawal {
    VisitorLeft,
    VisitorStopped,
    OperatorStopped,
    ServerStopped,
    TurnFailed,
    Erased,
    EndedElsewhere
};
constexpr auto enumNames(Withdrawal)
{
    using enum Withdrawal;
    return std::to_array<Name<Withdrawal>>({{VisitorLeft, "visitor_left"},
                                            {VisitorStopped, "visitor_stopped"},
                                            {OperatorStopped, "operator_stopped"},
                                            {ServerStopped, "server_stopped"},
                                            {TurnFailed, "turn_failed"},
                                            {Erased, "erased"},
                                            {EndedElsewhere, "ended_elsewhere"}});
}

/// Why an operator cannot approve a request.
enum class Obstacle {
    /// They are not in each of its groups.
    OutsideGroup,
    /// It now needs somebody else.
    AlreadyApproved,
    /// It comes from their own session.
    OwnRequest,
    /// The server that it comes from wants its own operators.
    OtherServer,
};
constexpr auto enumNames(Obstacle)
{
    using enum Obstacle;
    return std::to_array<Name<Obstacle>>({{OutsideGroup, "outside_group"},
                                          {AlreadyApproved, "already_approved"},
                                          {OwnRequest, "own_request"},
                                          {OtherServer, "other_server"}});
}

/// What one operator may do with one waiting request. The server works it out, and a desk only draws it.
struct Powers {
    bool approve = true;
    bool edit = true;
    bool respond = true;
    bool reject = true;
    /// Write to the visitor.
    bool write = true;
    /// Set whenever `approve` is false.
    std::optional<Obstacle> obstacle;

    bool operator==(const Powers&) const = default;
    static void describe(auto& self, auto& field)
    {
        field.always("approve", self.approve);
        field.always("edit", self.edit);
        field.always("respond", self.respond);
        field.always("reject", self.reject);
        field.always("write", self.write);
        field.optional("obstacle", self.obstacle);
    }
};

inline bool allows(const Powers& powers, DecisionKind kind)
{
    switch (kind) {
    case DecisionKind::Approve:
        return powers.approve;
    case DecisionKind::Edit:
        return powers.edit;
    case DecisionKind::Reject:
        return powers.reject;
    case DecisionKind::Respond:
        return powers.respond;
    }
    Q_UNREACHABLE();
}

/// An operator who has been invited or has signed in, and whose token still counts.
struct Colleague {
    QString name;
    QStringList groups;
    bool online = false;

    bool operator==(const Colleague&) const = default;
    static void describe(auto& self, auto& field)
    {
        field.required("name", self.name);
        field.always("groups", self.groups);
        field.always("online", self.online);
    }
};

} // namespace drawbridge
