#pragma once

#include "trace/credentials.h"
#include "workspace/debugging.h"

#include <QSet>

namespace drawbridge::trace {

/// Learns from one connection's bridge frames which elements are sensitive, and finds their values.
class PageSecrets
{
public:
    /// With more sensitive elements than this, every element's value is a secret.
    static constexpr qsizetype maxSensitive = 10'000;
    /// In a frame with more elements, steps or results than this, every quoted value is a secret.
    static constexpr qsizetype maxItems = 500'000;

    /// `frame` is a valid JSON object.
    void find(QByteArrayView frame, const workspace::Dialect& dialect, QList<Secret>& secrets);

private:
    struct Item;

    static void readItems(QByteArrayView list, const workspace::Renames& renames, QList<Item>& items);
    void learn(const QString& target);
    bool isSensitive(const QString& target) const;

    /// Hashes of targets.
    QSet<size_t> m_sensitive;
    /// The targets of the latest page_do.
    QStringList m_steps;
};

} // namespace drawbridge::trace
