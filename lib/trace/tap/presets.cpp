#include "lib/trace/tap/presets.h"

#include "lib/base/transport/closecode.h"

#include <QCoreApplication>

namespace drawbridge::tap::presets {
namespace {

using workspace::FaultAction;
using workspace::FaultRule;

struct PresetText {
    Q_DECLARE_TR_FUNCTIONS(PresetText)
};

FaultRule once(const QString& name, const char* match, FaultAction action)
{
    return {.name = name, .match = QString::fromLatin1(match), .nth = 1, .action = action};
}

FaultRule errorRule(const char* code, const char* match, FaultAction action)
{
    FaultRule rule = once(PresetText::tr("Error: %1").arg(QLatin1String(code)), match, action);
    // The protocol has a refusal's message empty.
    const bool silent = qstrcmp(code, "declined") == 0;
    rule.frame = Json::Object{{"type", "error"}, {"code", code}, {"message", silent ? "" : "Sent by a fault."}};
    return rule;
}

} // namespace

FaultRule latePrefetch()
{
    FaultRule rule = once(PresetText::tr("Late prefetch"), "type:page_elements", FaultAction::Delay);
    rule.delay = Millis(1750);
    return rule;
}

FaultRule silentPageDo()
{
    return once(PresetText::tr("Silent page_do"), "type:page_done", FaultAction::Drop);
}

FaultRule cutMidStream()
{
    FaultRule rule = once(PresetText::tr("Cut mid-stream"), "type:token,content_block_delta", FaultAction::Cut);
    rule.nth = 3;
    return rule;
}

FaultRule answerTwice()
{
    return once(PresetText::tr("Answer twice"), "type:done,message_stop", FaultAction::Duplicate);
}

FaultRule holdPageDo()
{
    return once(PresetText::tr("Hold page_do"), "type:page_do", FaultAction::Hold);
}

FaultRule limitReached()
{
    FaultRule rule = once(PresetText::tr("Monthly limit"), "type:message", FaultAction::Answer);
    const Json::Member conversation{"conversation_id", "{{conversation_id}}"};
    rule.frame = Json::Array{Json::Object{{"type", "start"}, conversation},
                             Json::Object{{"type", "limit_reached"}, conversation, {"message", "Sent by a fault."}}};
    return rule;
}

QList<FaultRule> errors()
{
    QList<FaultRule> rules;
    for (const char* code : {"bad_request", "not_found", "busy"})
        rules.append(errorRule(code, "type:message,chat", FaultAction::Answer));
    for (const char* code : {"unauthorized", "forbidden"}) {
        rules.append(errorRule(code, "type:message,chat", FaultAction::Answer));
        rules.last().closeCode = transport::closecode::policyViolation;
    }
    for (const char* code : {"no_agent", "widget_off", "rate_limited"})
        rules.append(errorRule(code, "type:message", FaultAction::Answer));
    // These two end a turn that has started.
    for (const char* code : {"agent_error", "declined"})
        rules.append(errorRule(code, "type:done", FaultAction::Replace));
    rules.append(errorRule("expired", "type:subscribe", FaultAction::Answer));
    rules.append(errorRule("already_decided", "type:approval", FaultAction::Answer));
    return rules;
}

} // namespace drawbridge::tap::presets
