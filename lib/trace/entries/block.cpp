#include "lib/trace/entries/block.h"

#include <QtEndian>

namespace drawbridge::trace {
namespace {

constexpr qsizetype trailerSize = sizeof(quint32);
/// An implied type stands above the connection's bits, in the same number, so it costs other entries nothing.
constexpr int impliedShift = 32;

/// The kinds have used up their two bits, so a span is written as a binary note, which there never is.
constexpr uchar spanFlags = int(EntryKind::Note) | (1 << 2) | (1 << 3);

/// The first byte of an entry's head. From the lowest bit: two bits of kind, the sender, "binary", four bits of mark.
char flagsOf(const Entry& entry)
{
    if (entry.isSpan())
        return char(spanFlags);
    return char(int(entry.kind) | (int(entry.from) << 2) | (int(entry.binary) << 3) | (int(entry.mark) << 4));
}

void readFlags(uchar flags, Entry& entry)
{
    if (flags == spanFlags) {
        entry.kind = EntryKind::Span;
        entry.from = Side::Server;
        return;
    }
    entry.kind = EntryKind(flags & 3);
    entry.from = Side((flags >> 2) & 1);
    entry.binary = ((flags >> 3) & 1) != 0;
    entry.mark = Mark(flags >> 4);
}

/// Moves the sign to the lowest bit, so that a small step back in time makes a short varint too.
quint64 toZigzag(qint64 value)
{
    return (quint64(value) << 1) ^ quint64(value >> 63);
}

/// The result is unsigned, so that adding up the steps of a damaged block cannot overflow.
quint64 fromZigzag(quint64 value)
{
    return (value >> 1) ^ -(value & 1);
}

void appendVarint(std::string& out, quint64 value)
{
    for (; value >= 0x80; value >>= 7)
        out.push_back(char(value | 0x80));
    out.push_back(char(value));
}

bool readVarint(const char*& at, const char* end, quint64& value)
{
    value = 0;
    for (int shift = 0; at != end && shift < 64; shift += 7) {
        const auto byte = uchar(*at++);
        value |= quint64(byte & 0x7f) << shift;
        if (byte < 0x80)
            return true;
    }
    return false;
}

} // namespace

void BlockPacker::append(const Entry& entry)
{
    m_heads.push_back(flagsOf(entry));
    appendVarint(m_heads, entry.connection | (quint64(entry.implied) << impliedShift));
    appendVarint(m_heads, toZigzag(entry.time - m_lastTime));
    m_lastTime = entry.time;
    appendVarint(m_heads, entry.data.size());
    m_block.bytes.append(entry.data.data(), entry.data.size());
    ++m_block.entryCount;
    if (entry.isFrame())
        ++m_block.frameCount;
}

PackedBlock BlockPacker::take()
{
    char trailer[trailerSize];
    qToLittleEndian(quint32(m_block.bytes.size()), trailer);
    PackedBlock block = std::move(m_block);
    m_block = {.entryCount = block.entryCount, .frameCount = block.frameCount};
    block.bytes.append(m_heads).append(trailer, trailerSize);
    // The next block is likely to be about as large.
    m_block.bytes.reserve(std::min(block.bytes.size(), blockSize) * 9 / 8);
    m_heads.clear();
    m_lastTime = 0;
    return block;
}

bool Block::load(QByteArray bytes, qint64 end)
{
    m_bytes = std::move(bytes);
    m_replacements.clear();
    m_entries.clear();
    m_end = end;
    if (m_bytes.size() >= trailerSize && unpack())
        return true;
    m_entries.clear();
    return false;
}

void Block::replaceData(qint64 number, QByteArray data)
{
    Entry& entry = m_entries[number - first()];
    entry.data = m_replacements.emplaceBack(std::move(data));
    entry.binary = false;
}

bool Block::unpack()
{
    const char* data = m_bytes.constData();
    const char* headsEnd = data + m_bytes.size() - trailerSize;
    const qsizetype dataSize = qFromLittleEndian<quint32>(headsEnd);
    if (dataSize > headsEnd - data)
        return false;
    const char* dataEnd = data + dataSize;
    quint64 time = 0;
    for (const char* at = dataEnd; at != headsEnd;) {
        // No block is packed with this many entries. Each takes ten times its head's size in memory, so a damaged
        // block must not go on for ever.
        if (m_entries.size() == BlockPacker::blockSize)
            return false;
        Entry entry;
        readFlags(uchar(*at++), entry);
        quint64 connection = 0;
        quint64 step = 0;
        quint64 size = 0;
        const bool isHeadWhole =
            readVarint(at, headsEnd, connection) && readVarint(at, headsEnd, step) && readVarint(at, headsEnd, size);
        if (!isHeadWhole || size > quint64(dataEnd - data))
            return false;
        time += fromZigzag(step);
        entry.time = qint64(time);
        entry.connection = ConnectionId(connection);
        entry.implied = Implied(connection >> impliedShift);
        entry.data = QByteArrayView(data, qsizetype(size));
        m_entries.push_back(entry);
        data += size;
    }
    return data == dataEnd;
}

} // namespace drawbridge::trace
