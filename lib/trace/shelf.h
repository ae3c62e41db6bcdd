#pragma once

#include "trace/recording.h"

namespace drawbridge::trace {

/// The recordings of one data folder, in its `recordings` folder.
class Shelf
{
public:
    struct Item {
        QString path;
        About about;
        qint64 frames = 0;
        qint64 bytes = 0;
        /// Some process is writing it now.
        bool live = false;
        /// Why it cannot be opened; empty when it can.
        QString problem;
    };

    static constexpr qint64 defaultBudget = qint64(1) << 30;
    static constexpr int maxPrunable = 200;

    explicit Shelf(const QString& dataFolder);

    /// A path that no recording has yet, for a Recorder or an import.
    QString newPath() const;
    /// Newest first.
    QList<Item> list() const;
    /// The latest run's recording. Imported files do not count.
    Result<QString> newest() const;

    static Failure setPinned(const QString& path, bool pinned);
    /// Refuses a recording that is being written.
    static Failure remove(const QString& path);
    /// Removes the oldest until those that are not live, pinned or imported fit `budget` bytes and maxPrunable files.
    /// The newest of them always stays.
    void prune(qint64 budget = defaultBudget) const;

private:
    /// Newest first.
    QStringList paths() const;

    QString m_folder;
};

} // namespace drawbridge::trace
