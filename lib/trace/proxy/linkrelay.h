#pragma once

#include "lib/base/transport/link.h"
#include "lib/trace/proxy/answerwatch.h"

#include <memory>

namespace drawbridge::proxy {

/// Passes messages, backpressure and the close between two links, and destroys itself when both have ended.
class LinkRelay : public QObject
{
public:
    LinkRelay(std::unique_ptr<transport::Link> client, std::unique_ptr<transport::Link> server, QObject* parent);
    ~LinkRelay() override;

    /// Ends both links as soon as no answer is under way.
    void endWhenIdle();

private:
    void pass(trace::Side side, transport::Link* from, transport::Link* to);

    std::unique_ptr<transport::Link> m_client;
    std::unique_ptr<transport::Link> m_server;
    AnswerWatch m_answers;
    bool m_ending = false;
    int m_openLinks = 2;
};

} // namespace drawbridge::proxy
