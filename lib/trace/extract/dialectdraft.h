#pragma once

#include "lib/protocol/dialect/shapes.h"

#include <QHash>

namespace drawbridge::trace {
struct Entry;
}

namespace drawbridge::extract {

/// Guesses a peer's dialect from its frames, by the names and words that peers commonly use.
class DialectDraft
{
public:
    /// Keeps a sample of each type of frame.
    void see(const trace::Entry& entry);

    struct Proposal {
        widget::Dialect dialect;
        /// The peer's fields and words that it does not explain, as in `element: "hint"`.
        QStringList unexplained;
    };
    /// All that `known` says is kept.
    Proposal propose(const widget::Dialect& known) const;

private:
    QList<Json> m_frames;
    QHash<QByteArray, int> m_kept;
};

} // namespace drawbridge::extract
