#pragma once

#include "trace/credentials.h"
#include "workspace/debugging.h"

#include <QSet>

namespace drawbridge::trace {

/// Learns from one connection's bridge frames which elements are sensitive. A value that goes to or comes from a
/// target is a secret unless the page has shown that it is not.
class PageSecrets
{
public:
    /// With more sensitive elements than this, every element's value is a secret.
    static constexpr qsizetype maxSensitive = 10'000;
    /// With more other elements than this, they are learnt anew.
    static constexpr qsizetype maxOrdinary = 100'000;

    /// At another address, the same id may be another element's.
    void visit(QByteArrayView pageUrl);
    /// `frame` is a valid JSON object.
    void find(QByteArrayView frame, const workspace::Dialect& dialect, QList<Secret>& secrets);

private:
    enum class Standing : quint8 { Ordinary, Unknown, Sensitive };
    struct Item;

    static void readItems(QByteArrayView list, const workspace::Renames& renames, QList<Item>& items);
    void learn(const QString& target, bool sensitive);
    Standing standingOf(const QString& target) const;

    // Hashes, of targets and of the address.
    QSet<size_t> m_sensitive;
    QSet<size_t> m_ordinary;
    size_t m_url = 0;
    /// The targets of the latest page_do.
    QStringList m_steps;
};

} // namespace drawbridge::trace
