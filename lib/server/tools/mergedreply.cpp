#include "lib/server/tools/mergedreply.h"

#include <QSet>

namespace drawbridge::tools {
namespace {

/// A widget may list more changes than the protocol asks for. Those past this count as not listed.
constexpr qsizetype mostChangesOfAPart = 1000;

} // namespace

void MergedReply::add(const Json& reply, const QList<widget::Step>& sent, const QList<widget::Step>& asked,
                      qsizetype offset)
{
    Json::Array results = reply["results"].items();
    const qsizetype answered = std::min(results.size(), sent.size());
    for (qsizetype index = 0; index < answered; ++index) {
        if (results[index]["target"].string() == sent[index].target)
            results[index].set("target", asked[index].target);
    }
    if (!m_hasPart) {
        m_hasPart = true;
        m_merged = reply;
        if (!results.isEmpty())
            m_merged.set("results", results);
        m_added = changesIn(reply, "added");
        m_removed = changesIn(reply, "removed");
        return;
    }

    const Json earlier = m_merged;
    for (const Json::Member& member : reply.members())
        m_merged.set(member.key, member.value);
    m_merged.set("results", earlier["results"].items() + results);
    if (m_merged.find("pressed"))
        m_merged.set("pressed", earlier["pressed"].items() + reply["pressed"].items());
    if (const std::optional<qint64> stoppedAt = reply["stoppedAt"].toInteger())
        m_merged.set("stoppedAt", offset + std::clamp<qint64>(*stoppedAt, 0, sent.size()));
    for (qsizetype index = 0; index < answered; ++index)
        applyToAdded(sent[index], results[index]);
    mergeChanges(reply);
}

void MergedReply::stopAt(qsizetype index, const std::optional<widget::StepResult>& result)
{
    if (result)
        m_merged.set("results", m_merged["results"].items() + Json::Array{encode(*result)});
    m_merged.set("stoppedAt", index);
}

bool MergedReply::Changes::areAllKnownById() const
{
    const auto hasId = [](const ListedElement& element) { return !element.id.isEmpty(); };
    return std::ranges::count_if(listed, hasId) == total;
}

void MergedReply::mergeChanges(const Json& reply)
{
    Changes added = changesIn(reply, "added");
    Changes removed = changesIn(reply, "removed");
    cancelOut(m_added, removed);
    cancelOut(m_removed, added);
    m_added = {m_added.listed + added.listed, m_added.total + added.total};
    m_removed = {m_removed.listed + removed.listed, m_removed.total + removed.total};
    writeChanges("added", m_added);
    writeChanges("removed", m_removed);
    // This goes to the agent, so it is not translated.
    if (m_totalsAreUnknown)
        m_merged.set("uncountedChanges", "Too much was added and removed to tell what is left. Read the page.");
}

MergedReply::Changes MergedReply::changesIn(const Json& reply, const QString& key) const
{
    const Json::Array& listed = reply[key].items();
    // The cap keeps the sum over all parts from overflowing.
    const qint64 told = std::min<qint64>(reply[key + "Total"].toInteger().value_or(0), std::numeric_limits<int>::max());
    Changes changes{.total = std::max<qint64>(listed.size(), told)};
    for (const Json& element : listed.mid(0, mostChangesOfAPart)) {
        const widget::PageItem read = m_reader.readElement(element);
        QStringList otherNames = read.otherIds;
        if (read.row)
            otherNames.append(widget::RowAddress{read.list, *read.row, read.field}.text());
        changes.listed.append({element, read.id, otherNames});
    }
    return changes;
}

void MergedReply::writeChanges(const QString& key, const Changes& changes)
{
    if (!m_merged.find(key))
        return;
    Json::Array listed;
    for (const ListedElement& element : changes.listed.mid(0, widget::maxListedChanges))
        listed.append(element.json);
    m_merged.set(key, listed);
    if (m_totalsAreUnknown)
        m_merged.remove(key + "Total");
    else
        m_merged.set(key + "Total", changes.total);
}

void MergedReply::cancelOut(Changes& earlier, Changes& later)
{
    const auto idsIn = [](const Changes& changes) {
        QSet<QString> ids;
        for (const ListedElement& element : changes.listed)
            ids.insert(element.id);
        return ids;
    };
    const QSet<QString> undone = idsIn(earlier) & idsIn(later);
    const auto isUndone = [&](const ListedElement& element) {
        return !element.id.isEmpty() && undone.contains(element.id);
    };
    earlier.total -= earlier.listed.removeIf(isUndone);
    later.total -= later.listed.removeIf(isUndone);

    const bool bothHaveMore = earlier.total > 0 && later.total > 0;
    const bool canBeToldApart = earlier.areAllKnownById() && later.areAllKnownById();
    if (bothHaveMore && !canBeToldApart)
        m_totalsAreUnknown = true;
}

void MergedReply::applyToAdded(const widget::Step& step, const Json& result)
{
    if (!result["ok"].toBool())
        return;
    const QString op = m_reader.readStep(encode(step)).op;
    for (ListedElement& added : m_added.listed) {
        const bool isTarget = added.id == step.target || added.otherNames.contains(step.target);
        if (!isTarget)
            continue;
        Json& element = added.json;
        if (const Json* readBack = result.find("value"))
            element.set("value", *readBack);
        else if (op == u"check" && element.find("checked"))
            element.set("checked", step.checked.value_or(true));
        else if (op == u"click" && element.find("checked"))
            element.set("checked", !element["checked"].toBool());
    }
}

} // namespace drawbridge::tools
