#pragma once

#include "lib/trace/entries/entry.h"
#include "lib/trace/lint/analysis.h"

#include <QObject>

namespace drawbridge::demo {

/// A frame, a run of streamed frames, or the end of a connection.
struct Arrow {
    QString name;
    trace::Side from = trace::Side::Client;
    FrameType type = FrameType::None;
    /// The number of its first entry.
    qint64 entry = lint::none;
    qint64 count = 1;
    /// It was lost on its way, or lint has a finding on it.
    bool troubled = false;

    bool isClose() const { return type == FrameType::None; }
};

/// The latest traffic in order, and what the protocol says must follow. Heartbeats are left out.
class Sequence : public QObject
{
    Q_OBJECT
public:
    static constexpr qsizetype capacity = 40;

    const QList<Arrow>& arrows() const { return m_arrows; }
    QList<Arrow> expected() const;

    /// Gives whether the entry is shown.
    bool add(qint64 number, const trace::Entry& entry, FrameType type);
    void markTroubled(qint64 entry);

signals:
    void changed();

private:
    QList<Arrow> m_arrows;
    /// The frame that will end the running turn.
    std::optional<FrameType> m_ending;
};

} // namespace drawbridge::demo
