#include "lib/client/simulator/speechtimer.h"

namespace drawbridge::client {

void SpeechTimer::hear(const QString& token)
{
    if (!m_speakable || m_requested)
        return;
    const auto endsSentence = [](QChar character) { return QStringView(u".!?…。\n").contains(character); };
    if (std::ranges::any_of(token, endsSentence))
        m_requested = elapsed();
}

void SpeechTimer::finish(const QString& messageId, TimingHandler report)
{
    const Millis done = elapsed();
    const Millis requested = m_requested.value_or(done);
    const Millis played = requested + synthesisDelay;
    const widget::VoiceTiming timing{.messageId = messageId,
                                     .doneMs = double(done.count()),
                                     .firstAudioRequestedMs = double(requested.count()),
                                     .firstAudioPlayedMs = double(played.count())};
    m_wait.start(std::max(played - done, Millis(0)), [timing, report = std::move(report)] { report(timing); });
}

} // namespace drawbridge::client
