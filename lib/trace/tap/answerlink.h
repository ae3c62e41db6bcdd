#pragma once

#include "lib/base/core/postedcall.h"
#include "lib/base/transport/httpexchange.h"
#include "lib/base/transport/link.h"

namespace drawbridge::tap {

/// An HTTP request that was accepted, in the shape of a link, so that the tap treats it as it does a socket. Its body
/// is the one message received, and each message sent is an event of the answer, or the whole JSON answer.
class AnswerLink : public transport::Link
{
public:
    explicit AnswerLink(std::unique_ptr<transport::HttpExchange> exchange);

    /// For the bytes that are no message.
    transport::HttpExchange& exchange() { return *m_exchange; }
    /// Emits received() with the request's body, at once.
    void offerBody();
    /// Notes the answer's head. A JSON answer's goes out with its message, whose length a fault may yet change.
    void setHead(int status, const transport::Headers& headers);
    /// Sends the head, for a body that is streamed.
    void beginBody();

    const transport::Handshake& handshake() const override { return m_handshake; }
    /// For a message that a fault or the composer made, which comes with no bytes of its own.
    void send(QByteArrayView message, transport::Payload payload) override;
    void sendCarried(QByteArrayView message, QByteArrayView carrier) override;
    void ping() override {}
    /// `normal` ends the answer. Any other code cuts it.
    void close(int code, const QString& reason) override;
    void abort() override { close(transport::closecode::lost, {}); }
    void setReading(bool) override {}
    bool isCongested() const override { return m_exchange->isCongested(); }

private:
    /// For a message that is sent in the server's place.
    void makeUpHead(bool isStream);
    void respond(const transport::Headers& headers, QByteArrayView body);
    void finish(const transport::Closure& closure);

    std::unique_ptr<transport::HttpExchange> m_exchange;
    transport::Handshake m_handshake;
    bool m_isStreaming = false;
    std::optional<transport::Closure> m_closure;
    PostedCall m_reportClose{this, [this] { emit closed(transport::Closure(*m_closure)); }};
};

/// The request as a link's handshake.
transport::Handshake handshakeOf(const transport::HttpRequest& request);

} // namespace drawbridge::tap
