#pragma once

// The frames of the operator API with which colleagues share the work.

#include "lib/protocol/operators/records.h"

namespace drawbridge::operators {

/// This connection has a request open, in place of the one before. An empty key means none.
struct ViewRequest {
    static constexpr auto type = "view";
    qint64 id = 0;
    QString key;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.optional("approval_key", self.key);
    }
};

/// Takes a request, lets go of it, hands it on to a colleague, or escalates it to a group.
struct HandOver {
    static constexpr auto type = "hand_over";
    qint64 id = 0;
    QString key;
    HandoverKind kind = HandoverKind::Take;
    /// See Handover for these two.
    QString to;
    QString note;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.required("approval_key", self.key);
        field.required("kind", self.kind);
        field.optional("to", self.to);
        field.optional("note", self.note);
    }
};

/// The request keeps waiting.
struct WriteToVisitor {
    static constexpr auto type = "write_to_visitor";
    qint64 id = 0;
    QString key;
    QString text;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.required("approval_key", self.key);
        field.required("text", self.text);
    }
};

/// Says that this operator has seen a failed call.
struct MarkSeen {
    static constexpr auto type = "mark_seen";
    qint64 id = 0;
    /// An AuditRecord's id.
    qint64 record = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.required("record", self.record);
    }
};

struct ReadTeam {
    static constexpr auto type = "read_team";
    qint64 id = 0;

    static void describe(auto& self, auto& field) { field.always("id", self.id); }
};

/// Whom a request can be handed on or escalated to. Both lists are sorted by name.
struct Team {
    static constexpr auto type = "team";
    qint64 id = 0;
    QList<Colleague> colleagues;
    /// Those that the workspace names, and those that a colleague is in.
    QStringList groups;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.always("colleagues", self.colleagues);
        field.always("groups", self.groups);
    }
};

/// A waiting request as it is now, after an approval, an edit, a handover, a note or a stricter workspace.
struct RequestChanged {
    static constexpr auto type = "changed";
    ApprovalRequest request;
    Powers may;

    static void describe(auto& self, auto& field)
    {
        field.required("request", self.request);
        field.always("may", self.may);
    }
};

/// Everyone who has a waiting request open now, the receiver included.
struct Viewers {
    static constexpr auto type = "viewers";
    QString key;
    QStringList names;

    static void describe(auto& self, auto& field)
    {
        field.required("approval_key", self.key);
        field.always("names", self.names);
    }
};

/// The failed calls that nobody has seen yet, in place of the list before. After a Welcome the list is empty.
struct Failures {
    static constexpr auto type = "failures";
    static constexpr int maxListed = 100;
    /// Newest first.
    QList<AuditRecord> records;
    /// With those that there is no room to list.
    qint64 total = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("records", self.records);
        field.always("total", self.total);
    }
};

} // namespace drawbridge::operators
