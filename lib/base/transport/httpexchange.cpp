#include "lib/base/transport/httpexchange.h"

#include "lib/base/core/footprint.h"
#include "lib/base/transport/httpconnection.h"

namespace drawbridge::transport {

HttpExchange::HttpExchange(HttpRequest request, HttpConnection* connection)
    : m_request(std::move(request)), m_connection(connection)
{
    if (!connection)
        return;
    connect(connection, &QObject::destroyed, this, [this] { m_connection = nullptr; });
    connect(connection, &HttpConnection::drained, this, &HttpExchange::drained);
    connect(connection, &HttpConnection::lost, this, &HttpExchange::abandoned, Qt::QueuedConnection);
}

HttpExchange::~HttpExchange()
{
    if (m_connection && m_connection->isAnswering())
        m_connection->cut();
    else
        HttpExchange::respondText(500, "The server gave up on this request.");
}

void HttpExchange::respond(int status, Headers headers, QByteArrayView body)
{
    if (m_connection && !m_connection->makeRoomFor(body.size()))
        return respondText(503, "Too many large answers are waiting to be read. Try again.");
    if (status != 204)
        headers.emplaceBack("Content-Length", QByteArray::number(body.size()));
    begin(status, headers);
    write(body);
    end();
}

void HttpExchange::respondText(int status, const QString& text)
{
    if (HttpConnection* connection = release())
        connection->respondText(status, text);
}

void HttpExchange::begin(int status, const Headers& headers)
{
    if (m_connection)
        m_connection->begin(status, headers);
}

void HttpExchange::write(QByteArrayView bytes)
{
    Footprint::note(this, m_connection);
    if (m_connection)
        m_connection->write(bytes);
}

void HttpExchange::writeEvent(QByteArrayView record, QByteArrayView)
{
    write(record);
}

void HttpExchange::cut()
{
    if (HttpConnection* connection = release())
        connection->cut();
}

void HttpExchange::end()
{
    if (HttpConnection* connection = release())
        connection->end();
}

bool HttpExchange::isCongested() const
{
    return m_connection && m_connection->isCongested();
}

/// The connection goes on to its next request, of which this exchange must hear nothing.
HttpConnection* HttpExchange::release()
{
    if (m_connection)
        m_connection->disconnect(this);
    return std::exchange(m_connection, nullptr);
}

} // namespace drawbridge::transport
