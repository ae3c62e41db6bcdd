#pragma once

#include "lib/protocol/dialect/dialect.h"
#include "lib/trace/entries/entry.h"

namespace drawbridge::trace {
class Recording;
}

namespace drawbridge::diff {

/// One thing that happened in a turn: a frame, a run of tokens, or a block with all its deltas.
struct Moment {
    Side from = Side::Server;
    /// The type of the frame or of the block.
    QString kind;
    /// With no ids or times, and with streamed text joined.
    Json content;
    /// The number of its first frame in the trace.
    qint64 frame = 0;
};

/// A message with all that answered it. It has at least one moment.
struct Turn {
    /// What the visitor said. It is empty when the trace does not have that.
    QString message;
    QList<Moment> moments;
    /// It went by POST /message, which shows nothing between the message and its end.
    bool isPosted = false;
};

/// Hears how much is done, from 0 to 1, and gives false to cancel.
using Progress = std::function<bool(double done)>;

/// The turns of both protocols, conversation by conversation. A trace that has none is a failure.
Result<QList<Turn>> readTurns(trace::Recording& recording, const widget::Dialect& dialect,
                              const Progress& progress = {});

} // namespace drawbridge::diff
