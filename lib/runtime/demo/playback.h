#pragma once

#include "lib/runtime/demo/performance.h"
#include "lib/runtime/demo/recordedtalk.h"

namespace drawbridge::trace {
class Recording;
}

namespace drawbridge::demo {

/// Shows a recorded conversation by feeding its frames to a client that has no socket. Each message opens a scene.
class Playback : public Performance
{
    Q_OBJECT
public:
    static Result<std::unique_ptr<Performance>> open(const RecordedTalk& talk);
    ~Playback() override;

    client::Client& client() override { return *m_client; }
    QString assistant() const override { return tr("Recorded conversation"); }
    QString visitor() const override { return {}; }

private:
    class Feed;

    Playback(RecordedTalk talk, std::unique_ptr<trace::Recording> recording);

    void takeBridgeCall(client::BridgeCall call);
    void cueNext();
    Millis playNext();
    void deliver(const trace::Entry& entry, FrameType type);
    Millis gapBeforeNext(qint64 time);

    RecordedTalk m_talk;
    std::unique_ptr<trace::Recording> m_recording;
    std::unique_ptr<Feed> m_feed;
    std::unique_ptr<client::Client> m_client;
    qsizetype m_next = 0;
    /// Answers the latest bridge request. It is given the recorded reply, so that the chat shows what really happened.
    std::function<void(const Json&)> m_reply;
};

} // namespace drawbridge::demo
