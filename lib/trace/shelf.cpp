#include "trace/shelf.h"

#include "base/ids.h"
#include "trace/recordingfile.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

namespace drawbridge::trace {
namespace {

constexpr QLatin1String recordingSuffix(".recording");

Shelf::Item examine(const QString& path)
{
    Shelf::Item item{.path = path, .bytes = RecordingFile::sizeOnDisk(path), .live = RecordingFile::isLive(path)};
    if (const Result<std::unique_ptr<Recording>> recording = Recording::open(path)) {
        item.about = (*recording)->about();
        item.frames = (*recording)->frameCount();
    } else {
        item.problem = recording.error().message;
    }
    return item;
}

} // namespace

Shelf::Shelf(const QString& dataFolder) : m_folder(QDir(dataFolder).filePath("recordings")) {}

QString Shelf::newPath() const
{
    const QString time = QDateTime::currentDateTimeUtc().toString("yyyyMMdd'T'HHmmss.zzz'Z'");
    return m_folder + '/' + time + '-' + randomUuid().first(8) + recordingSuffix;
}

QStringList Shelf::paths() const
{
    QStringList names = QDir(m_folder).entryList({'*' + recordingSuffix}, QDir::Files, QDir::Name | QDir::Reversed);
    for (QString& name : names)
        name.prepend(m_folder + '/');
    return names;
}

QList<Shelf::Item> Shelf::list() const
{
    QList<Item> items;
    for (const QString& path : paths())
        items.append(examine(path));
    return items;
}

Result<QString> Shelf::newest() const
{
    for (const QString& path : paths()) {
        if (!examine(path).about.imported)
            return path;
    }
    return Error{QCoreApplication::translate("Trace", "There is no recording in %1.").arg(m_folder)};
}

Failure Shelf::setPinned(const QString& path, bool pinned)
{
    if (!QFile::exists(path))
        return Error{QCoreApplication::translate("Trace", "%1 is no longer there.").arg(path)};
    const Result<std::unique_ptr<RecordingFile>> file = RecordingFile::open(path, store::Database::Access::Write);
    return file ? (*file)->setPinned(pinned) : file.error();
}

Failure Shelf::remove(const QString& path)
{
    if (RecordingFile::isLive(path))
        return Error{QCoreApplication::translate("Trace", "%1 is still being recorded.").arg(path)};
    return RecordingFile::remove(path);
}

void Shelf::prune(qint64 budget) const
{
    int count = 0;
    for (const Item& item : list()) {
        // One that cannot be read may be a newer version's, and pinned.
        if (item.live || item.about.pinned || item.about.imported || !item.problem.isEmpty())
            continue;
        budget -= item.bytes;
        // The latest run stays whatever its size: after a crash it is the one that is wanted.
        if (++count > 1 && (budget < 0 || count > maxPrunable))
            RecordingFile::remove(item.path);
    }
}

} // namespace drawbridge::trace
