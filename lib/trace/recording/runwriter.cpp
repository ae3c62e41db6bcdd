#include "lib/trace/recording/runwriter.h"

#include "lib/trace/recording/shelf.h"

#include <QFileInfo>
#include <QStorageInfo>

namespace drawbridge::trace {
namespace {

constexpr qint64 partsInBudget = 8;
constexpr qint64 leastPartBytes = 128 << 10;
/// A part is looked at this many times as it grows, to prune for it.
constexpr qint64 stepsInPart = 4;
/// With less, a new part would fail at once, and take the last room from the store.
constexpr qint64 roomToResumeBytes = 512 << 10;

} // namespace

Result<std::unique_ptr<RunWriter>> RunWriter::create(const QString& path, const About& about)
{
    Result<std::unique_ptr<RecordingFile>> file = RecordingFile::create(path, about);
    if (!file)
        return file.error();
    return std::unique_ptr<RunWriter>(new RunWriter(std::move(*file), about));
}

RunWriter::RunWriter(std::unique_ptr<RecordingFile> file, About about)
    : m_about(std::move(about)), m_firstPath(file->path()), m_file(std::move(file))
{}

void RunWriter::setBudget(qint64 bytes)
{
    m_budget = bytes;
    // If this fails, the log merely keeps its usual size.
    std::ignore = m_file->limitLog(partBytes() / stepsInPart);
    Shelf::holding(m_file->path()).prune(m_budget);
    findFirstPath();
}

qint64 RunWriter::partBytes() const
{
    return std::clamp(m_budget / partsInBudget, leastPartBytes, maxRecordingBytes / 2);
}

void RunWriter::append(const PackedBlock& block)
{
    const RecordingFile::Totals added{block.entryCount - m_given.entries, block.frameCount - m_given.frames};
    m_given = {block.entryCount, block.frameCount};
    if (m_health) {
        const bool isFull = QFileInfo(m_file->path()).size() - m_bytesAtPartStart >= partBytes();
        if (isFull)
            m_health = beginNextPart(m_open);
        if (m_health)
            m_health = write(block, added);
        if (!m_health)
            m_openAtStop = m_open;
        pruneIfGrown();
    }
    // Connections are followed while it is stopped too, so that it can resume with the right ones.
    Block entries;
    entries.load(QByteArray::fromRawData(block.bytes.data(), std::ssize(block.bytes)), block.entryCount);
    m_open.follow(entries);
}

void RunWriter::resume()
{
    if (m_health)
        return;
    const QStorageInfo disk(QFileInfo(m_file->path()).absolutePath());
    if (disk.isValid() && disk.bytesAvailable() < roomToResumeBytes)
        return;
    m_health = beginNextPart(m_openAtStop);
    if (!m_health)
        return;
    // These entries tell a reader what became of each connection meanwhile.
    BlockPacker gap;
    m_openAtStop.packClosesBefore(m_open, gap);
    m_open.packOpens(gap);
    if (!gap.isEmpty()) {
        const PackedBlock block = gap.take();
        m_health = write(block, {block.entryCount, 0});
    }
    pruneIfGrown();
}

/// Each part numbers its entries from 0.
Result<void> RunWriter::write(PackedBlock block, const RecordingFile::Totals& added)
{
    m_inPart.entries += added.entries;
    m_inPart.frames += added.frames;
    block.entryCount = m_inPart.entries;
    block.frameCount = m_inPart.frames;
    return m_file->append(block);
}

Result<void> RunWriter::beginNextPart(const OpenConnections& open)
{
    const QString path = PartName::of(m_file->path()).next().path();
    Result<std::unique_ptr<RecordingFile>> next = RecordingFile::create(path, m_about);
    if (!next)
        return next.error();
    BlockPacker packer;
    open.packOpens(packer);
    const PackedBlock repeated = packer.take();
    Result<void> begun = (*next)->limitLog(partBytes() / stepsInPart);
    if (begun)
        begun = (*next)->append(repeated);
    if (!begun) {
        next->reset();
        // The next try needs the name. If the file stays, that try reports it.
        std::ignore = RecordingFile::remove(path);
        return begun;
    }
    m_file = std::move(*next);
    m_inPart = {repeated.entryCount, 0};
    m_bytesAtPartStart = QFileInfo(path).size();
    m_bytesAtPruning.reset();
    return {};
}

void RunWriter::pruneIfGrown()
{
    const qint64 bytes = QFileInfo(m_file->path()).size();
    const bool isNewPart = !m_bytesAtPruning;
    if (isNewPart || bytes - *m_bytesAtPruning >= partBytes() / stepsInPart) {
        m_bytesAtPruning = bytes;
        // What is left free is for the growth until the next time, and for the restarts after a crash.
        Shelf::holding(m_file->path()).prune(m_budget - partBytes());
    }
    findFirstPath();
}

/// Another process that shares the folder may have pruned it too, and a pinned part may have been left behind.
void RunWriter::findFirstPath()
{
    PartName first = PartName::of(m_file->path());
    if (first.number == 1)
        return;
    while (first.number > 1 && QFile::exists(PartName{first.run, first.number - 1}.path()))
        --first.number;
    m_firstPath = first.path();
}

} // namespace drawbridge::trace
