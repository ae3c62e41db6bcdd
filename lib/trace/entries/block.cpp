#include "lib/trace/entries/block.h"

#include <QtEndian>
#include <utility>

namespace drawbridge::trace {
namespace {

constexpr qsizetype trailerSize = sizeof(quint32);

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
    m_heads.push_back(char(int(entry.kind) | int(entry.from) << 2 | int(entry.binary) << 3 | int(entry.mark) << 4));
    appendVarint(m_heads, entry.connection);
    const qint64 step = entry.time - std::exchange(m_lastTime, entry.time);
    appendVarint(m_heads, quint64(step) << 1 ^ quint64(step >> 63));
    appendVarint(m_heads, entry.data.size());
    m_block.bytes.append(entry.data.data(), entry.data.size());
    ++m_block.entryCount;
    m_block.frameCount += entry.isFrame();
}

PackedBlock BlockPacker::take()
{
    char trailer[trailerSize];
    qToLittleEndian(quint32(m_block.bytes.size()), trailer);
    PackedBlock block = std::exchange(m_block, {m_block.entryCount, m_block.frameCount, {}});
    block.bytes.append(m_heads).append(trailer, trailerSize);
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
    m_entries[number - first()].data = m_replacements.emplaceBack(std::move(data));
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
        // No block is packed with as many, and each takes ten times its head's size here.
        if (m_entries.size() == BlockPacker::blockSize)
            return false;
        const auto flags = uchar(*at++);
        quint64 connection = 0;
        quint64 step = 0;
        quint64 size = 0;
        if (!readVarint(at, headsEnd, connection) || !readVarint(at, headsEnd, step) ||
            !readVarint(at, headsEnd, size) || size > quint64(dataEnd - data) ||
            EntryKind(flags & 3) > EntryKind::Close)
            return false;
        time += step >> 1 ^ -(step & 1);
        m_entries.push_back({qint64(time), ConnectionId(connection), EntryKind(flags & 3), Side(flags >> 2 & 1),
                             bool(flags & 8), Mark(flags >> 4), QByteArrayView(data, qsizetype(size))});
        data += size;
    }
    return data == dataEnd;
}

} // namespace drawbridge::trace
