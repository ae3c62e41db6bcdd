#pragma once

#include "lib/protocol/spans.h"
#include "lib/server/engine/earlierturns.h"
#include "lib/server/engine/tool.h"

namespace drawbridge::engine {

/// How a turn or a reply ended. Interrupted means that the server stopped, and Stopped that a person did.
enum class Ending { Finished, CutShort, Refused, Failed, Stopped, Interrupted };

/// All that an agent knows. Given the same prompt, a script always does the same, which is how a turn outlives a crash.
struct Prompt {
    const workspace::AgentSpec& spec;
    EarlierTurns earlier;
    /// The user's message, and what this turn has added since.
    QList<store::MessageRecord> turn;
    std::optional<ToolResult> screen;
    QList<Tool> tools;
    /// For `{{user.CLAIM}}`. Nothing for a visitor who is not verified.
    std::optional<Customer> customer;
    /// When nobody would hear of the reply's language, it need not be detected.
    bool wantsLanguage = true;
};

/// What a reply has asked of a model.
struct ModelWork {
    /// With its model, attempts, first token and usage. Of its place, only the start is set.
    span::ModelRequest request;
    /// Adds the prompt as it was sent last, with `turn` in place of Prompt::turn. Any thread may call it, also after
    /// the reply is gone.
    std::function<void(const QList<store::MessageRecord>& turn, span::WholeRequest& whole)> addPrompt;
};

/// Hears of each model request and tool call as it ends. It is given a function that makes the report, masked, which
/// takes as long as the prompt is. It may call those on any one thread, each once and in order.
using SpanObserver = std::function<void(std::function<span::Report()>)>;

/// The next assistant message, as it streams. Destroying it cancels it.
class Reply
{
public:
    struct Chunk {
        enum Kind { Text, Thought, Language, Pending, End };
        Kind kind;
        /// Whole UTF-8 characters, valid until the next call of next().
        QByteArrayView bytes;
    };

    struct Completion {
        Ending ending = Ending::Finished;
        QString error;
        QList<ToolCall> calls;
        workspace::AnswerExtras attachments;
        /// See store::MessageRecord::native.
        Json native;
        /// Nothing for a script, and when the model's API did not tell.
        std::optional<TokenUsage> usage;
    };

    virtual ~Reply() = default;

    /// After Pending, `wake` is called when there is more.
    virtual Chunk next() = 0;
    /// Up to now. Nothing for a reply that needs no model.
    virtual std::optional<ModelWork> work() const { return std::nullopt; }

    std::function<void()> wake;
    /// The same without a pass of the event loop between, and so only for a caller that comes straight from that loop.
    /// It may destroy the reply.
    std::function<void()> pullNow;
    /// Complete once next() has given End.
    Completion completion;
};

/// An agent is a function of the conversation.
using Agent = std::function<Result<std::unique_ptr<Reply>>(const Prompt&)>;

} // namespace drawbridge::engine
