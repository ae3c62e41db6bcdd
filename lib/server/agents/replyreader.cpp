#include "lib/server/agents/replyreader.h"

namespace drawbridge::agents {

void ReplyReader::beginStream()
{
    m_events = {};
    m_streamHasBegun = false;
    m_opening.clear();
}

Result<ModelApi::Progress> ReplyReader::read(QByteArrayView bytes)
{
    constexpr qsizetype mostOfAnOpening = 16384;
    if (!m_streamHasBegun && m_opening.size() < mostOfAnOpening)
        m_opening.append(bytes);
    const Result<QList<transport::SseEvent>> events = m_events.feed(bytes);
    if (!events)
        return events.error();
    for (const transport::SseEvent& event : *events) {
        const Result<ModelApi::Progress> progress = readEvent(event);
        if (!progress || *progress != ModelApi::Progress::Open)
            return progress;
    }
    return ModelApi::Progress::Open;
}

Result<ModelApi::Progress> ReplyReader::readLastEvent()
{
    const std::optional<transport::SseEvent> last = m_events.finish();
    if (!last)
        return ModelApi::Progress::Open;
    return readEvent(*last);
}

Result<ModelApi::Progress> ReplyReader::readEvent(const transport::SseEvent& event)
{
    std::deque<ModelApi::Piece> pieces;
    const Result<ModelApi::Progress> progress = m_api.read({event.type, m_mender.mend(event.data), event.id}, pieces);
    if (progress)
        m_streamHasBegun = true;
    for (ModelApi::Piece& piece : pieces) {
        if (piece.kind == engine::Reply::Chunk::Text)
            m_splitter.add(piece.utf8, m_split);
        else
            m_split.push_back(std::move(piece));
    }
    queueSplitPieces();
    return progress;
}

void ReplyReader::finish()
{
    m_splitter.finish(m_split);
    queueSplitPieces();
}

void ReplyReader::detectLanguage()
{
    queue({engine::Reply::Chunk::Language, m_language.detect()});
}

std::optional<ModelApi::Piece> ReplyReader::takePiece()
{
    if (m_ready.empty())
        return std::nullopt;
    ModelApi::Piece piece = std::move(m_ready.front());
    m_ready.pop_front();
    return piece;
}

void ReplyReader::queueSplitPieces()
{
    for (ModelApi::Piece& piece : m_split) {
        if (piece.kind == engine::Reply::Chunk::Text)
            queue({engine::Reply::Chunk::Language, m_language.add(piece.utf8)});
        queue(std::move(piece));
    }
    m_split.clear();
}

void ReplyReader::queue(ModelApi::Piece piece)
{
    if (!piece.utf8.isEmpty())
        m_ready.push_back(std::move(piece));
}

} // namespace drawbridge::agents
