#pragma once

#include "lib/trace/entries/entry.h"

#include <functional>
#include <memory>

namespace drawbridge::trace {

class Remasking;

/// The most that one file takes, once compressed.
constexpr qint64 maxRecordingBytes = qint64(16) << 30;

/// What the recordings of a data folder may take together, unless the workspace says otherwise.
constexpr qint64 defaultRecordingBudget = qint64(1) << 30;

/// What a recording says about itself.
struct About {
    /// The command that ran ("console", "serve", "proxy"), or the name of the file that was imported.
    QString title;
    /// Unix milliseconds.
    qint64 created = 0;
    bool imported = false;
    bool pinned = false;
    Secrets secrets = Secrets::Mask;
};

/// Reads a recording, also one that this or another process is still writing. Entries are numbered from 0 and never
/// change. One thread at a time may use it: each thread that reads opens its own, which is cheap.
class Recording
{
public:
    /// Gives false to end the scan. The entry's data lasts until it returns.
    using Visitor = std::function<bool(qint64 number, const Entry& entry)>;

    /// Reads on from that file through the later parts of its run. With `masking`, which belongs to this one path,
    /// every entry is masked as it is read.
    static Result<std::unique_ptr<Recording>> open(const QString& path, std::shared_ptr<Remasking> masking = {});
    ~Recording();
    Q_DISABLE_COPY_MOVE(Recording)

    const QString& path() const;
    const About& about() const;

    /// Takes in what was committed since; nothing else changes the two counts. Recorder::committed says when to call
    /// it.
    Result<void> refresh();
    qint64 entryCount() const;
    qint64 frameCount() const;

    /// From a small cache of blocks. The entry's data lasts until the next call of at().
    Result<Entry> at(qint64 number);
    /// Visits the entries from `first` up to `end`, or up to the last one, in order. The visitor may call at().
    Result<void> scan(qint64 first, qint64 end, const Visitor& visit);
    Result<void> scan(const Visitor& visit) { return scan(0, entryCount(), visit); }

private:
    struct State;
    explicit Recording(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

} // namespace drawbridge::trace
