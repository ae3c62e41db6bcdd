#pragma once

// What the desks' search box finds, among waiting requests and in the audit log alike.

#include "lib/protocol/operators/records.h"

namespace drawbridge {

/// What a search looks through: the customer, each value, the tool's name and titles, and the operators with what they
/// wrote. It is UTF-8, a line for each, without letter case, accents or hidden characters.
/// The store keeps it, so a change to it needs a migration that writes it again.
QByteArray searchableText(const ApprovalRequest& request);
QByteArray searchableText(const AuditRecord& record);

/// Finds a text that holds each of the typed words, anywhere and in any order.
class TextSearch
{
public:
    /// Further words are passed over.
    static constexpr qsizetype maxWords = 32;

    explicit TextSearch(const QString& typed);

    /// It has no words, and so finds everything.
    bool isEmpty() const { return m_words.isEmpty(); }
    /// Takes what searchableText() gives.
    bool isIn(QByteArrayView searchable) const;
    bool finds(const ApprovalRequest& request) const { return isEmpty() || isIn(searchableText(request)); }
    bool finds(const AuditRecord& record) const { return isEmpty() || isIn(searchableText(record)); }

private:
    /// For each word, the spellings of which one must be there.
    QList<QByteArrayList> m_words;
};

} // namespace drawbridge
