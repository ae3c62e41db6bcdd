#pragma once

#include "lib/trace/lint/journal.h"

namespace drawbridge::trace {
struct Closing;
}

namespace drawbridge::lint {

/// A request with no deadline of its own that has waited too long.
struct Overdue {
    Rule rule = Rule::Unanswered;
    Place request;
};

/// One protocol's rules, on one connection.
class Machine
{
public:
    virtual ~Machine() = default;

    /// A frame that its sender may send.
    virtual void receive(const Frame& frame, Facts& facts) = 0;
    /// Any other frame.
    virtual void receiveForeign(const Frame&) {}
    /// A frame that a fault kept from its receiver.
    virtual void dropped(const Frame&) {}
    /// Our own server's deadlines stood still until `time`, for a breakpoint.
    virtual void heldUntil(qint64 /*time*/) {}
    /// The requests that count as unanswered if nothing has come by `time`.
    virtual QList<Overdue> overdue(qint64 time) const = 0;
    /// Comes just before closed(), with all that is known of the end.
    virtual void closing(const trace::Closing&) {}
    /// `last` is the connection's last frame, blaming whoever closed.
    virtual void closed(const Place& last, int code) = 0;
    /// Nothing more will come: reports the deadlines that are over at `time`.
    virtual void finish(qint64 time) = 0;
};

} // namespace drawbridge::lint
