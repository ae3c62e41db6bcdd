#pragma once

#include "lib/trace/recording/recording.h"

namespace drawbridge::traceindex {

/// A recording as the window shows it. Whatever reads it opens it from here, and so sees it masked alike.
struct RecordingSource {
    QString path;
    /// Null for a recording that was made to keep its secrets.
    std::shared_ptr<trace::Remasking> masking;

    Result<std::unique_ptr<trace::Recording>> open() const { return trace::Recording::open(path, masking); }
    bool operator==(const RecordingSource&) const = default;
};

} // namespace drawbridge::traceindex
