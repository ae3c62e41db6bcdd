#include "ui/present/video/matroska.h"

#include <QtEndian>

namespace drawbridge::ui::matroska {
namespace {

enum class Id : quint32 {
    Ebml = 0x1A45DFA3,
    DocType = 0x4282,
    Segment = 0x18538067,
    Info = 0x1549A966,
    TimestampScale = 0x2AD7B1,
    Tracks = 0x1654AE6B,
    TrackEntry = 0xAE,
    TrackNumber = 0xD7,
    TrackType = 0x83,
    DefaultDuration = 0x23E383,
    CodecId = 0x86,
    Video = 0xE0,
    PixelWidth = 0xB0,
    PixelHeight = 0xBA,
    UncompressedFourCc = 0x2EB524,
    Cluster = 0x1F43B675,
    Timestamp = 0xE7,
    SimpleBlock = 0xA3,
};

constexpr quint64 unknownSize = 0x00FF'FFFF'FFFF'FFFF;

QByteArray eightBytes(quint64 value)
{
    QByteArray bytes(sizeof value, 0);
    qToBigEndian(value, bytes.data());
    return bytes;
}

QByteArray startOf(Id id, quint64 size)
{
    constexpr quint64 takesEightBytes = quint64(1) << 56;
    QByteArray name = eightBytes(quint64(id));
    while (name.startsWith('\0'))
        name.remove(0, 1);
    return name + eightBytes(takesEightBytes | size);
}

QByteArray element(Id id, const QByteArray& content)
{
    return startOf(id, content.size()) + content;
}

QByteArray number(Id id, quint64 value)
{
    return element(id, eightBytes(value));
}

quint64 inNanoseconds(Millis span)
{
    return std::chrono::nanoseconds(span).count();
}

} // namespace

QByteArray startOfStream(QSize size, Millis frameTime)
{
    constexpr quint64 videoTrack = 1;
    const QByteArray byteOrder(QSysInfo::ByteOrder == QSysInfo::LittleEndian ? "BGR\0" : "\0RGB", 4);
    const QByteArray video = number(Id::PixelWidth, size.width()) + number(Id::PixelHeight, size.height()) +
                             element(Id::UncompressedFourCc, byteOrder);
    const QByteArray track = number(Id::TrackNumber, 1) + number(Id::TrackType, videoTrack) +
                             number(Id::DefaultDuration, inNanoseconds(frameTime)) +
                             element(Id::CodecId, "V_UNCOMPRESSED") + element(Id::Video, video);
    return element(Id::Ebml, element(Id::DocType, "matroska")) + startOf(Id::Segment, unknownSize) +
           element(Id::Info, number(Id::TimestampScale, inNanoseconds(Millis(1)))) +
           element(Id::Tracks, element(Id::TrackEntry, track));
}

QByteArray startOfPicture(Millis time, qsizetype byteCount)
{
    // Track 1, at the cluster's own time, as a key frame.
    const QByteArray flags("\x81\0\0\x80", 4);
    const QByteArray head =
        number(Id::Timestamp, time.count()) + startOf(Id::SimpleBlock, flags.size() + byteCount) + flags;
    return startOf(Id::Cluster, head.size() + byteCount) + head;
}

} // namespace drawbridge::ui::matroska
