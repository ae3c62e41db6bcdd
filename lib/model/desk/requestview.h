#pragma once

// A request as a desk draws it: as a row of a list, and opened. Both desks draw these, and decide nothing themselves.
// They are in the reader's language (lib/base/core/reader.h). Times are Unix milliseconds.

#include "lib/model/desk/valuesview.h"
#include "lib/model/desk/words.h"

namespace drawbridge::operators {

/// Every text of a row is one line, with its hidden characters escaped.
struct RowView {
    QString key;
    QString title;
    /// The main values, as in "A-1042 · 49 EUR".
    QString values;
    /// "unverified" comes first, where it is.
    QString customer;
    /// A new message, who has it, the group that it needs, its approvals so far, or a failure. The weightiest is first.
    QList<Status> marks;
    qint64 askedAt = 0;
    qint64 expiresAt = 0;
    /// These three are of a request that has ended.
    std::optional<Status> ending;
    qint64 record = 0;
    qint64 endedAt = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("key", self.key);
        field.always("title", self.title);
        field.always("values", self.values);
        field.always("customer", self.customer);
        field.optional("marks", self.marks);
        field.always("asked_at", self.askedAt);
        field.always("expires_at", self.expiresAt);
        field.optional("ending", self.ending);
        field.optional("record", self.record);
        field.optional("ended_at", self.endedAt);
    }
};

/// `me` is the name of the operator who reads it.
RowView waitingRow(const ApprovalRequest& request, const QString& me);
RowView endedRow(const AuditRecord& record);
/// Of a request that ended while the connection was down.
RowView vanishedRow(const ApprovalRequest& request);

/// A paragraph under a heading, such as "Who may decide".
struct Explanation {
    Status heading;
    Revealed text;

    static void describe(auto& self, auto& field)
    {
        field.always("heading", self.heading);
        field.always("text", self.text);
    }
};

struct CustomerFact {
    QString label;
    Revealed value;

    static void describe(auto& self, auto& field)
    {
        field.always("label", self.label);
        field.always("value", self.value);
    }
};

struct CustomerView {
    QString name;
    /// Whether the name can be relied on.
    Status trust;
    /// The e-mail address, the customer's id and the page, as far as they are known. None is a link.
    QList<CustomerFact> facts;

    static void describe(auto& self, auto& field)
    {
        field.always("name", self.name);
        field.always("trust", self.trust);
        field.always("facts", self.facts);
    }
};
CustomerView customerView(const ApprovalRequest& request);

/// Something that a colleague did with a request, or that the visitor wrote meanwhile.
struct Happening {
    Status what;
    Revealed text;
    qint64 time = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("what", self.what);
        field.optional("text", self.text);
        field.always("time", self.time);
    }
};

struct HeadedValues {
    QString heading;
    ValuesView values;
    /// What `values` was made from, for writtenView() and EditForm. It is not sent to a browser.
    Json args;

    static void describe(auto& self, auto& field)
    {
        field.always("heading", self.heading);
        ValuesView::describe(self.values, field);
    }
};

struct RequestView {
    /// As in "Shop agent is asking for permission to". The title follows it.
    QString asking;
    RowView row;
    Revealed description;
    /// What it will use, or ran with. After an edit, what the agent asked for follows. Empty once they are erased.
    QList<HeadedValues> values;
    CustomerView customer;
    /// While it waits: who may decide. Afterwards: what happened, why it failed, and the message to the agent.
    QList<Explanation> explanations;
    /// Handovers, approvals so far and notes to the visitor, oldest first.
    QList<Happening> happenings;
    /// Empty unless the visitor has written since.
    QString unreadHeading;
    /// Newest first, each on one line.
    QList<Happening> unread;
    /// Why this operator cannot approve it; empty if they can.
    QString obstacle;
    /// Under the Approve button: it runs, or waits for another approval.
    QString approveCaption;
    /// The tool's own name.
    QString tool;

    static void describe(auto& self, auto& field)
    {
        field.always("asking", self.asking);
        field.always("row", self.row);
        field.always("description", self.description);
        field.always("values", self.values);
        field.always("customer", self.customer);
        field.always("explanations", self.explanations);
        field.always("happenings", self.happenings);
        field.always("unread_heading", self.unreadHeading);
        field.always("unread", self.unread);
        field.always("obstacle", self.obstacle);
        field.always("approve_caption", self.approveCaption);
        field.always("tool", self.tool);
    }
};

RequestView waitingView(const ApprovalRequest& request, const Powers& may, const QString& me);
RequestView endedView(const AuditRecord& record);
/// Of a request that ended while the connection was down.
RequestView vanishedView(const ApprovalRequest& request);

} // namespace drawbridge::operators
