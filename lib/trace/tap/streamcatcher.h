#pragma once

#include "lib/base/transport/httpexchange.h"

#include <functional>
#include <memory>

namespace drawbridge::tap {

/// Stands in for a request that is not recorded, in case its answer turns out to be an event stream. Until then, and
/// for any other answer, it only passes each call on.
class StreamCatcher : public transport::HttpExchange
{
public:
    using ExchangePtr = std::unique_ptr<transport::HttpExchange>;

    /// `record` gives the exchange to go on with once a stream begins.
    StreamCatcher(ExchangePtr exchange, std::function<ExchangePtr(ExchangePtr)> record);

    void respond(int status, transport::Headers headers, QByteArrayView body) override;
    void respondText(int status, const QString& text) override { m_exchange->respondText(status, text); }
    void begin(int status, const transport::Headers& headers) override;
    void write(QByteArrayView bytes) override { m_exchange->write(bytes); }
    void end() override { m_exchange->end(); }
    void cut() override { m_exchange->cut(); }
    bool isCongested() const override { return m_exchange->isCongested(); }

private:
    void follow(ExchangePtr exchange);
    void catchStream(const transport::Headers& headers);

    ExchangePtr m_exchange;
    std::function<ExchangePtr(ExchangePtr)> m_record;
};

} // namespace drawbridge::tap
