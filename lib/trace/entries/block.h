#pragma once

// The unit in which entries are compressed and stored. docs/recordings.md gives the layout.

#include "lib/trace/entries/entry.h"

#include <string>
#include <vector>

namespace drawbridge::trace {

/// Entries laid out for compression, with the recording's totals up to the last of them.
struct PackedBlock {
    qint64 entryCount = 0;
    qint64 frameCount = 0;
    std::string bytes;
};

/// Packs the entries of one recording, block after block.
class BlockPacker
{
public:
    /// Small enough to decompress for one row of a table, large enough to compress well.
    static constexpr size_t blockSize = 128 << 10;

    void append(const Entry& entry);
    bool isEmpty() const { return m_heads.empty(); }
    bool isFull() const { return m_heads.size() + m_block.bytes.size() >= blockSize; }
    /// Ends the block, and begins an empty one whose totals go on from it.
    PackedBlock take();

private:
    PackedBlock m_block;
    std::string m_heads;
    qint64 m_lastTime = 0;
};

/// A block that was read back.
class Block
{
public:
    Block() = default;
    Q_DISABLE_COPY_MOVE(Block)

    /// `end` is the number after its last entry. False, and empty, when the bytes are damaged.
    bool load(QByteArray bytes, qint64 end);

    /// For a block of one part, to number its entries as the whole run does.
    void shift(qint64 by) { m_end += by; }

    qsizetype bytes() const { return m_bytes.size(); }
    qint64 first() const { return m_end - std::ssize(m_entries); }
    qint64 end() const { return m_end; }
    bool contains(qint64 number) const { return number >= first() && number < end(); }
    const Entry& at(qint64 number) const { return m_entries[number - first()]; }
    /// Gives an entry other data, which is text, until the next load.
    void replaceData(qint64 number, QByteArray data);

private:
    bool unpack();

    QByteArray m_bytes;
    QList<QByteArray> m_replacements;
    std::vector<Entry> m_entries;
    qint64 m_end = 0;
};

} // namespace drawbridge::trace
