#include "lib/base/transport/postlink.h"

#include "lib/base/core/worker.h"
#include "lib/base/transport/connector.h"
#include "lib/base/transport/failures.h"
#include "lib/base/transport/httpparser.h"
#include "lib/base/transport/sse.h"
#include "lib/base/transport/urls.h"

#include <QPointer>
#include <QTcpSocket>
#include <QTimer>
#include <deque>

namespace drawbridge::transport {
namespace {

/// One attempt to connect, with a time limit. It is a child of the caller's context, and destroys itself when it has
/// reported.
class TimedConnection : public QObject
{
public:
    TimedConnection(const DialRequest& request, QObject* context, std::function<void(ConnectedStream)> done)
        : QObject(context), m_url(request.url), m_done(std::move(done))
    {
        Result<Endpoint> endpoint = endpointOf(asWebSocketUrl(request.url), request.caFile);
        if (!endpoint) {
            postTo(this, [this, error = endpoint.error()] { conclude(error); });
            return;
        }
        endpoint->fingerprint = request.fingerprint;
        openStream(*endpoint, this, [this](ConnectedStream stream) { conclude(std::move(stream)); });
        startTimer(request.timeout);
    }

private:
    void timerEvent(QTimerEvent*) override { conclude(Error{describeSilence(m_url)}); }

    void conclude(ConnectedStream outcome)
    {
        const auto done = std::move(m_done);
        delete this;
        done(std::move(outcome));
    }

    QUrl m_url;
    std::function<void(ConnectedStream)> m_done;
};

class PostLink : public Link
{
public:
    PostLink(std::unique_ptr<Stream> stream, const DialRequest& request) : m_stream(std::move(stream))
    {
        m_handshake.method = "POST";
        m_handshake.url = request.url;
        m_handshake.origin = request.origin;
        m_handshake.headers = request.headers;
        m_handshake.peerAddress = m_stream->socket().peerAddress();
        m_handshake.peerPort = m_stream->socket().peerPort();
        m_handshake.target = request.url.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority | QUrl::RemoveFragment);
        expectAnswer();
        connect(m_stream.get(), &Stream::readable, this, [this] { m_service.post(); });
        m_silence.callOnTimeout(this, [this] {
            // While we do not read, the silence is our own doing.
            if (m_reading)
                end({.byPeer = true});
        });
        m_stream->wake();
    }

    const Handshake& handshake() const override { return m_handshake; }
    void ping() override {}
    bool isCongested() const override { return false; }
    void abort() override { close(closecode::lost, {}); }

    void send(QByteArrayView body, Payload) override
    {
        if (m_hasAsked || m_closure)
            return;
        m_hasAsked = true;
        Headers headers{{"Host", hostField(m_handshake.url)},
                        {"Accept", "text/event-stream, application/json"},
                        {"Content-Type", "application/json"},
                        {"Content-Length", QByteArray::number(body.size())},
                        {"Connection", "close"}};
        if (!m_handshake.origin.value_or(QString()).isEmpty())
            headers.emplaceBack("Origin", m_handshake.origin->toUtf8());
        QByteArray& output = m_stream->output();
        output += "POST " + m_handshake.target + " HTTP/1.1\r\n";
        appendHeaders(output, headers + m_handshake.headers);
        output.append(body);
        m_silence.start(longestRequestSilence);
    }

    void close(int code, const QString& reason) override
    {
        m_messages.clear();
        end({code, reason});
    }

    void setReading(bool reading) override
    {
        if (reading && !m_reading)
            m_service.post();
        m_reading = reading;
    }

private:
    void expectAnswer() { m_parser.emplace(HttpParser::Kind::Response, std::numeric_limits<qsizetype>::max()); }

    void service()
    {
        if (m_reading && m_messages.empty() && !m_closure)
            read();
        const QPointer<PostLink> alive(this);
        const bool hadMessages = !m_messages.empty();
        while (m_reading && !m_messages.empty()) {
            const QByteArray message = std::move(m_messages.front());
            m_messages.pop_front();
            emit received(message, Payload::Text);
            if (!alive)
                return;
        }
        if (m_closure && m_messages.empty() && !m_hasReportedClose) {
            m_hasReportedClose = true;
            emit closed(*m_closure);
        } else if (hadMessages && m_reading) {
            m_service.post();
        }
    }

    void read()
    {
        const QByteArray arrived = m_stream->read();
        if (!arrived.isEmpty())
            m_silence.start(longestRequestSilence);
        m_input += arrived;
        const bool isHttp = parse();
        if (const HttpHead* head = m_parser->head()) {
            m_handshake.status = head->status;
            m_handshake.answerHeaders = head->headers;
        }
        if (!isHttp || !takeBody())
            return end({closecode::protocolError});
        const bool hasRunDry = m_stream->isLost() && arrived.isEmpty();
        if (m_parser->isDone() || (hasRunDry && m_parser->endsWithConnection()))
            finishAnswer();
        else if (hasRunDry)
            end({.byPeer = true});
        else if (!arrived.isEmpty())
            m_service.post();
    }

    /// False for what is not HTTP.
    bool parse()
    {
        while (m_parser->parse(m_input)) {
            const bool isInterim = m_parser->isDone() && m_parser->head()->status < 200;
            if (!isInterim)
                return true;
            expectAnswer();
        }
        return false;
    }

    bool isEventStream() const
    {
        const HttpHead* head = m_parser->head();
        return head && header(head->headers, "Content-Type").value_or("").toLower().startsWith("text/event-stream");
    }

    /// False when an event, or an answer that is no stream, is past the limit.
    bool takeBody()
    {
        QByteArray& body = m_parser->body();
        if (!isEventStream())
            return body.size() <= SseReader::maxEventBytes;
        const Result<QList<SseEvent>> events = m_events.feed(body);
        body.clear();
        if (!events)
            return false;
        for (const SseEvent& event : *events)
            queue(event.data);
        return true;
    }

    void queue(const QByteArray& message)
    {
        // A link's text is valid UTF-8, which nothing in HTTP makes sure of.
        if (!message.isEmpty())
            m_messages.push_back(message.isValidUtf8() ? message : QString::fromUtf8(message).toUtf8());
    }

    void finishAnswer()
    {
        if (!isEventStream())
            queue(m_parser->body());
        else if (const std::optional<SseEvent> last = m_events.finish())
            queue(last->data);
        end({.code = closecode::normal, .byPeer = true});
    }

    void end(const Closure& closure)
    {
        m_service.post();
        if (m_closure)
            return;
        m_closure = closure;
        m_silence.stop();
        m_stream.reset();
    }

    std::unique_ptr<Stream> m_stream;
    Handshake m_handshake;
    QByteArray m_input;
    std::optional<HttpParser> m_parser;
    SseReader m_events;
    std::deque<QByteArray> m_messages;
    std::optional<Closure> m_closure;
    QTimer m_silence{this};
    PostedCall m_service{this, [this] { service(); }};
    bool m_hasAsked = false;
    bool m_reading = true;
    bool m_hasReportedClose = false;
};

} // namespace

void dialPost(const DialRequest& request, QObject* context, Dialer::Callback done)
{
    new TimedConnection(request, context, [request, done = std::move(done)](ConnectedStream stream) {
        if (stream)
            done({std::make_unique<PostLink>(std::move(*stream), request)});
        else
            done(DialError{stream.error().message});
    });
}

void knock(const DialRequest& request, QObject* context, std::function<void(const Result<void>&)> done)
{
    new TimedConnection(request, context, [done = std::move(done)](const ConnectedStream& stream) {
        done(stream ? Result<void>() : stream.error());
    });
}

} // namespace drawbridge::transport
