#pragma once

#include "lib/protocol/frametype.h"

#include <QString>
#include <bitset>
#include <span>

namespace drawbridge::lint {

/// An error breaks a protocol's own document. A warning differs from what Drawbridge expects, or looks like a bug.
enum class Severity : quint8 { Warning, Error };

enum class Rule : quint8 {
    // Both protocols
    NotJsonObject,
    MissingField,
    WrongType,
    WrongValue,
    UnknownFrame,
    WrongDirection,
    UnusualShape,
    ErrorAnswer,
    CutOff,
    LeakedValue,

    // The widget protocol
    OneAnswer,
    AnswerOrder,
    Unanswered,
    StartFirst,
    LangFirst,
    ConversationId,
    InvalidAccepted,
    AuthClose,
    StaysOpen,
    BusyDepth,
    LimitInstead,
    DeclinedEmpty,
    ConfirmStrings,
    TeaserLength,
    AnswerText,
    Speakable,
    BridgeUnbound,
    PrefetchFirst,
    TooManyExchanges,
    TooManySteps,
    RequestIdReused,
    LateReply,
    NoReply,
    GaveUpEarly,
    EarlyAnswer,
    UnmatchedReply,
    BridgeAfterSilence,
    ResultsMismatch,
    StaleTarget,
    UnknownTarget,
    SubmitPolicy,
    DuplicateId,
    IdChanged,
    ValueMismatch,
    UnexplainedChange,
    SensitiveValue,
    LostFill,
    UnheldSubmit,

    // The session protocol
    ConnectedFirst,
    AuthFirst,
    RequestAnswer,
    PingPong,
    SubscribedFirst,
    TurnGrammar,
    BlockGrammar,
    BlockIndex,
    BlockDeltas,
    EventId,
    EventIdOrder,
    EventRepeated,
    EventGap,
    ReplayDiffers,
    ApprovalOrder,
    StopIgnored,
    UnusualStream,
};
constexpr size_t ruleCount = static_cast<size_t>(Rule::UnusualStream) + 1;
/// Indexed by a Rule's value.
using RuleSet = std::bitset<ruleCount>;

struct RuleInfo {
    Rule rule;
    /// As in "late-reply".
    const char* name;
    /// Nothing for a rule of both protocols.
    std::optional<Protocol> protocol;
    Severity severity;
    const char* demandText;
    const char* remedyText;

    /// What the rule asks for, in one sentence.
    QString demand() const;
    /// How to mend a breach.
    QString remedy() const;
};

/// In the order of the enum.
std::span<const RuleInfo> allRules();
const RuleInfo& ruleInfo(Rule rule);

} // namespace drawbridge::lint
