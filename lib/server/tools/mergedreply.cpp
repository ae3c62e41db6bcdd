#include "lib/server/tools/mergedreply.h"

namespace drawbridge::tools {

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

    Changes added = changesIn(earlier, "added");
    Changes removed = changesIn(earlier, "removed");
    Changes laterAdded = changesIn(reply, "added");
    Changes laterRemoved = changesIn(reply, "removed");
    for (qsizetype index = 0; index < answered; ++index)
        applyStep(sent[index], results[index], added.listed);
    cancelOut(added, laterRemoved);
    cancelOut(removed, laterAdded);
    setChanges("added", {added.listed + laterAdded.listed, added.total + laterAdded.total});
    setChanges("removed", {removed.listed + laterRemoved.listed, removed.total + laterRemoved.total});
}

void MergedReply::stopAt(qsizetype index, const std::optional<widget::StepResult>& result)
{
    if (result)
        m_merged.set("results", m_merged["results"].items() + Json::Array{encode(*result)});
    m_merged.set("stoppedAt", index);
}

MergedReply::Changes MergedReply::changesIn(const Json& reply, const QString& key)
{
    const Json::Array& listed = reply[key].items();
    const qint64 told = std::min<qint64>(reply[key + "Total"].toInteger().value_or(0), std::numeric_limits<int>::max());
    return {listed.mid(0, widget::maxListedChanges), std::max<qint64>(listed.size(), told)};
}

void MergedReply::setChanges(const QString& key, const Changes& changes)
{
    if (!m_merged.find(key))
        return;
    m_merged.set(key, changes.listed.mid(0, widget::maxListedChanges));
    m_merged.set(key + "Total", changes.total);
}

void MergedReply::cancelOut(Changes& earlier, Changes& later) const
{
    later.listed.removeIf([&](const Json& undone) {
        const QString id = m_reader.readElement(undone).id;
        const auto isSame = [&](const Json& element) { return m_reader.readElement(element).id == id; };
        const auto found = std::find_if(earlier.listed.cbegin(), earlier.listed.cend(), isSame);
        if (id.isEmpty() || found == earlier.listed.cend())
            return false;
        earlier.listed.erase(found);
        --earlier.total;
        --later.total;
        return true;
    });
}

void MergedReply::applyStep(const widget::Step& step, const Json& result, Json::Array& added) const
{
    if (!result["ok"].toBool())
        return;
    const QString op = m_reader.readStep(encode(step)).op;
    for (Json& element : added) {
        const widget::PageItem read = m_reader.readElement(element);
        const bool hasAddress = read.row && step.target == widget::RowAddress{read.list, *read.row, read.field}.text();
        if (!read.hasId(step.target) && !hasAddress)
            continue;
        if (const Json* readBack = result.find("value"))
            element.set("value", *readBack);
        else if (op == u"check" && element.find("checked"))
            element.set("checked", step.checked.value_or(true));
        else if (op == u"click" && element.find("checked"))
            element.set("checked", !element["checked"].toBool());
    }
}

} // namespace drawbridge::tools
