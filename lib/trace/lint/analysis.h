#pragma once

// What the Analyzer learns. An "entry" is a position in the recording, counted from 0 with opens, closes and
// notes.
// Times and durations are in microseconds. `none` stands for what is absent or not known yet.

#include "lib/protocol/tokenusage.h"
#include "lib/trace/lint/rules.h"

#include <QList>
#include <QStringList>

namespace drawbridge::lint {

constexpr int none = -1;

/// As in "1,742 ms".
QString durationText(qint64 microseconds);

/// What is known of one entry when it arrives. It never changes afterwards.
struct Facts {
    FrameType type = FrameType::None;
    /// Nothing until the connection has shown it, and for traffic of any other protocol.
    std::optional<Protocol> protocol;
    /// In Analysis::conversations. For the message that opens one it is not known yet: see conversationOf().
    int conversation = none;
    /// In Analysis::turns.
    int turn = none;
    /// In Analysis::exchanges, for a bridge request and for its reply.
    int exchange = none;
    /// The entry that this one answers: a bridge request, the message whose turn this ends, a tick, a ping.
    qint64 request = none;
    /// Since `request`. For a span, how long it took.
    qint64 latency = none;
};

/// From a message (or, where the trace shows none, the first frame of its answer) to the end of its answer.
struct TurnSpan {
    enum class State : quint8 { Running, Done, Failed, CutOff };

    State state = State::Running;
    int conversation = none;
    qint64 connection = 0;
    qint64 firstEntry = 0;
    /// The entry that ended it.
    qint64 lastEntry = none;
    qint64 start = 0;
    /// The time of its latest frame.
    qint64 end = 0;
    /// From its start to the first frame of streamed text.
    qint64 firstToken = none;
    qint64 streamedFrames = 0;
    /// The sum over its model requests. Nothing when none has told its usage.
    std::optional<TokenUsage> usage;
};

/// A model request or a tool call: what the timeline needs of it, and where the rest lies.
struct AgentWork {
    enum class Kind : quint8 { ModelRequest, ToolCall };
    /// Troubled is for what was tried again, cut short or not run.
    enum class Ending : quint8 { Sound, Troubled, Failed };

    Kind kind = Kind::ModelRequest;
    Ending ending = Ending::Sound;
    int turn = none;
    qint64 entry = 0;
    /// Of the model or the tool.
    QString name;
    qint64 start = 0;
    qint64 duration = 0;
    /// The part of it before the first token, or before the tool ran.
    qint64 waiting = 0;
    /// The entries that a request refers to.
    qint64 previous = none;
    qint64 systemPrompt = none;
    qint64 toolList = none;
};

/// A bridge request and its reply.
struct Exchange {
    /// Of the request.
    FrameType type = FrameType::PageDo;
    bool prefetch = false;
    int turn = none;
    /// The exchange before it on the same connection.
    int previous = none;
    QString reqId;
    qint64 request = 0;
    qint64 reply = none;
    /// For a page_do on the console's browser, the note of what the page saw.
    qint64 note = none;
    qint64 start = 0;
    /// How long the reply may take.
    qint64 deadline = 0;
    qint64 latency = none;

    bool isLate() const { return latency > deadline; }
};

struct Finding {
    Rule rule = Rule::NotJsonObject;
    /// The frame at fault.
    qint64 entry = 0;
    /// The same frame, counting frames only.
    qint64 frame = 0;
    qint64 time = 0;
    qint64 connection = 0;
    /// Whether the client is the one to mend it.
    bool byClient = false;
    QString message;
    /// The composer or a fault made the frame, so neither side has anything to mend.
    bool byConsole = false;

    Severity severity() const { return ruleInfo(rule).severity; }
    /// Which side should mend it, and how.
    QString advice() const;
};

/// A copy is a cheap snapshot that may go to another thread.
struct Analysis {
    /// Findings past this many, of one severity, are only counted.
    static constexpr int maxFindings = 50'000;

    /// Conversation and session ids.
    QStringList conversations;
    /// All three in the order of their first entries.
    QList<TurnSpan> turns;
    QList<Exchange> exchanges;
    QList<AgentWork> work;
    /// In the order of their entries. A finding may be added to an earlier entry, and "no reply" gives way to "late
    /// reply" when that comes, so look findings up rather than keeping them.
    QList<Finding> findings;
    qint64 errors = 0;
    qint64 warnings = 0;
    /// The rules that some frame has put to the test, whether it passed or not.
    RuleSet exercised;
    /// The entries that are not frames, in order.
    QList<qint64> nonFrames;

    /// By binary search.
    std::span<const Finding> findingsOf(qint64 entry) const;
    /// nullptr unless the entry is a model request or a tool call.
    const AgentWork* workAt(qint64 entry) const;
    int conversationOf(const Facts& facts) const;
    /// How many frames come before the entry.
    qint64 frameNumber(qint64 entry) const;
};

} // namespace drawbridge::lint
