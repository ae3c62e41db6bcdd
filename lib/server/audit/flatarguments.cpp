#include "lib/server/audit/flatarguments.h"

namespace drawbridge::audit {
namespace {

constexpr qsizetype longestArgumentName = 200;
constexpr qsizetype mostTalliedNames = 10'000;

void addFlatMembers(const Json& object, const QString& prefix, Json::Object& flat)
{
    for (const Json::Member& member : object.members()) {
        if (prefix.size() + member.key.size() > longestArgumentName)
            continue;
        if (member.value.isObject())
            addFlatMembers(member.value, prefix + member.key + u'.', flat);
        else
            flat.append({prefix + member.key, member.value});
    }
}

} // namespace

Json::Object flatArguments(const Json& args)
{
    Json::Object flat;
    addFlatMembers(args, {}, flat);
    return flat;
}

const Json& askedArguments(const AuditRecord& record)
{
    const ApprovalRequest& request = record.request;
    return request.askedArgs.isNull() ? request.call.args : request.askedArgs;
}

void NameTally::add(const QString& name)
{
    if (const auto known = m_counts.find(name); known != m_counts.end()) {
        ++*known;
    } else if (m_names.size() < mostTalliedNames) {
        m_names.append(name);
        m_counts.insert(name, 1);
    }
}

QStringList NameTally::commonest(qsizetype most) const
{
    QStringList names = m_names;
    std::ranges::stable_sort(names, std::greater(), [this](const QString& name) { return m_counts[name]; });
    return names.mid(0, most);
}

} // namespace drawbridge::audit
