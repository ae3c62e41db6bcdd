#pragma once

#include "lib/server/agents/quirks.h"
#include "lib/server/engine/agent.h"

#include <QCache>
#include <QHash>
#include <QMutex>
#include <QString>

namespace drawbridge::agents {

/// What a conversation's requests go without, because the model refused it.
struct Omission {
    enum class Kind { Files, MostOfTextFiles, Turn, TurnAndAllBefore };

    Kind kind;
    /// Of the turn or the message. For Files, see filesIdOf().
    QString id;
};

/// What each model has refused, so that it is not sent again. This is not stored: what a restart or a full memory
/// loses costs one more refused request. Any thread may use it.
class RefusalMemory
{
public:
    void add(const QString& model, const Omission& omission)
    {
        const QMutexLocker lock(&m_mutex);
        m_kinds.insert({model, omission.id}, new Omission::Kind(omission.kind));
    }

    bool contains(const QString& model, const Omission& omission) const
    {
        const QMutexLocker lock(&m_mutex);
        const Omission::Kind* kind = m_kinds.object({model, omission.id});
        return kind && *kind == omission.kind;
    }

    void addQuirk(const workspace::AgentSpec& agent, Quirk quirk)
    {
        const QMutexLocker lock(&m_mutex);
        Quirks& known = m_quirks[keyOf(agent)];
        known = with(known, quirk);
    }

    Quirks quirksOf(const workspace::AgentSpec& agent) const
    {
        const QMutexLocker lock(&m_mutex);
        return m_quirks.value(keyOf(agent));
    }

private:
    static constexpr qsizetype maxOmissions = 20'000;

    /// One tool's schema must not cost an agent with other tools its own.
    static QStringList keyOf(const workspace::AgentSpec& agent)
    {
        return QStringList{agent.model, agent.baseUrl} + agent.tools;
    }

    mutable QMutex m_mutex;
    QCache<std::pair<QString, QString>, Omission::Kind> m_kinds{maxOmissions};
    QHash<QStringList, Quirks> m_quirks;
};

} // namespace drawbridge::agents
