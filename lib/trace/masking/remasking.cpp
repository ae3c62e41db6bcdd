#include "lib/trace/masking/remasking.h"

#include "lib/trace/entries/block.h"

namespace drawbridge::trace {

Remasking::Remasking(const widget::Dialect& dialect)
{
    m_masker.setDialect(dialect);
}

Result<void> Remasking::load(const Loader& loadStored, qint64 number, Block& block)
{
    if (const Result<void> loaded = loadStored(number, block); !loaded)
        return loaded;
    const QMutexLocker lock(&m_mutex);
    while (m_next < block.first()) {
        Block earlier;
        if (const Result<void> loaded = loadStored(m_next, earlier); !loaded)
            return loaded;
        learn(earlier);
    }
    learn(block);

    const auto end = m_changes.lower_bound(block.end());
    for (auto at = m_changes.lower_bound(block.first()); at != end; ++at) {
        const auto& [entry, change] = *at;
        block.replaceData(entry,
                          block.at(entry).data.toByteArray().replace(change.start, change.length, change.masked));
    }
    return {};
}

void Remasking::learn(const Block& block)
{
    for (; m_next < block.end(); ++m_next) {
        const Entry& entry = block.at(m_next);
        QByteArrayView before = entry.data;
        QByteArrayView after = m_masker.masked(entry).data;
        if (after.data() == before.data() || after == before)
            continue;
        const qsizetype start = std::ranges::mismatch(before, after).in1 - before.begin();
        before = before.sliced(start);
        after = after.sliced(start);
        const qsizetype sameAtEnd =
            std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
        m_changes[m_next] = {start, before.size() - sameAtEnd, after.chopped(sameAtEnd).toByteArray()};
    }
}

} // namespace drawbridge::trace
