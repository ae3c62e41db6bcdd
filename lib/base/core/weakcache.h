#pragma once

#include <QHash>
#include <memory>

namespace drawbridge {

/// Finds objects by id for as long as someone else keeps them alive.
template <class T>
class WeakCache
{
public:
    std::shared_ptr<T> find(const QString& id) const { return m_entries.value(id).lock(); }
    void remove(const QString& id) { m_entries.remove(id); }

    QList<std::shared_ptr<T>> all() const
    {
        QList<std::shared_ptr<T>> alive;
        for (const std::weak_ptr<T>& entry : m_entries) {
            if (std::shared_ptr<T> object = entry.lock())
                alive.append(std::move(object));
        }
        return alive;
    }

    void insert(const QString& id, const std::shared_ptr<T>& object)
    {
        // Dead entries are swept out whenever the table has doubled, which keeps an insert cheap on average.
        if (m_entries.size() >= m_sweepAt) {
            m_entries.removeIf([](auto entry) { return entry.value().expired(); });
            m_sweepAt = 2 * m_entries.size() + 64;
        }
        m_entries.insert(id, object);
    }

private:
    QHash<QString, std::weak_ptr<T>> m_entries;
    qsizetype m_sweepAt = 0;
};

} // namespace drawbridge
