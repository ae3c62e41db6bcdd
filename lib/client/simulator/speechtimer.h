#pragma once

#include "lib/base/core/clock.h"
#include "lib/protocol/widget/widget.h"

namespace drawbridge::client {

/// Stands in for a speech engine during one spoken turn, and times it from when the message was sent.
class SpeechTimer
{
public:
    /// From asking for audio to hearing it.
    static constexpr Millis synthesisDelay{180};
    using TimingHandler = std::function<void(const widget::VoiceTiming& timing)>;

    explicit SpeechTimer(Clock& clock) : m_clock(clock), m_sentAt(clock.now()), m_wait(clock) {}

    /// From now on the first whole sentence is spoken, without waiting for the rest.
    void allowEarlyStart() { m_speakable = true; }
    void hear(const QString& token);
    /// Calls `report` from the event loop, once the first audio has played. It may destroy this.
    void finish(const QString& messageId, TimingHandler report);

private:
    Millis elapsed() const { return m_clock.now() - m_sentAt; }

    Clock& m_clock;
    Millis m_sentAt;
    Timer m_wait;
    /// When the first audio was asked for.
    std::optional<Millis> m_requested;
    bool m_speakable = false;
};

} // namespace drawbridge::client
