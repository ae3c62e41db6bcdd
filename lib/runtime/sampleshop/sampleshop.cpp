#include "lib/runtime/sampleshop/sampleshop.h"

#include "lib/base/core/ids.h"
#include "lib/base/transport/httpexchange.h"
#include "lib/runtime/sampleshop/signin.h"

#include <QRegularExpression>

namespace drawbridge::sampleshop {
namespace {

struct Order {
    const char* id;
    const char* customer;
    const char* item;
    int euros;
};

constexpr Order orders[] = {{"K-2041", regularCustomer, "Gooseneck kettle", 64},
                            {"K-2077", "visitor-91c0", "Hand grinder", 120}};

struct ShopAnswer {
    int status;
    Json body;
};

ShopAnswer refusal(int status, const char* reason)
{
    return {status, Json::Object{Json::Member{"error", reason}}};
}

ShopAnswer refund(const Order& order, const QByteArray& body)
{
    const Result<Json> asked = Json::parse(body);
    const Json amount = asked ? (*asked)["amount"] : Json();
    if (amount.toDouble() <= 0 || amount.toDouble() > order.euros)
        return refusal(422, "The amount must be above 0, and no more than was paid.");
    return {201,
            Json::Object{
                {"refund", "R-" + randomUuid().left(6)}, {"order", order.id}, {"amount", amount}, {"currency", "EUR"}}};
}

ShopAnswer answerTo(const transport::HttpRequest& request)
{
    const QString path = request.url.path();
    if (path == u"/keys")
        return {200, publicKeys()};
    static const QRegularExpression route(R"(\A/orders/([^/]+)(/refund)?\z)");
    const QRegularExpressionMatch match = route.match(path);
    const bool isRefund = match.hasCaptured(2);
    if (!match.hasMatch() || request.method != (isRefund ? "POST" : "GET"))
        return refusal(404, "There are GET /orders/ID and POST /orders/ID/refund.");
    const auto* order =
        std::ranges::find(orders, match.captured(1), [](const Order& each) { return QString(each.id); });
    if (order == std::end(orders))
        return refusal(404, "There is no such order.");
    if (transport::header(request.headers, "X-Customer") != QByteArray(order->customer))
        return refusal(403, "This order belongs to another customer.");
    if (isRefund)
        return refund(*order, request.body);
    return {200,
            Json::Object{{"order", order->id}, {"item", order->item}, {"paid", order->euros}, {"currency", "EUR"}}};
}

void serveShopRequest(std::unique_ptr<transport::HttpExchange> exchange)
{
    const ShopAnswer answer = answerTo(exchange->request());
    exchange->respond(answer.status, {{"Content-Type", "application/json"}}, answer.body.compact());
}

void refuseSocket(std::unique_ptr<transport::Upgrade> upgrade)
{
    upgrade->refuse(404, "The sample shop has no WebSocket.");
}

} // namespace

void SampleShop::connectTo(workspace::Workspace& workspace)
{
    for (workspace::Site& site : workspace.sites) {
        if (site.identity)
            rewrite(site.identity->jwksUrl);
    }
    if (workspace.session.identity)
        rewrite(workspace.session.identity->jwksUrl);
    for (workspace::ToolSpec& tool : workspace.tools) {
        if (tool.http)
            rewrite(tool.http->url);
    }
}

void SampleShop::rewrite(QString& url)
{
    if (!url.startsWith(address.toString() + '/'))
        return;
    if (!m_listener) {
        auto opened = transport::Listener::open({}, {refuseSocket, serveShopRequest});
        if (!opened) {
            qWarning().noquote() << "The sample shop cannot open." << opened.error().message;
            return;
        }
        m_listener = std::move(*opened);
    }
    url.replace(0, address.size(), m_listener->url().toString());
}

bool signsInTo(const workspace::Site& site)
{
    return site.identity && site.identity->issuer == address;
}

void answerWithToken(transport::HttpExchange& exchange)
{
    exchange.respond(
        200, {{"Content-Type", "text/plain"}, {"Cache-Control", "no-store"}, {"X-Content-Type-Options", "nosniff"}},
        tokenFor(regularCustomer, std::chrono::minutes(5)).toLatin1());
}

} // namespace drawbridge::sampleshop
