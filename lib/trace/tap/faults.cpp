#include "lib/trace/tap/faults.h"

#include "lib/base/transport/closecode.h"

#include <algorithm>

namespace drawbridge::tap {

using workspace::FaultAction;
using workspace::FaultRule;

namespace {

bool isSameRule(const FaultRule& one, const FaultRule& other)
{
    return encode(one) == encode(other);
}

/// Browsers take a code that nobody has been assigned for a broken frame.
bool canCloseWith(int code)
{
    using namespace transport::closecode;
    const bool isUnassigned = code > 1014 && code < 3000;
    return code == none || code == lost || (isSendable(code) && !isUnassigned);
}

} // namespace

Result<trace::Filter> Faults::compile(const FaultRule& rule)
{
    Result<trace::Filter> filter = trace::Filter::parse(rule.match);
    if (filter && filter->needsFacts()) {
        return Error{tr("Conversation, latency and findings are known only after a frame has passed, so a fault cannot "
                        "match on them. Match a field, as in .session_id=ID.")};
    }
    if (rule.nth && *rule.nth < 1)
        return Error{tr("Matches are counted from 1.")};
    if (rule.action == FaultAction::Delay && !rule.delay)
        return Error{tr("A delay needs its length, in delay_ms.")};
    if ((rule.action == FaultAction::Replace || rule.action == FaultAction::Answer) && rule.frame.isNull())
        return Error{tr("This action needs the frame to send.")};
    if (rule.closeCode != 0 && !canCloseWith(rule.closeCode))
        return Error{tr("%1 is not a WebSocket close code.").arg(rule.closeCode)};
    return filter;
}

Result<void> Faults::load(const QList<FaultRule>& rules, bool armed)
{
    if (rules.size() > maxRules)
        return Error{tr("There can be at most %1 faults.").arg(maxRules)};
    std::vector<Compiled> earlier = m_rules;
    std::vector<Compiled> loaded;
    for (const FaultRule& rule : rules) {
        const Result<trace::Filter> filter = compile(rule);
        if (!filter)
            return Error{QStringLiteral("faults[%1]: %2").arg(loaded.size()).arg(filter.error().message)};
        const auto same =
            std::ranges::find_if(earlier, [&](const Compiled& each) { return isSameRule(each.fault.rule, rule); });
        Fault fault;
        if (same == earlier.end()) {
            fault = {.id = ++m_lastId, .rule = rule, .armed = armed};
        } else {
            fault = same->fault;
            earlier.erase(same);
        }
        fault.saved = true;
        loaded.push_back({fault, *filter});
    }
    // Those that the user added in the window stay.
    std::ranges::copy_if(earlier, std::back_inserter(loaded), [](const Compiled& each) { return !each.fault.saved; });
    m_rules = std::move(loaded);
    finishChange();
    return {};
}

Result<void> Faults::put(const FaultRule& rule, int id)
{
    const Result<trace::Filter> filter = compile(rule);
    if (!filter)
        return filter.error();
    const auto same = [&](const Compiled& each) { return isSameRule(each.fault.rule, rule); };
    const auto existing = id != 0 ? find(id) : std::ranges::find_if(m_rules, same);
    if (existing != m_rules.end()) {
        const bool isStillAsSaved = existing->fault.saved && same(*existing);
        const Fault fault{.id = existing->fault.id, .rule = rule, .armed = true, .saved = isStillAsSaved};
        *existing = {fault, *filter};
    } else if (m_rules.size() < maxRules) {
        const Fault fault{.id = ++m_lastId, .rule = rule, .armed = true};
        m_rules.push_back({fault, *filter});
    } else {
        return Error{tr("There can be at most %1 faults.").arg(maxRules)};
    }
    finishChange();
    return {};
}

void Faults::setArmed(int id, bool armed)
{
    if (const auto found = find(id); found != m_rules.end()) {
        found->fault.armed = armed;
        if (armed) {
            found->fault.matches = 0;
            found->fault.hits = 0;
        }
    }
    finishChange();
}

void Faults::remove(int id)
{
    std::erase_if(m_rules, [id](const Compiled& each) { return each.fault.id == id; });
    finishChange();
}

QList<Fault> Faults::list() const
{
    QList<Fault> faults;
    for (const Compiled& each : m_rules)
        faults.append(each.fault);
    return faults;
}

std::optional<FaultRule> Faults::match(const trace::Entry& frame)
{
    for (auto& [fault, filter] : m_rules) {
        if (!fault.armed)
            continue;
        const Result<bool> passes = filter.test(frame);
        const bool tookTooLong = !passes;
        if (tookTooLong) {
            // Its search would hold the wire up again at every such frame.
            fault.armed = false;
            finishChange();
            continue;
        }
        if (!*passes)
            continue;
        ++fault.matches;
        const bool acts = fault.matches >= fault.rule.nth.value_or(1);
        if (acts)
            ++fault.hits;
        if (acts && fault.rule.nth)
            fault.armed = false;
        finishChange();
        if (acts)
            return fault.rule;
    }
    return std::nullopt;
}

std::vector<Faults::Compiled>::iterator Faults::find(int id)
{
    return std::ranges::find(m_rules, id, [](const Compiled& each) { return each.fault.id; });
}

void Faults::finishChange()
{
    m_anyArmed = std::ranges::any_of(m_rules, [](const Compiled& each) { return each.fault.armed; });
    emit changed();
}

} // namespace drawbridge::tap
