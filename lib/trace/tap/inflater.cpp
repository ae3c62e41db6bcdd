#include "lib/trace/tap/inflater.h"

#include <array>

#define ZLIB_CONST
#include <zlib.h>

namespace drawbridge::tap {

bool Inflater::reads(QByteArrayView coding)
{
    const QByteArray name = coding.toByteArray().toLower();
    return name == "gzip" || name == "x-gzip" || name == "deflate";
}

Inflater::Inflater() : m_stream(std::make_unique<z_stream>())
{
    constexpr int eitherHeader = 32;
    // If this fails, so does every inflate().
    inflateInit2(m_stream.get(), MAX_WBITS + eitherHeader);
}

Inflater::~Inflater()
{
    inflateEnd(m_stream.get());
}

Result<QByteArray> Inflater::feed(QByteArrayView bytes, qsizetype limit)
{
    m_stream->next_in = reinterpret_cast<const Bytef*>(bytes.data());
    m_stream->avail_in = uInt(bytes.size());
    QByteArray plain;
    std::array<char, 16 << 10> piece{};
    do {
        m_stream->next_out = reinterpret_cast<Bytef*>(piece.data());
        m_stream->avail_out = uInt(piece.size());
        const int outcome = inflate(m_stream.get(), Z_SYNC_FLUSH);
        const bool needsMoreInput = outcome == Z_BUF_ERROR;
        if (outcome != Z_OK && outcome != Z_STREAM_END && !needsMoreInput)
            return Error{"its compression is damaged"};
        plain.append(piece.data(), qsizetype(piece.size() - m_stream->avail_out));
        if (plain.size() > limit)
            return Error{"it is too large once unpacked"};
        // Some servers pack each event by itself, and gzip allows one packed part to follow another.
        if (outcome == Z_STREAM_END)
            inflateReset(m_stream.get());
    } while (m_stream->avail_in > 0 || m_stream->avail_out == 0);
    return plain;
}

} // namespace drawbridge::tap
