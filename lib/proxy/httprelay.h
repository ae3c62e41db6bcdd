#pragma once

#include "transport/httpexchange.h"
#include "transport/httpparser.h"
#include "transport/stream.h"

#include <QSslConfiguration>

namespace drawbridge::proxy {

/// All but the fields that concern only one hop.
transport::Headers endToEnd(const transport::Headers& headers);

/// Passes one HTTP request to the server, on a connection of its own, and streams the answer back as it comes.
/// It destroys itself at the end.
class HttpRelay : public QObject
{
    Q_OBJECT
public:
    HttpRelay(std::unique_ptr<transport::HttpExchange> exchange, QUrl upstream,
              const std::optional<QSslConfiguration>& tls, QObject* parent);

signals:
    void failed(const QString& message);

private:
    void sendRequest(QTcpSocket* socket);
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
