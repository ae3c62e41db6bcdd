#include "lib/runtime/demo/playback.h"

#include "lib/base/core/worker.h"
#include "lib/protocol/session/session.h"
#include "lib/trace/recording/recording.h"

#include <QPointer>

namespace drawbridge::demo {
namespace {

constexpr Millis betweenFrames{350};
constexpr Millis longestStreamGap{600};
/// Streamed frames that came with no time between them are shown this many at once.
constexpr int mostAtOnce = 500;

/// Empty for a frame that goes by under the caption before it.
QString captionFor(FrameType type)
{
    switch (type) {
        using enum FrameType;
    case Message:
    case Chat:
    case PushMessage:
        return Playback::tr("The visitor sends a **message**.");
    case Done:
    case MessageStop:
        return Playback::tr("The agent's **answer** is complete.");
    case Error:
    case LimitReached:
        return Playback::tr("The server answers with an **error**.");
    case ProactiveTeaser:
        return Playback::tr("The server offers a **teaser**.");
    case Approval:
        return Playback::tr("The visitor **decides** on the agent's request.");
    case Subscribe:
        return Playback::tr("The client **resumes** its session.");
    case Stop:
        return Playback::tr("The visitor **stops** the agent.");
    case None:
        return Playback::tr("The connection **closes**.");
    default:
        return {};
    }
}

Cue::Opens whatOpensWith(FrameType type)
{
    if (isVisitorMessage(type))
        return Cue::Opens::Scene;
    return captionFor(type).isEmpty() ? Cue::Opens::Nothing : Cue::Opens::Caption;
}

class SilentLink : public transport::Link
{
public:
    const transport::Handshake& handshake() const override { return m_handshake; }
    void send(QByteArrayView, transport::Payload) override {}
    void ping() override {}
    void close(int, const QString&) override {}
    void abort() override {}
    void setReading(bool) override {}
    bool isCongested() const override { return false; }

private:
    transport::Handshake m_handshake;
};

} // namespace

/// Stands in for the server: what the client sends goes nowhere.
class Playback::Feed : public transport::Dialer
{
public:
    void dial(const transport::DialRequest&, QObject* context, Callback done) override
    {
        postTo(context, [this, done = std::move(done)] {
            std::unique_ptr<transport::Link> link = std::make_unique<SilentLink>();
            m_link = link.get();
            done(std::move(link));
            // A recording may begin after the sign-in, and a widget passes this frame over.
            give(Json(Json::Object{{"type", session::AuthOk::type}}).compact());
        });
    }

    void give(const QByteArray& frame)
    {
        if (m_link)
            emit m_link->received(frame, transport::Payload::Text);
    }

private:
    QPointer<transport::Link> m_link;
};

Result<std::unique_ptr<Performance>> Playback::open(const RecordedTalk& talk)
{
    auto recording = trace::Recording::open(talk.recordingPath, talk.masking);
    if (!recording)
        return recording.error();
    return std::unique_ptr<Performance>(new Playback(talk, std::move(*recording)));
}

Playback::Playback(RecordedTalk talk, std::unique_ptr<trace::Recording> recording)
    : Performance(talk.title, talk.page), m_talk(std::move(talk)), m_recording(std::move(recording)),
      m_feed(std::make_unique<Feed>()),
      m_client(makeClient(m_talk.protocol.value_or(Protocol::Widget), *m_feed,
                          [this](client::BridgeCall call) { takeBridgeCall(std::move(call)); }))
{
    connect(&pacer(), &Pacer::idle, this, &Playback::cueNext);
    stage().setPrompt({0, m_talk.messageCount});
    m_client->configure({.url = QUrl("ws://recording.invalid")});
}

Playback::~Playback() = default;

void Playback::takeBridgeCall(client::BridgeCall call)
{
    // The page acts the request out for the audience, and its own reply is thrown away.
    m_reply = call.reply;
    call.reply = [](const Json&) {};
    pageWork().take(call);
}

void Playback::cueNext()
{
    if (pacer().isFinished() || m_client->connection().state() != client::ReconnectingSocket::State::Open)
        return;
    if (m_next == m_talk.moments.size()) {
        pacer().finish();
        return;
    }
    const FrameType type = m_talk.moments.at(m_next).type;
    pacer().append({[this] { return playNext(); }, whatOpensWith(type)});
}

Millis Playback::playNext()
{
    for (int shown = 1;; ++shown) {
        const RecordedTalk::Moment moment = m_talk.moments.at(m_next);
        ++m_next;
        const Result<trace::Entry> entry = m_recording->at(moment.entry);
        if (!entry) {
            emit failed(entry.error().message);
            return Millis(0);
        }
        const bool isShown = stage().sequence().add(moment.entry, *entry, moment.type);
        if (entry->isFrame() && entry->wasDelivered() && !entry->binary)
            deliver(*entry, moment.type);

        const QString caption = captionFor(moment.type);
        if (!caption.isEmpty()) {
            stage().setPrompt({pacer().scene() + 1, m_talk.messageCount});
            stage().setCaption(caption);
            stage().setPointer({});
        }
        if (const auto findings = m_talk.analysis.findingsOf(moment.entry); !findings.empty()) {
            stage().setFinding(findings.front());
            return readingTime(findings.front().message);
        }
        if (!caption.isEmpty())
            return readingTime(caption);
        if (!isStreamed(moment.type))
            return isShown ? betweenFrames : Millis(0);
        const bool streamGoesOn = m_next < m_talk.moments.size() && m_talk.moments.at(m_next).type == moment.type;
        if (!streamGoesOn)
            return betweenFrames;
        const Millis gap = gapBeforeNext(entry->time);
        if (gap > Millis(0) || shown == mostAtOnce)
            return gap;
    }
}

Millis Playback::gapBeforeNext(qint64 time)
{
    const Result<trace::Entry> next = m_recording->at(m_talk.moments.at(m_next).entry);
    const auto gap = std::chrono::duration_cast<Millis>(std::chrono::microseconds(next ? next->time - time : 0));
    return std::clamp(gap, Millis(0), longestStreamGap);
}

void Playback::deliver(const trace::Entry& entry, FrameType type)
{
    if (entry.from == trace::Side::Server) {
        // The recording began after the message that this answers.
        if (type == FrameType::Start && !m_client->isBusy())
            m_client->say({"…"});
        m_feed->give(entry.data.toByteArray());
        return;
    }
    const Result<Json> frame = Json::parse(entry.data);
    if (frame && isVisitorMessage(type)) {
        stage().setFinding({});
        m_client->say({(*frame)["message"].string()});
    } else if (frame && isBridgeReply(type) && m_reply) {
        const std::function<void(const Json&)> reply = std::exchange(m_reply, nullptr);
        reply(*frame);
    }
}

} // namespace drawbridge::demo
