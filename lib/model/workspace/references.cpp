#include "lib/model/workspace/references.h"

#include "lib/protocol/widget/pagetoolnames.h"

#include <QCoreApplication>
#include <QSet>

namespace drawbridge::workspace {
namespace {

class ReferenceCheck
{
    Q_DECLARE_TR_FUNCTIONS(Workspace)
public:
    explicit ReferenceCheck(const Workspace& workspace) : m_workspace(workspace) {}

    void checkAgentNames(const QStringList& names, const QStringList& path)
    {
        for (const QString& name : names) {
            if (!name.isEmpty() && !m_workspace.agents.contains(name))
                mistakes.append({path, tr("there is no agent \"%1\" under agents").arg(name)});
        }
    }

    void checkSite(const Site& site, const QString& index)
    {
        if (site.key.isEmpty() || m_siteKeys.contains(site.key))
            mistakes.append({{"sites", index, "key"}, tr("every site needs a key of its own")});
        m_siteKeys.insert(site.key);
        for (auto widget = site.widgets.begin(); widget != site.widgets.end(); ++widget)
            checkAgentNames({widget->agent}, {"sites", index, "widgets", widget.key(), "agent"});
        checkAgentNames(site.agents, {"sites", index, "agents"});
    }

    void checkToolNames(const QStringList& names, const QStringList& path)
    {
        for (const QString& tool : names) {
            const auto serves = [&](const QString& server) { return tool.startsWith(server + "__"); };
            if (!m_workspace.tools.contains(tool) && std::ranges::none_of(m_workspace.mcpServers.keys(), serves))
                mistakes.append({path, tr("there is no tool \"%1\" under tools or mcpServers").arg(tool)});
        }
    }

    void checkCalls(const QList<ScriptStep>& steps, const QStringList& path)
    {
        for (qsizetype index = 0; index < steps.size(); ++index) {
            const ScriptStep& step = steps[index];
            const QStringList place = path + QStringList(QString::number(index));
            if (step.call && !widget::isPageTool(*step.call))
                checkToolNames({*step.call}, place + QStringList("call"));
            if (step.onError)
                checkCalls(*step.onError, place + QStringList("on_error"));
        }
    }

    void checkHasWidgets(const Site& site, const QString& index)
    {
        if (site.enabled && site.widgets.isEmpty())
            mistakes.append({{"sites", index},
                             tr("it has no widgets, so it answers every message with widget_off. Add widgets: "
                                "{default: {agent: NAME}}")});
    }

    QList<DecodeError> mistakes;

private:
    const Workspace& m_workspace;
    QSet<QString> m_siteKeys;
};

} // namespace

QList<DecodeError> brokenReferences(const Workspace& workspace)
{
    ReferenceCheck check(workspace);
    for (qsizetype index = 0; index < workspace.sites.size(); ++index)
        check.checkSite(workspace.sites[index], QString::number(index));
    for (auto agent = workspace.agents.begin(); agent != workspace.agents.end(); ++agent)
        check.checkToolNames(agent->tools, {"agents", agent.key(), "tools"});
    // A workspace that serves only widgets need not have the session's default agent.
    if (workspace.session.agent != SessionSpec().agent)
        check.checkAgentNames({workspace.session.agent}, {"session", "agent"});
    check.checkAgentNames(workspace.session.agents, {"session", "agents"});
    return check.mistakes;
}

QList<DecodeError> deadEnds(const Workspace& workspace)
{
    ReferenceCheck check(workspace);
    for (qsizetype index = 0; index < workspace.sites.size(); ++index)
        check.checkHasWidgets(workspace.sites[index], QString::number(index));
    for (auto agent = workspace.agents.begin(); agent != workspace.agents.end(); ++agent) {
        for (qsizetype index = 0; index < agent->scenarios.size(); ++index)
            check.checkCalls(agent->scenarios[index].steps,
                             {"agents", agent.key(), "scenarios", QString::number(index), "steps"});
    }
    return check.mistakes;
}

Mismatch Workspace::validate() const
{
    const QList<DecodeError> mistakes = brokenReferences(*this);
    return mistakes.isEmpty() ? Mismatch() : mistakes.first();
}

} // namespace drawbridge::workspace
