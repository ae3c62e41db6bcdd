#pragma once

#include "analysis/journal.h"

namespace drawbridge::analysis {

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
    /// `last` is the connection's last frame, blaming whoever closed.
    virtual void closed(const Place& last, int code) = 0;
    /// Nothing more will come: reports what is overdue at `time`.
    virtual void finish(qint64 time) = 0;
};

} // namespace drawbridge::analysis
