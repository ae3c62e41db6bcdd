#pragma once

#include "lib/base/transport/sse.h"
#include "lib/server/agents/briefing.h"

#include <QNetworkRequest>
#include <deque>

namespace drawbridge::agents {

/// What one model API's requests and streams look like. An object reads one reply.
class ModelApi
{
public:
    struct Piece {
        engine::Reply::Chunk::Kind kind;
        QByteArray utf8;
    };
    /// Blocks or tool calls in one reply.
    static constexpr qsizetype maxParts = 1000;
    enum class Progress { Open, Complete, Paused };

    virtual ~ModelApi() = default;

    virtual QNetworkRequest request(const workspace::AgentSpec& spec, const QByteArray& key) const = 0;
    /// After Paused, it holds what has come so far, for the model to go on from.
    virtual Json body(const workspace::AgentSpec& spec, const Briefing& briefing) const = 0;
    /// Adds the event's text to `pieces`.
    virtual Result<Progress> read(const transport::SseEvent& event, std::deque<Piece>& pieces) = 0;
    /// Whether the stream may end here although read() never said Complete.
    virtual bool mayEndHere() const = 0;
    virtual engine::Reply::Completion completion() const = 0;
};

std::unique_ptr<ModelApi> anthropicApi();
std::unique_ptr<ModelApi> openAiApi();

/// `base` less any closing slash, then `path`.
QUrl endpoint(QString base, const QString& path);
/// Empty text means no arguments. Text that is not JSON is kept as a string, which the engine refuses as arguments.
Json parseArguments(const QString& text);
/// The message in an error body or event, of either API.
QString errorMessageIn(const Json& body);

} // namespace drawbridge::agents
