#include "lib/trace/recording/runfiles.h"

#include "lib/trace/recording/parts.h"

#include <QCoreApplication>
#include <QFile>

namespace drawbridge::trace {

Result<std::unique_ptr<RunFiles>> RunFiles::open(const QString& path, Database::Access access)
{
    // A file that was pruned a moment ago would be made anew, and pass for the whole run.
    if (access == Database::Access::Write && !QFile::exists(path))
        return Error{QCoreApplication::translate("Trace", "%1 is no longer there.").arg(path)};
    Result<std::unique_ptr<RecordingFile>> file = RecordingFile::open(path, access);
    if (!file)
        return file.error();
    auto run = std::make_unique<RunFiles>();
    run->m_access = access;
    run->m_parts.push_back({std::move(*file)});
    return run;
}

Result<RecordingFile::Totals> RunFiles::totals()
{
    while (true) {
        const Result<bool> hasOpenedOne = openNextPart();
        if (!hasOpenedOne)
            return hasOpenedOne.error();
        if (!*hasOpenedOne)
            return totalsOfOpenParts();
    }
}

Result<void> RunFiles::load(qint64 number, Block& block)
{
    const Part& part = partHolding(number);
    if (const Result<void> loaded = part.file->load(number - part.offset(), block); !loaded)
        return loaded;
    block.shift(part.offset());
    return {};
}

Result<void> RunFiles::rewrite(qint64 number, const std::function<void(Block&)>& edit)
{
    const Part& part = partHolding(number);
    return part.file->rewrite(number - part.offset(), [&](Block& block) {
        block.shift(part.offset());
        edit(block);
    });
}

Result<void> RunFiles::scrub()
{
    for (const Part& part : m_parts) {
        if (const Result<void> scrubbed = part.file->scrub(); !scrubbed)
            return scrubbed;
    }
    return {};
}

const RunFiles::Part& RunFiles::partHolding(qint64 number) const
{
    const auto firstEntry = [](const Part& part) { return part.before.entries; };
    const auto partAfter = std::ranges::upper_bound(m_parts.begin() + 1, m_parts.end(), number, {}, firstEntry);
    return *std::prev(partAfter);
}

Result<RecordingFile::Totals> RunFiles::totalsOfOpenParts()
{
    const Part& last = m_parts.back();
    const Result<RecordingFile::Totals> own = last.file->totals();
    if (!own)
        return own.error();
    return RecordingFile::Totals{own->entries + last.offset(), own->frames + last.before.frames};
}

Result<bool> RunFiles::openNextPart()
{
    const QString path = PartName::of(m_parts.back().file->path()).next().path();
    if (!QFile::exists(path))
        return false;
    Result<std::unique_ptr<RecordingFile>> file = RecordingFile::open(path, m_access);
    if (!file) {
        const bool isBeingMade = RecordingFile::isUnfinished(path) || !QFile::exists(path);
        if (isBeingMade)
            return false;
        return file.error();
    }
    const Result<std::optional<RecordingFile::Totals>> firstBlock = (*file)->firstTotals();
    if (!firstBlock)
        return firstBlock.error();
    const std::optional<RecordingFile::Totals> repeated = *firstBlock;
    if (!repeated)
        return false;
    // Only now is it certain that the part before has stopped growing.
    const Result<RecordingFile::Totals> before = totalsOfOpenParts();
    if (!before)
        return before.error();
    m_parts.push_back({std::move(*file), *before, repeated->entries});
    return true;
}

} // namespace drawbridge::trace
