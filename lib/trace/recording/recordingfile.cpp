#include "lib/trace/recording/recordingfile.h"

#include "lib/base/sqlite/compression.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

namespace drawbridge::trace {
namespace {

// A released step is never changed: a new format is a new step at the end.
constexpr const char* recordingMigrations[] = {
    "CREATE TABLE about (title TEXT NOT NULL, created INTEGER NOT NULL, imported INTEGER NOT NULL,"
    "                    pinned INTEGER NOT NULL, secrets_kept INTEGER NOT NULL);"
    "CREATE TABLE blocks (entries INTEGER PRIMARY KEY, frames INTEGER NOT NULL, data BLOB NOT NULL);",
    // The tables stay. The number tells a reader of format 1 that a block may hold notes, and is not damaged.
    "SELECT 1;",
    // The same again, for the agent's spans and for HTTP requests.
    "SELECT 1;"};

/// The application id spells "DBtr".
constexpr Database::Format recordingFormat{0x44427472, recordingMigrations};

/// With its last block, a merged one has at most four times the entries of a full one, which is a block's most.
constexpr size_t mergedBlockBytes = 3 * BlockPacker::blockSize;
constexpr std::chrono::milliseconds longestPauseFlatOut{8};

void packEntries(const Block& block, BlockPacker& packer)
{
    for (qint64 number = block.first(); number < block.end(); ++number)
        packer.append(block.at(number));
}

/// An empty file that lies beside a recording until that is closed. The lock cannot tell of a crash, because whoever
/// finds it stale removes it.
QString unfinishedMarkOf(const QString& path)
{
    return path + ".unfinished";
}

QStringList filesOfRecording(const QString& path)
{
    return {path, path + "-wal", path + "-shm", unfinishedMarkOf(path)};
}

std::unique_ptr<QLockFile> lockOfRecording(const QString& path)
{
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // Only its process ending makes it stale.
    lock->setStaleLockTime(0);
    return lock;
}

} // namespace

Result<std::unique_ptr<RecordingFile>> RecordingFile::create(const QString& path, const About& about)
{
    QFileInfo(path).dir().mkpath(".");
    std::unique_ptr<QLockFile> lock = lockOfRecording(path);
    if (QFile::exists(path) || !lock->tryLock() || !QFile(unfinishedMarkOf(path)).open(QIODevice::WriteOnly)) {
        return Error{QCoreApplication::translate(
                         "Trace", "%1: a recording cannot be made here. The disk may be full, or the folder read-only")
                         .arg(path)};
    }
    Result<std::unique_ptr<RecordingFile>> file = open(path, Database::Access::Write);
    const Result<void> described = file ? (*file)->writeAbout(about) : file.error();
    if (!described) {
        if (file)
            file->reset();
        // Left behind, it would pass for the newest run. If it cannot be removed, the first error is the one to tell.
        std::ignore = remove(path);
        return described.error();
    }
    (*file)->m_lock = std::move(lock);
    return file;
}

Result<std::unique_ptr<RecordingFile>> RecordingFile::open(const QString& path, Database::Access access)
{
    Result<std::unique_ptr<Database>> database = Database::open(path, access, recordingFormat);
    if (!database)
        return database.error();
    auto file = std::make_unique<RecordingFile>();
    file->m_path = path;
    file->m_database = std::move(*database);
    return file;
}

RecordingFile::~RecordingFile()
{
    m_database.reset();
    if (m_lock)
        QFile::remove(unfinishedMarkOf(m_path));
}

bool RecordingFile::isUnfinished(const QString& path)
{
    return QFile::exists(unfinishedMarkOf(path));
}

bool RecordingFile::isLive(const QString& path)
{
    const std::unique_ptr<QLockFile> lock = lockOfRecording(path);
    if (!QFile::exists(lock->fileName()))
        return false;
    // This succeeds unless a process really holds the lock. tryLock() would go by the host name and the process id in
    // the file, and a restarted container has another name, or the same id.
    lock->removeStaleLockFile();
    return QFile::exists(lock->fileName());
}

qint64 RecordingFile::sizeOnDisk(const QString& path)
{
    qint64 bytes = 0;
    for (const QString& part : filesOfRecording(path))
        bytes += QFileInfo(part).size();
    return bytes;
}

Result<void> RecordingFile::remove(const QString& path)
{
    for (const QString& part : filesOfRecording(path)) {
        if (QFile file(part); file.exists() && !file.remove())
            return Error{part + ": " + file.errorString()};
    }
    return {};
}

Result<void> RecordingFile::writeAbout(const About& about)
{
    return guarded([&] {
        m_database->run("INSERT INTO about VALUES (?1, ?2, ?3, ?4, ?5)", about.title, about.created, about.imported,
                        about.pinned, about.secrets == Secrets::Keep);
    });
}

Result<About> RecordingFile::about()
{
    About about;
    const Result<void> read = guarded([&] {
        Rows row = m_database->query("SELECT title, created, imported, pinned, secrets_kept FROM about");
        if (row.next()) {
            about = {row.text(0), row.integer(1), row.integer(2) != 0, row.integer(3) != 0,
                     row.integer(4) != 0 ? Secrets::Keep : Secrets::Mask};
        }
    });
    if (!read)
        return read.error();
    return about;
}

Result<void> RecordingFile::setPinned(bool pinned)
{
    return guarded([&] { m_database->run("UPDATE about SET pinned = ?1", pinned); });
}

Result<RecordingFile::Totals> RecordingFile::totals()
{
    Totals totals;
    const Result<void> read = guarded([&] {
        Rows row = m_database->query("SELECT entries, frames FROM blocks ORDER BY entries DESC LIMIT 1");
        if (row.next())
            totals = {row.integer(0), row.integer(1)};
    });
    if (!read)
        return read.error();
    return totals;
}

Result<std::optional<RecordingFile::Totals>> RecordingFile::firstTotals()
{
    std::optional<Totals> totals;
    const Result<void> read = guarded([&] {
        Rows row = m_database->query("SELECT entries, frames FROM blocks ORDER BY entries LIMIT 1");
        if (row.next())
            totals = Totals{row.integer(0), row.integer(1)};
    });
    if (!read)
        return read.error();
    return totals;
}

Result<void> RecordingFile::limitLog(qint64 bytes)
{
    constexpr qint64 pageBytes = 4096;
    constexpr qint64 usualPages = 1000;
    const qint64 pages = std::clamp<qint64>(bytes / pageBytes, 1, usualPages);
    return guarded([&] { m_database->script("PRAGMA wal_autocheckpoint = " + QByteArray::number(pages)); });
}

Result<void> RecordingFile::append(const PackedBlock& block)
{
    const Result<void> appended = guarded([&] {
        const QByteArray compressed = compress(block.bytes);
        m_written += compressed.size();
        if (m_written > maxRecordingBytes) {
            throw SqlError{QCoreApplication::translate("Trace", "it has reached the limit of %1 GiB")
                               .arg(double(maxRecordingBytes) / (1 << 30))};
        }
        m_database->run("INSERT INTO blocks VALUES (?1, ?2, ?3)", block.entryCount, block.frameCount,
                        QByteArrayView(compressed));
    });
    if (!appended)
        return appended;

    const bool isToBeMerged = m_settledEntries && isWorthMerging(block);
    m_flatOutUntil.setRemainingTime(longestPauseFlatOut, Qt::PreciseTimer);
    m_bytesToMerge += block.bytes.size();
    if (isToBeMerged && m_bytesToMerge < mergedBlockBytes)
        return {};
    // If this fails, the blocks merely stay as they are.
    if (isToBeMerged)
        std::ignore = change([this] { mergeBlocksAfter(*m_settledEntries); });
    m_settledEntries = block.entryCount;
    m_bytesToMerge = 0;
    return {};
}

/// Full blocks compress better together too, but a stream that runs flat out leaves no time for that.
bool RecordingFile::isWorthMerging(const PackedBlock& block) const
{
    const bool isSmall = block.bytes.size() < BlockPacker::blockSize;
    const bool hasAHugeEntry = block.bytes.size() >= 2 * BlockPacker::blockSize;
    return isSmall || (!hasAHugeEntry && m_flatOutUntil.hasExpired());
}

/// It reads the blocks back, since another process may have erased something in them.
void RecordingFile::mergeBlocksAfter(qint64 entries)
{
    BlockPacker packer;
    Block block;
    for (Rows row = m_database->query("SELECT entries, data FROM blocks WHERE entries > ?1 ORDER BY entries", entries);
         row.next();) {
        if (!block.load(decompress(row.bytes(1)), row.integer(0)))
            throw SqlError{"a block is damaged"};
        packEntries(block, packer);
    }
    m_database->run("DELETE FROM blocks WHERE entries > ?1 AND entries < ?2", entries, block.end());
    m_database->run("UPDATE blocks SET data = ?1 WHERE entries = ?2", compress(packer.take().bytes, Compression::Small),
                    block.end());
}

Result<void> RecordingFile::rewrite(qint64 number, const std::function<void(Block&)>& edit)
{
    return change([&] {
        Block block;
        read(number, block);
        const qint64 end = block.end();
        edit(block);
        BlockPacker packer;
        packEntries(block, packer);
        m_database->run("UPDATE blocks SET data = ?1 WHERE entries = ?2", compress(packer.take().bytes), end);
    });
}

Result<void> RecordingFile::change(const std::function<void()>& work)
{
    return guarded([&] {
        m_database->script("PRAGMA secure_delete = ON");
        if (const Result<void> committed = m_database->transaction(work); !committed)
            throw SqlError{committed.error().message};
    });
}

Result<void> RecordingFile::scrub()
{
    return guarded([&] { emptyWriteAheadLog(*m_database); });
}

Result<void> RecordingFile::load(qint64 number, Block& block)
{
    return guarded([&] { read(number, block); });
}

void RecordingFile::read(qint64 number, Block& block)
{
    Rows row =
        m_database->query("SELECT entries, data FROM blocks WHERE entries > ?1 ORDER BY entries LIMIT 1", number);
    const bool isLoaded = row.next() && block.load(decompress(row.bytes(1)), row.integer(0));
    if (!isLoaded || !block.contains(number))
        throw SqlError{QCoreApplication::translate("Trace", "entry %1 is missing or damaged").arg(number)};
}

Result<void> RecordingFile::guarded(const std::function<void()>& work) const
{
    const Result<void> outcome = drawbridge::guarded(work);
    if (!outcome)
        return Error{m_path + ": " + outcome.error().message};
    return {};
}

} // namespace drawbridge::trace
