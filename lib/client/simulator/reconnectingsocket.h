#pragma once

#include "lib/base/core/backoff.h"
#include "lib/base/json/json.h"
#include "lib/base/transport/dialer.h"
#include "lib/protocol/dialect/dialect.h"

namespace drawbridge::client {

/// A socket that opens itself again when it is lost, at growing intervals, until the server refuses it outright.
class ReconnectingSocket : public QObject
{
    Q_OBJECT
public:
    enum class State { Closed, Connecting, Open, Closing, Retrying, Refused };
    static constexpr Millis firstRetry{500};
    static constexpr Millis longestRetry{15'000};

    ReconnectingSocket(transport::Dialer& dialer, Clock& clock);
    ~ReconnectingSocket() override;

    State state() const { return m_state; }
    /// Why the last socket or attempt ended, in plain words.
    const QString& problem() const { return m_problem; }

    /// Ends the present socket, if any, with no lost().
    void open(const transport::DialRequest& request);
    /// Sends what is queued and a close frame; the state is Closed once that is done.
    void close();
    /// Cuts the socket as a failing network would.
    void drop();
    /// Frames are sent and received in our words, and travel in the server's.
    void setDialect(const widget::Dialect& dialect) { m_dialect = dialect; }
    /// Both do nothing unless the state is Open.
    void send(const QByteArray& frame) { sendAsItIs(widget::textInTheirWords(frame, m_dialect)); }
    void sendAsItIs(const QByteArray& frame);
    /// The socket has been of use, so the intervals start afresh.
    void resetBackOff() { m_backOff.reset(); }

signals:
    void stateChanged();
    void opened();
    /// A JSON object. Other messages are passed over.
    void received(const drawbridge::Json& frame);
    /// The state is Retrying or Refused by now. An attempt that the server refuses counts too.
    void lost();

private:
    void dial();
    void adopt(std::unique_ptr<transport::Link> link);
    void release();
    void onClosed(const transport::Closure& closure);
    void fail(const QString& problem, bool refused);
    void setState(State state);

    transport::Dialer& m_dialer;
    Clock& m_clock;
    transport::DialRequest m_request;
    widget::Dialect m_dialect;
    /// The context of the dial that is under way. Destroying it calls the dial off.
    std::unique_ptr<QObject> m_attempt;
    std::unique_ptr<transport::Link> m_link;
    Timer m_retry;
    State m_state = State::Closed;
    QString m_problem;
    Millis m_openedAt{0};
    BackOff m_backOff{firstRetry, longestRetry};
};

} // namespace drawbridge::client
