#include "lib/trace/tap/streamcatcher.h"

#include "lib/trace/tap/requesttypes.h"

namespace drawbridge::tap {

StreamCatcher::StreamCatcher(ExchangePtr exchange, std::function<ExchangePtr(ExchangePtr)> record)
    : HttpExchange(exchange->request()), m_record(std::move(record))
{
    follow(std::move(exchange));
}

void StreamCatcher::respond(int status, transport::Headers headers, QByteArrayView body)
{
    catchStream(headers);
    m_exchange->respond(status, std::move(headers), body);
}

void StreamCatcher::begin(int status, const transport::Headers& headers)
{
    catchStream(headers);
    m_exchange->begin(status, headers);
}

void StreamCatcher::follow(ExchangePtr exchange)
{
    m_exchange = std::move(exchange);
    connect(m_exchange.get(), &HttpExchange::drained, this, &HttpExchange::drained);
    connect(m_exchange.get(), &HttpExchange::abandoned, this, &HttpExchange::abandoned);
}

void StreamCatcher::catchStream(const transport::Headers& headers)
{
    if (trace::bodyKindOf(contentTypeIn(headers)) != trace::BodyKind::Events)
        return;
    m_exchange->disconnect(this);
    follow(m_record(std::move(m_exchange)));
}

} // namespace drawbridge::tap
