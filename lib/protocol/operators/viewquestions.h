#pragma once

// What a client asks that only draws requests, as the web desk does. lib/model/desk/viewframes.h has the answers.

#include "lib/protocol/operators/team.h"

namespace drawbridge::operators {

/// Asks for a waiting request by its key, or else for an audit record by its id.
struct ReadView {
    static constexpr auto type = "read_view";
    qint64 id = 0;
    QString key;
    qint64 record = 0;
    /// Gives the values as the agent wrote them, in place of a row for each.
    bool isWritten = false;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.optional("approval_key", self.key);
        field.optional("record", self.record);
        field.optional("written", self.isWritten);
    }
};

/// Asks for a waiting request's edit form, or for what is made of the texts typed into it. The server keeps no form,
/// so each question says all that has been done to it.
struct ReviewEdit {
    static constexpr auto type = "review_edit";
    static constexpr qsizetype mostSwitches = 32;

    qint64 id = 0;
    QString key;
    /// Of the request that the form was made from.
    int revision = 0;
    /// What the fields held at each change between the form and the written values, oldest first.
    QList<QStringList> switches;
    /// What the fields hold now. Without it, the answer has the fields.
    std::optional<QStringList> typed;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.required("approval_key", self.key);
        field.optional("revision", self.revision);
        field.optional("switches", self.switches);
        field.optional("typed", self.typed);
    }
};

/// Asks whom a waiting request can be handed on or escalated to.
struct ReadHandoverForm {
    static constexpr auto type = "read_handover_form";
    qint64 id = 0;
    QString key;
    HandoverKind kind = HandoverKind::HandOn;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.required("approval_key", self.key);
        field.required("kind", self.kind);
    }
};

} // namespace drawbridge::operators
