#include "lib/trace/tap/presets.h"

#include "lib/base/transport/closecode.h"
#include "lib/protocol/session/session.h"
#include "lib/protocol/widget/widget.h"

#include <QCoreApplication>

namespace drawbridge::tap::presets {
namespace {

using workspace::FaultAction;
using workspace::FaultRule;

struct PresetText {
    Q_DECLARE_TR_FUNCTIONS(PresetText)
};

using FrameTypes = std::initializer_list<FrameType>;

/// A rule that acts on the first frame of one of these types.
FaultRule once(const QString& name, FrameTypes types, FaultAction action)
{
    QStringList names;
    for (const FrameType type : types)
        names.append(typeName(type));
    return {.name = name, .match = "type:" + names.join(u','), .nth = 1, .action = action};
}

FaultRule errorRule(const QString& code, FrameTypes types, FaultAction action)
{
    FaultRule rule = once(PresetText::tr("Error: %1").arg(code), types, action);
    // The protocol has a refusal's message empty.
    const bool silent = code == nameOf(widget::ErrorCode::Declined);
    rule.frame = widget::frameJson(widget::ErrorFrame{code, silent ? "" : "Sent by a fault."});
    return rule;
}

} // namespace

FaultRule latePrefetch()
{
    FaultRule rule = once(PresetText::tr("Late prefetch"), {FrameType::PageElements}, FaultAction::Delay);
    rule.delay = Millis(1750);
    return rule;
}

FaultRule silentPageDo()
{
    return once(PresetText::tr("Silent page_do"), {FrameType::PageDone}, FaultAction::Drop);
}

FaultRule cutMidStream()
{
    FaultRule rule =
        once(PresetText::tr("Cut mid-stream"), {FrameType::Token, FrameType::BlockDelta}, FaultAction::Cut);
    rule.nth = 3;
    return rule;
}

FaultRule answerTwice()
{
    return once(PresetText::tr("Answer twice"), {FrameType::Done, FrameType::MessageStop}, FaultAction::Duplicate);
}

FaultRule holdPageDo()
{
    return once(PresetText::tr("Hold page_do"), {FrameType::PageDo}, FaultAction::Hold);
}

FaultRule limitReached()
{
    FaultRule rule = once(PresetText::tr("Monthly limit"), {FrameType::Message}, FaultAction::Answer);
    const QString conversation = "{{conversation_id}}";
    rule.frame = Json::Array{widget::frameJson(widget::Start{conversation}),
                             widget::frameJson(widget::LimitReached{conversation, "Sent by a fault."})};
    return rule;
}

QList<FaultRule> errors()
{
    using enum widget::ErrorCode;
    QList<FaultRule> rules;
    for (const widget::ErrorCode code : {BadRequest, NotFound, Busy})
        rules.append(errorRule(nameOf(code), {FrameType::Message, FrameType::Chat}, FaultAction::Answer));
    for (const widget::ErrorCode code : {Unauthorized, Forbidden}) {
        rules.append(errorRule(nameOf(code), {FrameType::Message, FrameType::Chat}, FaultAction::Answer));
        rules.last().closeCode = transport::closecode::policyViolation;
    }
    for (const widget::ErrorCode code : {NoAgent, WidgetOff, RateLimited})
        rules.append(errorRule(nameOf(code), {FrameType::Message}, FaultAction::Answer));
    // These two end a turn that has started.
    for (const widget::ErrorCode code : {AgentError, Declined})
        rules.append(errorRule(nameOf(code), {FrameType::Done}, FaultAction::Replace));
    rules.append(errorRule(nameOf(session::ErrorCode::Expired), {FrameType::Subscribe}, FaultAction::Answer));
    rules.append(errorRule(nameOf(session::ErrorCode::AlreadyDecided), {FrameType::Approval}, FaultAction::Answer));
    return rules;
}

} // namespace drawbridge::tap::presets
