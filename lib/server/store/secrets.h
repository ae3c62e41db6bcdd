#pragma once

// A credential in a tool's arguments or result, or in a file's link, is kept in clear only while its turn needs it.

#include "lib/server/store/records.h"

#include <QSet>

namespace drawbridge::store {

/// Masks the credentials of one turn, where they are named and also where the turn's words repeat them.
class TurnSecrets
{
public:
    TurnSecrets() = default;
    /// What a page's step types into one of these targets is a credential, whatever the target is called.
    explicit TurnSecrets(const QStringList& secretTargets) : m_secretTargets(secretTargets.begin(), secretTargets.end())
    {}

    /// Give it every message of the turn before any is masked.
    void learnFrom(const MessageRecord& message);
    void learnFrom(const Json& data);
    /// True while nothing that it was given needs masking.
    bool isEmpty() const { return !m_foundAny; }

    MessageRecord maskedIn(MessageRecord message) const;
    QString maskedInWords(QString text) const;

private:
    void learnFromDifference(const Json& clear, const Json& masked);
    void remember(const QString& secret, qsizetype leastLength);
    Json maskedInData(const Json& data) const;

    QSet<QString> m_secretTargets;
    bool m_foundAny = false;
    /// Longest first, as one may hold another.
    QStringList m_values;
};

/// An argument is masked only for its own name, so that no call can hide one by repeating it as a password.
AuditRecord withoutSecrets(AuditRecord record, const QStringList& secretTargets = {});

} // namespace drawbridge::store
