#pragma once

#include "lib/protocol/spans.h"

#include <QCache>

namespace drawbridge::spans {

/// Turns whole requests into the records of a recording, each of which holds only what its prompt has that the
/// conversation's last one lacked. It keeps two numbers for each message, and no text.
class PromptDiffer
{
public:
    /// Of all conversations together. One that is forgotten for lack of room has its next prompt recorded whole.
    static constexpr qsizetype maxMessagesRemembered = 1'000'000;

    /// The request, after its system prompt and its tools unless those were given lately.
    QList<span::Record> recordsOf(const span::WholeRequest& whole);
    /// For when earlier records may be gone. No later one refers to them.
    void startOver();
    void forget(const QString& conversationId);

private:
    struct Fingerprint {
        size_t id = 0;
        size_t content = 0;
    };
    struct LastPrompt {
        QString requestId;
        QList<Fingerprint> messages;
    };

    static QList<span::PromptPart> partsOf(const span::WholeRequest& whole, const QList<Fingerprint>& now,
                                           const QList<Fingerprint>& before);
    /// Notes the use of a system prompt or a list of tools.
    bool needsRecording(const QString& id, qint64 time);

    QCache<QString, LastPrompt> m_lastPrompts{maxMessagesRemembered};
    /// When each system prompt and list of tools was last used.
    QCache<QString, qint64> m_lastUses{10'000};
};

} // namespace drawbridge::spans
