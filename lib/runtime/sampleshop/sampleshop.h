#pragma once

#include "lib/base/transport/listener.h"
#include "lib/model/workspace/workspace.h"

namespace drawbridge::sampleshop {

/// A company's back end in miniature, for the demo and the starter:
///
///     GET  /keys                 the keys of its sign-in
///     GET  /orders/ID            for the customer in X-Customer, if the order is theirs
///     POST /orders/ID/refund     the same, with {"amount": N}
///
/// It has a port of its own on 127.0.0.1, so nothing that reaches the server reaches it. It keeps nothing, and it gives
/// out no token.
class SampleShop
{
public:
    /// Points the workspace's tools and identities that name the shop at its port, which opens when first needed.
    void connectTo(workspace::Workspace& workspace);

private:
    void rewrite(QString& url);

    std::unique_ptr<transport::Listener> m_listener;
};

/// Whether a token from the sample shop's sign-in makes a visitor of that site a customer.
bool signsInTo(const workspace::Site& site);

/// GET /shop/token, for the demo's page: a token for the regular customer.
void answerWithToken(transport::HttpExchange& exchange);

} // namespace drawbridge::sampleshop
