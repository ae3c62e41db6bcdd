#pragma once

#include "lib/base/core/clock.h"
#include "lib/base/json/json.h"
#include "lib/base/transport/dialer.h"
#include "lib/protocol/dialect/dialect.h"

namespace drawbridge::conformance {

/// One connection to the server or the widget under test. It answers the session protocol's pings by itself.
class TestLink : public QObject
{
public:
    struct Listeners {
        /// Each JSON object from the server but `ping`.
        std::function<void(const Json& frame)> frame;
        /// The size of each message from the server, whatever it holds.
        std::function<void(qsizetype bytes)> message;
    };

    /// Frames are sent and heard in our words, and travel in the dialect.
    explicit TestLink(Listeners listeners, widget::Dialect dialect = {})
        : m_listeners(std::move(listeners)), m_dialect(std::move(dialect))
    {}
    ~TestLink() override { close(); }

    /// Waits for the outcome. A link that did not open, or was cancelled, does nothing, and its waits end at once.
    Result<void, transport::DialError> open(transport::Dialer& dialer, const transport::DialRequest& request);
    /// In place of open(), for a link that was accepted.
    void adopt(std::unique_ptr<transport::Link> link);
    void send(QByteArrayView message, transport::Payload payload = transport::Payload::Text);
    void sendAsItIs(QByteArrayView message, transport::Payload payload = transport::Payload::Text);
    /// The code `lost` hangs up with no close frame.
    void close(int code = transport::closecode::normal);

    /// False when the link closes first, is silent for `patience`, or talks on for ten times that.
    bool waitUntil(const std::function<bool()>& done, Millis patience);
    /// Empty unless the server closes the link within that time.
    std::optional<int> waitForClose(Millis patience);
    const std::optional<transport::Closure>& closure() const { return m_closure; }

private:
    void receive(const QByteArray& message);
    void end(const transport::Closure& closure);

    Listeners m_listeners;
    widget::Dialect m_dialect;
    std::unique_ptr<transport::Link> m_link;
    std::optional<transport::Closure> m_closure;
    /// Counts the frames that were passed on. A ping is no sign that an answer goes on.
    qint64 m_heard = 0;
};

} // namespace drawbridge::conformance
