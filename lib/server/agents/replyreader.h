#pragma once

#include "lib/server/agents/languagewatch.h"
#include "lib/server/agents/modelapi.h"
#include "lib/server/agents/surrogatemender.h"
#include "lib/server/agents/thinksplitter.h"

#include <vector>

namespace drawbridge::agents {

/// Turns the bytes of a model's event stream into pieces of text, reasoning and language. A reply that pauses comes in
/// several streams.
class ReplyReader
{
public:
    ReplyReader(ModelApi& api, std::optional<LanguageWatch> language) : m_api(api), m_language(std::move(language)) {}

    void beginStream();
    /// Whatever follows the event that completes or pauses the reply is passed over.
    Result<ModelApi::Progress> read(QByteArrayView bytes);
    /// At a stream's clean end, for a last event that lacks its blank line.
    Result<ModelApi::Progress> readLastEvent();
    /// Whether this stream has had any text, reasoning or call.
    bool streamHasBegun() const { return m_streamHasBegun; }
    /// The start of a stream that has not begun, which may be no event stream at all. After an event that is an error,
    /// that event's data.
    const QByteArray& opening() const { return m_opening; }

    /// At the reply's end, however it ended. Lets go of the text that was held back.
    void finish();
    /// After a whole reply, which may have been too short for its language to be looked at so far.
    void detectLanguage();

    bool hasPiece() const { return !m_ready.empty(); }
    /// The next piece, which is never empty.
    std::optional<ModelApi::Piece> takePiece();

private:
    Result<ModelApi::Progress> readEvent(const transport::SseEvent& event);
    /// Makes them ready to be taken, with any change of language before its text.
    void queueAll(ModelApi::Pieces& pieces);
    void queue(ModelApi::Piece piece);

    ModelApi& m_api;
    transport::SseReader m_events;
    bool m_streamHasBegun = false;
    QByteArray m_opening;
    SurrogateMender m_mender;
    ThinkSplitter m_splitter;
    std::optional<LanguageWatch> m_language;
    std::vector<ModelApi::Piece> m_ready;
    /// How many of those have been taken.
    size_t m_taken = 0;
};

} // namespace drawbridge::agents
