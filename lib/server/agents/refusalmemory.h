#pragma once

#include <QCache>
#include <QMutex>
#include <QString>

namespace drawbridge::agents {

/// What a request goes without, because the model refused it.
struct Omission {
    enum class Kind { FilesOfMessage, Turn, TurnAndAllBefore, AskingForUsage };

    Kind kind;
    /// Of the message or the turn. For AskingForUsage, the address of the API.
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

private:
    static constexpr qsizetype maxOmissions = 20'000;

    mutable QMutex m_mutex;
    QCache<std::pair<QString, QString>, Omission::Kind> m_kinds{maxOmissions};
};

} // namespace drawbridge::agents
