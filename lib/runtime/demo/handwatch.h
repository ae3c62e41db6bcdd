#pragma once

#include "lib/client/simulator/transcript.h"

#include <QSet>

namespace drawbridge::demo {

/// Tells what the presenter does in the chat from what the script does there.
class HandWatch : public QObject
{
    Q_OBJECT
public:
    /// The transcript must outlive this.
    explicit HandWatch(const client::Transcript& transcript);

    /// Has the script send a message, which is then not reported.
    void sayUnnoticed(const std::function<void()>& say);
    /// The script is about to answer this held action or card.
    void overlook(client::ItemId id) { m_undecided.remove(id); }

signals:
    void said();
    void confirmed(bool accepted);
    /// `proposed` are the arguments that the agent asked to use.
    void decided(const drawbridge::Decision& decision, const drawbridge::Json& proposed);

private:
    void noteAdded(client::ItemId id);
    void noteChanged(client::ItemId id);

    const client::Transcript& m_transcript;
    /// The held actions and cards that a person could answer.
    QSet<client::ItemId> m_undecided;
    bool m_isScriptSpeaking = false;
};

} // namespace drawbridge::demo
