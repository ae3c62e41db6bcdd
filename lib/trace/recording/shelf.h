#pragma once

#include "lib/trace/recording/recording.h"

namespace drawbridge::trace {

/// The recordings of one data folder, in its `recordings` folder.
class Shelf
{
public:
    /// A run, or an imported file.
    struct Item {
        /// The path of its earliest part.
        QString path;
        About about;
        qint64 frames = 0;
        qint64 bytes = 0;
        /// Some process is writing it now.
        bool live = false;
        /// Why it cannot be opened; empty when it can.
        QString problem;
    };

    static constexpr qint64 defaultBudget = defaultRecordingBudget;
    static constexpr int maxPrunable = 200;

    explicit Shelf(const QString& dataFolder);
    /// The shelf that this file lies on.
    static Shelf holding(const QString& path);

    /// A path that no recording has yet, for a Recorder or an import. It sorts after theirs, whatever the clock says.
    QString newPath() const;
    /// Newest first.
    QList<Item> list() const;
    /// The latest run's recording. Imported files do not count.
    Result<QString> newest() const;

    /// Of a running recording, this pins the parts that there are so far.
    static Result<void> setPinned(const QString& path, bool pinned);
    /// Refuses a recording that is being written.
    static Result<void> remove(const QString& path);
    /// Removes the oldest parts until those that are not pinned or imported fit `budget` bytes and maxPrunable runs.
    /// The last two parts always stay of each live run, of the latest finished one, and of the latest that crashed.
    void prune(qint64 budget = defaultBudget) const;

private:
    /// For each item, newest first, its parts in order.
    QList<QStringList> runs() const;

    QString m_folder;
};

} // namespace drawbridge::trace
