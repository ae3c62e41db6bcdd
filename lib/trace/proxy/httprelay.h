#pragma once

#include "lib/base/transport/connector.h"
#include "lib/base/transport/httpexchange.h"
#include "lib/base/transport/httpparser.h"

namespace drawbridge::proxy {

/// What a client is told with 502. The reason may name hosts and files, and is for whoever runs the proxy.
constexpr auto noAnswerText = "The proxy got no usable answer from its server. Its own output or window says why.";

/// All but the fields that concern only one hop.
transport::Headers endToEnd(const transport::Headers& headers);

/// Passes one HTTP request to the server, on a connection of its own, and streams the answer back as it comes.
/// It destroys itself at the end.
class HttpRelay : public QObject
{
    Q_OBJECT
public:
    HttpRelay(std::unique_ptr<transport::HttpExchange> exchange, const transport::Endpoint& upstream, QObject* parent);

signals:
    void failed(const QString& message);

private:
    void sendRequest(std::unique_ptr<transport::Stream> stream);
    void awaitResponse();
    void readResponse();
    void fail(const QString& message);
    void finish();

    /// Null once the relay has ended.
    std::unique_ptr<transport::HttpExchange> m_exchange;
    QUrl m_upstream;
    std::unique_ptr<transport::Stream> m_stream;
    std::optional<transport::HttpParser> m_parser;
    bool m_begun = false;
};

} // namespace drawbridge::proxy
