#pragma once

#include "lib/base/transport/sse.h"
#include "lib/server/agents/briefing.h"

#include <QUrl>
#include <QVarLengthArray>

namespace drawbridge::agents {

/// A POST to a model's API.
struct ModelRequest {
    QUrl url;
    QList<std::pair<QByteArray, QByteArray>> headers;
    Json body;
};

/// What one model API's requests and streams look like. An object reads one reply, and does no networking.
class ModelApi
{
public:
    /// Some of the reply's text or reasoning, or the code of its language.
    struct Piece {
        engine::Reply::Chunk::Kind kind;
        QByteArray utf8;
    };
    /// Those of one event, which needs no allocation for them.
    using Pieces = QVarLengthArray<Piece, 4>;
    /// The most blocks or tool calls in one reply.
    static constexpr qsizetype maxParts = 1000;
    /// A model that has paused goes on when it is asked again.
    enum class Progress { Open, Complete, Paused };

    virtual ~ModelApi() = default;

    /// After Paused, the request holds what has come so far, for the model to go on from.
    virtual ModelRequest request(const workspace::AgentSpec& spec, const QByteArray& key,
                                 const Briefing& briefing) const = 0;
    /// Forgets what a stream has told that did not get as far as a pause. It comes before each request.
    virtual void beginStream() = 0;
    /// Adds the event's text to `pieces`.
    virtual Result<Progress> read(const transport::SseEvent& event, Pieces& pieces) = 0;
    /// Whether the stream may end here although read() never said Complete.
    virtual bool mayEndHere() const = 0;
    virtual bool hasBegunACall() const = 0;
    /// What the streams have told so far.
    virtual std::optional<TokenUsage> usage() const = 0;
    virtual engine::Reply::Completion completion() const = 0;
};

std::unique_ptr<ModelApi> anthropicApi();
std::unique_ptr<ModelApi> openAiApi();

/// `base` with `path` added to its own path, ahead of any query.
QUrl endpoint(const QString& base, const QString& path);
/// Empty text means no arguments. Text that is not JSON is kept as a string, which the engine refuses as arguments.
Json parseArguments(const QString& text);
/// For an event whose data is not JSON, which `parsing` tells of. One that only keeps the stream alive is no error.
Result<ModelApi::Progress> readEventWithoutJson(const transport::SseEvent& event, const Error& parsing);
/// Of a reply whose stream ended well, but with a reason that tells of a failure.
engine::Reply::Completion failureNamed(const QString& reason);
/// 0 for what is no count.
qint64 tokenCountIn(const Json& value);
/// Sets each member of `fields` in `object`.
void setFields(Json& object, const Json& fields);

} // namespace drawbridge::agents
