#include "lib/trace/recording/shelf.h"

#include "lib/base/core/ids.h"
#include "lib/trace/recording/parts.h"
#include "lib/trace/recording/recordingfile.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QTimeZone>

namespace drawbridge::trace {
namespace {

constexpr auto nameTimeFormat = "yyyyMMdd'T'HHmmss.zzz'Z'";

Result<void> readContents(Shelf::Item& item)
{
    const Result<std::unique_ptr<RecordingFile>> file = RecordingFile::open(item.path, Database::Access::Read);
    if (!file)
        return file.error();
    const Result<About> about = (*file)->about();
    if (!about)
        return about.error();
    const Result<RecordingFile::Totals> totals = (*file)->totals();
    if (!totals)
        return totals.error();
    item.about = *about;
    item.frames = totals->frames;
    return {};
}

/// Describes one file, without the parts that follow it.
Shelf::Item examinePart(const QString& path)
{
    Shelf::Item item{.path = path, .bytes = RecordingFile::sizeOnDisk(path), .live = RecordingFile::isLive(path)};
    if (const Result<void> read = readContents(item); !read)
        item.problem = read.error().message;
    return item;
}

Shelf::Item examineRun(const QStringList& parts)
{
    Shelf::Item run = examinePart(parts.first());
    for (const QString& path : parts.sliced(1)) {
        const Shelf::Item part = examinePart(path);
        run.bytes += part.bytes;
        run.frames += part.frames;
        run.live = part.live;
    }
    return run;
}

/// Decides what is pruned, given the runs from the newest to the oldest.
class Pruning
{
public:
    explicit Pruning(qint64 budget) : m_budget(std::max<qint64>(budget, 0)), m_left(m_budget) {}

    void consider(const QStringList& paths)
    {
        // The newest part comes first.
        QList<Shelf::Item> parts;
        for (const QString& path : paths)
            parts.prepend(examinePart(path));
        const qsizetype kept = partsThatStay(parts);
        if (std::ranges::none_of(parts, isPrunable))
            return;
        const bool isFinished = !parts.first().live;
        if (isFinished)
            ++m_finishedRuns;
        const bool isOneTooMany = isFinished && m_finishedRuns > Shelf::maxPrunable && kept == 0;
        for (qsizetype index = 0; index < parts.size(); ++index) {
            const Shelf::Item& part = parts[index];
            if (!isPrunable(part))
                continue;
            if (index < kept) {
                // One huge file that must stay is not to push out everything else.
                m_left -= std::min(part.bytes, m_budget / 2);
            } else if (isOneTooMany) {
                m_unwanted.prepend(part.path);
            } else {
                m_candidates.append(part);
            }
        }
    }

    /// A run's parts come oldest first, so that a reader never finds a hole in it.
    QStringList unwanted() const
    {
        QStringList paths = m_unwanted;
        qint64 left = m_left;
        for (const Shelf::Item& part : m_candidates) {
            left -= part.bytes;
            if (left < 0)
                paths.prepend(part.path);
        }
        return paths;
    }

private:
    /// One that cannot be read may be a newer version's, and pinned.
    static bool isPrunable(const Shelf::Item& part)
    {
        return !part.about.pinned && !part.about.imported && part.problem.isEmpty();
    }

    /// How many of a run's parts, newest first, stay whatever their size.
    qsizetype partsThatStay(const QList<Shelf::Item>& parts)
    {
        const Shelf::Item& last = parts.first();
        // The last part may have only just begun.
        constexpr qsizetype endParts = 2;
        if (last.live)
            return endParts;
        // A restart that carried nothing must not take the place of the run before it.
        const bool hasFrames = std::ranges::any_of(parts, [](const Shelf::Item& part) { return part.frames > 0; });
        if (!hasFrames || last.about.imported)
            return 0;
        const bool crashed = RecordingFile::isUnfinished(last.path);
        const bool isLatestFinished = !m_sawFinished;
        const bool isLatestCrashed = crashed && !m_sawCrashed;
        m_sawFinished = true;
        m_sawCrashed = m_sawCrashed || crashed;
        return isLatestFinished || isLatestCrashed ? endParts : 0;
    }

    qint64 m_budget;
    /// What the parts that must stay leave of the budget.
    qint64 m_left;
    int m_finishedRuns = 0;
    bool m_sawFinished = false;
    bool m_sawCrashed = false;
    QStringList m_unwanted;
    /// The parts that stay only if they fit, newest first.
    QList<Shelf::Item> m_candidates;
};

} // namespace

Shelf::Shelf(const QString& dataFolder) : m_folder(QDir(dataFolder).filePath("recordings")) {}

Shelf Shelf::holding(const QString& path)
{
    Shelf shelf(path);
    shelf.m_folder = QFileInfo(path).path();
    return shelf;
}

QString Shelf::newPath() const
{
    QDateTime time = QDateTime::currentDateTimeUtc();
    for (const QStringList& run : runs()) {
        const QString name = QFileInfo(run.first()).fileName();
        const QDate day = QDate::fromString(name.left(8), "yyyyMMdd");
        const QDateTime began(day, QTime::fromString(name.mid(9, 10), "HHmmss.zzz"), QTimeZone::utc());
        if (began.isValid())
            time = std::max(time, began.addMSecs(1));
    }
    return m_folder + '/' + time.toString(nameTimeFormat) + '-' + randomUuid().first(8) + recordingSuffix;
}

QList<QStringList> Shelf::runs() const
{
    std::map<std::pair<QString, int>, QString> ordered;
    for (const QString& name : QDir(m_folder).entryList({'*' + recordingSuffix}, QDir::Files)) {
        const PartName part = PartName::of(name);
        ordered[{part.run, part.number}] = m_folder + '/' + name;
    }
    QList<QStringList> runs;
    for (const auto& [part, path] : ordered) {
        const bool continuesARun = ordered.contains({part.first, part.second - 1});
        if (!continuesARun)
            runs.prepend(QStringList());
        runs.first().append(path);
    }
    return runs;
}

QList<Shelf::Item> Shelf::list() const
{
    QList<Item> items;
    for (const QStringList& run : runs())
        items.append(examineRun(run));
    return items;
}

Result<QString> Shelf::newest() const
{
    for (const QStringList& run : runs()) {
        if (!examinePart(run.first()).about.imported)
            return run.first();
    }
    return Error{QCoreApplication::translate("Trace", "There is no recording in %1.").arg(m_folder)};
}

Result<void> Shelf::setPinned(const QString& path, bool pinned)
{
    if (!QFile::exists(path))
        return Error{QCoreApplication::translate("Trace", "%1 is no longer there.").arg(path)};
    for (const QString& part : partsFrom(path)) {
        const Result<std::unique_ptr<RecordingFile>> file = RecordingFile::open(part, Database::Access::Write);
        if (!file)
            return file.error();
        if (const Result<void> written = (*file)->setPinned(pinned); !written)
            return written;
    }
    return {};
}

Result<void> Shelf::remove(const QString& path)
{
    const QStringList parts = partsFrom(path);
    if (std::ranges::any_of(parts, RecordingFile::isLive))
        return Error{QCoreApplication::translate("Trace", "%1 is still being recorded.").arg(path)};
    for (const QString& part : parts) {
        if (const Result<void> removed = RecordingFile::remove(part); !removed)
            return removed;
    }
    return {};
}

void Shelf::prune(qint64 budget) const
{
    Pruning pruning(budget);
    for (const QStringList& run : runs())
        pruning.consider(run);
    // What cannot be removed now is tried again at the next pruning.
    for (const QString& path : pruning.unwanted())
        std::ignore = RecordingFile::remove(path);
}

} // namespace drawbridge::trace
