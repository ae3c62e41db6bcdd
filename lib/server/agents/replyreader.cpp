#include "lib/server/agents/replyreader.h"

#include "lib/base/core/footprint.h"

namespace drawbridge::agents {

void ReplyReader::beginStream()
{
    m_api.beginStream();
    m_events = {};
    m_streamHasBegun = false;
    m_opening.clear();
}

Result<ModelApi::Progress> ReplyReader::read(QByteArrayView bytes)
{
    constexpr qsizetype mostOfAnOpening = 16384;
    if (!m_streamHasBegun && m_opening.size() < mostOfAnOpening)
        m_opening.append(bytes);
    while (!bytes.isEmpty()) {
        const Result<const transport::SseEvent*> event = m_events.next(bytes);
        if (!event)
            return event.error();
        if (!*event)
            break;
        const Result<ModelApi::Progress> progress = readEvent(**event);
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
    Footprint::note(m_ready.data());
    ModelApi::Pieces pieces;
    const Result<ModelApi::Progress> progress = m_api.read({event.type, m_mender.mend(event.data), event.id}, pieces);
    if (!m_streamHasBegun) {
        const auto saysSomething = [](const ModelApi::Piece& piece) { return !piece.utf8.isEmpty(); };
        m_streamHasBegun = std::ranges::any_of(pieces, saysSomething) || m_api.hasBegunACall();
        if (!progress)
            m_opening = QByteArrayView(event.data).toByteArray();
    }
    ModelApi::Pieces split;
    for (ModelApi::Piece& piece : pieces) {
        if (piece.kind == engine::Reply::Chunk::Text)
            m_splitter.add(piece.utf8, split);
        else
            split.push_back(std::move(piece));
    }
    queueAll(split);
    return progress;
}

void ReplyReader::finish()
{
    ModelApi::Pieces heldBack;
    m_splitter.finish(heldBack);
    queueAll(heldBack);
}

void ReplyReader::detectLanguage()
{
    if (m_language)
        queue({engine::Reply::Chunk::Language, m_language->finish()});
}

std::optional<ModelApi::Piece> ReplyReader::takePiece()
{
    if (m_taken < m_ready.size())
        return std::move(m_ready[m_taken++]);
    m_ready.clear();
    m_taken = 0;
    return std::nullopt;
}

void ReplyReader::queueAll(ModelApi::Pieces& pieces)
{
    for (ModelApi::Piece& piece : pieces) {
        if (m_language && piece.kind == engine::Reply::Chunk::Text)
            queue({engine::Reply::Chunk::Language, m_language->add(piece.utf8)});
        queue(std::move(piece));
    }
}

void ReplyReader::queue(ModelApi::Piece piece)
{
    if (!piece.utf8.isEmpty())
        m_ready.push_back(std::move(piece));
}

} // namespace drawbridge::agents
