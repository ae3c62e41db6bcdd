#pragma once

#include "transport/link.h"

#include <memory>

namespace drawbridge::proxy {

/// Passes messages, backpressure and the close between two links, and destroys itself when both have ended.
class LinkRelay : public QObject
{
public:
    LinkRelay(std::unique_ptr<transport::Link> client, std::unique_ptr<transport::Link> server, QObject* parent);
    ~LinkRelay() override;

private:
    void pass(transport::Link* from, transport::Link* to);

    std::unique_ptr<transport::Link> m_client;
    std::unique_ptr<transport::Link> m_server;
    int m_open = 2;
};

} // namespace drawbridge::proxy
