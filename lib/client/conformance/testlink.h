#pragma once

// Checks and replays are written as straight lines of sending and waiting. A wait runs the thread's event loop, so a
// window gives them a thread of their own, and cancels them with QThread::requestInterruption().

#include "lib/base/core/clock.h"
#include "lib/base/transport/dialer.h"
#include "lib/trace/entries/entry.h"

namespace drawbridge::conformance {

bool isCancelled();
/// Runs the event loop for that long, unless cancelled.
void idleFor(Millis span);

/// One connection to the server under test. It answers the session protocol's pings by itself.
class TestLink : public QObject
{
public:
    struct Listeners {
        /// Each JSON object from the server but `ping`.
        std::function<void(const Json& frame)> frame;
        /// All that happens on the connection, as a recording would have it.
        std::function<void(trace::Entry entry)> entry;
    };

    explicit TestLink(Listeners listeners) : m_listeners(std::move(listeners)) {}
    ~TestLink() override { close(); }

    /// Waits for the outcome. A line that did not open does nothing, and its waits end at once.
    std::optional<transport::DialError> open(transport::Dialer& dialer, const transport::DialRequest& request);
    void send(QByteArrayView message, transport::Payload payload = transport::Payload::Text);
    /// `lost` hangs up with no close frame.
    void close(int code = transport::closecode::normal);

    /// False when the line closes first, is silent for `patience`, or talks on for ten times that.
    bool waitUntil(const std::function<bool()>& done, Millis patience);
    /// Empty unless the server closes the line within that time.
    std::optional<int> waitForClose(Millis patience);
    const std::optional<transport::Closure>& closure() const { return m_closure; }

private:
    void receive(const QByteArray& message, transport::Payload payload);
    void end(const transport::Closure& closure);
    void record(trace::EntryKind kind, trace::Side from, QByteArrayView data, bool binary = false) const;

    Listeners m_listeners;
    std::unique_ptr<transport::Link> m_link;
    std::optional<transport::Closure> m_closure;
    qint64 m_heard = 0;
};

// Other people's frames, of which any part may be missing.
QString typeOf(const Json& frame);
/// Of a content_block_start; empty for any other frame.
QString blockTypeOf(const Json& frame);
bool isBridgeRequest(const Json& frame);
/// Whether a frame of the widget protocol is the last of an answer.
bool endsWidgetAnswer(const Json& frame);

} // namespace drawbridge::conformance
