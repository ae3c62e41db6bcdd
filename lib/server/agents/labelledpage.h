#pragma once

#include "lib/protocol/dialect/targets.h"

#include <functional>

namespace drawbridge::agents {

/// A manifest whose elements are found by their labels, as a person would name them.
class LabelledPage
{
public:
    struct Entry {
        widget::Element element;
        /// Its label, or its id when it has none. Elements that share a label are numbered, as in "Quantity #2".
        QString name;
        /// Its label as comparable() gives it.
        QString key;
    };

    using Entries = QList<const Entry*>;
    using KindTest = std::function<bool(widget::ElementKind)>;

    explicit LabelledPage(const QList<widget::Element>& elements);

    const QList<Entry>& entries() const { return m_entries; }
    /// The element with this id or row address, or nullptr.
    const Entry* withTarget(const QString& target) const;
    /// The elements of these kinds whose whole label or name is `label`.
    Entries withLabel(const QString& label, const KindTest& suits) const;
    /// The elements of these kinds whose label has `words` in it.
    Entries withWords(const QString& words, const KindTest& suits) const;
    /// Their names in quotes, each with its row or section, for someone who has to choose between them.
    QString describeCandidates(const Entries& candidates) const;

private:
    QList<Entry> m_entries;
};

/// A label without its letter case, its spacing, and marks such as a trailing asterisk or colon.
QString comparable(const QString& label);

/// Whether `text` has these whole words in a row, in any letter case.
bool hasWords(const QString& text, const QString& words);
bool startsWithWords(const QString& text, const QString& words);

} // namespace drawbridge::agents
