#pragma once

#include "lib/base/core/postedcall.h"
#include "lib/base/transport/dialer.h"
#include "lib/protocol/dialect/dialect.h"
#include "lib/protocol/session/session.h"

#include <QCoreApplication>
#include <QSet>
#include <deque>

namespace drawbridge::client {

/// The session protocol over HTTP and Server-Sent Events, in the shape of its socket, so that one client serves for
/// both. Each frame that it is sent becomes a request, and the events of all its requests are received in order and
/// once. HTTP has no `connected`, `auth_ok` or `pong`, so it makes those up: they are on no wire, and in no trace.
///
/// It closes as lost when a stream breaks off, so that its client resumes, and with 1008 when the server refuses the
/// token or the origin.
class SessionOverHttp : public transport::Link
{
    Q_DECLARE_TR_FUNCTIONS(SessionOverHttp)
public:
    /// `server` has the address of /v2/chat. The dialer must outlive this.
    SessionOverHttp(transport::Dialer& dialer, transport::DialRequest server, widget::Dialect dialect);
    ~SessionOverHttp() override;

    const transport::Handshake& handshake() const override { return m_handshake; }
    void send(QByteArrayView message, transport::Payload payload) override;
    void ping() override {}
    void close(int code, const QString& reason) override;
    void abort() override { close(transport::closecode::lost, {}); }
    void setReading(bool reading) override;
    bool isCongested() const override { return false; }

private:
    enum class Purpose {
        /// Sends a message, and streams the session from the start of its running turn.
        Chat,
        /// Streams the session from after an event.
        Resume,
        /// A stop or a decision, whose answer matters only when it is a refusal.
        Command,
    };
    struct Request;

    /// Each of these takes the frame in our words.
    QByteArray bodyOf(const Json& frame) const;
    void postChat(const Json& frame);
    void postResume(Json frame);
    void postCommand(Json frame, const QString& topic);
    void post(Purpose purpose, const QUrl& url, const QByteArray& body, const QString& sessionId,
              transport::Headers headers = {});
    void onUnreachable(Request& request, const QString& problem);
    void onMessage(Request& request, const QByteArray& message);
    void onClosed(Request& request, const transport::Closure& closure);
    void refuse(const Request& request, int status);
    void acknowledge(Request& request, session::Status status);
    /// Passes on the events of the oldest stream, and moves to the next stream once that would lose none.
    void advance();
    void passOnEvents(Request& stream);
    void answerPings();
    void tell(const session::ServerFrame& frame);
    void end(const transport::Closure& closure);
    void deliver();

    transport::Dialer& m_dialer;
    transport::DialRequest m_server;
    widget::Dialect m_dialect;
    transport::Handshake m_handshake;
    std::optional<QString> m_token;
    /// Both are children of this, oldest first.
    QList<Request*> m_streams;
    QList<Request*> m_commands;
    /// The ids of the latest events that were passed on, which a later stream may bring again.
    QSet<QString> m_passedOn;
    int m_pongsOwed = 0;

    std::deque<QByteArray> m_inbox;
    std::optional<transport::Closure> m_closure;
    PostedCall m_deliver{this, [this] { deliver(); }};
    bool m_reading = true;
    bool m_hasReportedClose = false;
};

} // namespace drawbridge::client
