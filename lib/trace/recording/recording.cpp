#include "lib/trace/recording/recording.h"

#include "lib/trace/masking/remasking.h"
#include "lib/trace/recording/runfiles.h"

#include <algorithm>
#include <list>

namespace drawbridge::trace {

struct Recording::State {
    /// Enough for a screen of filtered rows that each lie in a block of their own.
    static constexpr size_t cachedBlocks = 64;
    static constexpr qsizetype cachedBytes = 32 << 20;

    std::unique_ptr<RunFiles> file;
    About about;
    std::shared_ptr<Remasking> masking;
    RecordingFile::Totals totals;
    /// The block that was used last comes first.
    std::list<Block> cache;

    Result<void> load(qint64 number, Block& block) const
    {
        const auto stored = [this](qint64 wanted, Block& into) { return file->load(wanted, into); };
        return masking ? masking->load(stored, number, block) : stored(number, block);
    }

    /// Drops the blocks that were used longest ago, so that one more fits.
    void makeRoomInCache()
    {
        size_t blocks = 0;
        qsizetype bytes = 0;
        cache.remove_if([&](const Block& block) {
            ++blocks;
            bytes += block.bytes();
            return blocks >= cachedBlocks || bytes > cachedBytes;
        });
    }
};

Result<std::unique_ptr<Recording>> Recording::open(const QString& path, std::shared_ptr<Remasking> masking)
{
    Result<std::unique_ptr<RunFiles>> file = RunFiles::open(path, Database::Access::Read);
    if (!file)
        return file.error();
    const Result<About> about = (*file)->about();
    if (!about)
        return about.error();
    auto state = std::make_unique<State>(State{std::move(*file), *about, std::move(masking)});
    std::unique_ptr<Recording> recording(new Recording(std::move(state)));
    if (const Result<void> refreshed = recording->refresh(); !refreshed)
        return refreshed.error();
    return recording;
}

Recording::Recording(std::unique_ptr<State> state) : m_state(std::move(state)) {}

Recording::~Recording() = default;

const QString& Recording::path() const
{
    return m_state->file->path();
}

const About& Recording::about() const
{
    return m_state->about;
}

Result<void> Recording::refresh()
{
    const Result<RecordingFile::Totals> totals = m_state->file->totals();
    if (!totals)
        return totals.error();
    m_state->totals = *totals;
    return {};
}

qint64 Recording::entryCount() const
{
    return m_state->totals.entries;
}

qint64 Recording::frameCount() const
{
    return m_state->totals.frames;
}

Result<Entry> Recording::at(qint64 number)
{
    std::list<Block>& cache = m_state->cache;
    auto found = std::ranges::find_if(cache, [&](const Block& block) { return block.contains(number); });
    if (found == cache.end()) {
        m_state->makeRoomInCache();
        found = cache.emplace(cache.end());
        if (const Result<void> loaded = m_state->load(number, *found); !loaded) {
            cache.erase(found);
            return loaded.error();
        }
    }
    cache.splice(cache.begin(), cache, found);
    return found->at(number);
}

Result<void> Recording::scan(qint64 first, qint64 end, const Visitor& visit)
{
    end = std::min(end, entryCount());
    Block block;
    for (qint64 number = first; number < end;) {
        if (const Result<void> loaded = m_state->load(number, block); !loaded)
            return loaded;
        for (const qint64 stop = std::min(end, block.end()); number < stop; ++number) {
            if (!visit(number, block.at(number)))
                return {};
        }
    }
    return {};
}

} // namespace drawbridge::trace
