#include "lib/server/endpoints/httpcall.h"

#include "lib/protocol/httpstatus.h"

namespace drawbridge::server {
namespace {

/// Names the credential that the request's path takes.
QByteArray challengeFor(const transport::HttpRequest& request)
{
    const bool takesSiteKey = request.url.path() == u"/message" || request.url.path() == u"/conversation";
    return takesSiteKey ? R"(X-Widget-Key realm="drawbridge")" : R"(Bearer realm="drawbridge")";
}

/// A queue moves on within moments, a minute's limit lifts within a minute, and a month's is not worth asking often.
int secondsBeforeRetry(const QString& code)
{
    if (code == u"busy")
        return 5;
    if (code == u"rate_limited")
        return 60;
    return 3600;
}

} // namespace

HttpCall::HttpCall(std::unique_ptr<transport::HttpExchange> exchange, QObject* parent)
    : QObject(parent), m_exchange(std::move(exchange))
{
    connect(m_exchange.get(), &transport::HttpExchange::abandoned, this, &QObject::deleteLater);
}

QString HttpCall::header(QByteArrayView name) const
{
    return QString::fromUtf8(transport::header(request().headers, name).value_or(QByteArray()));
}

std::optional<QString> HttpCall::origin() const
{
    return transport::header(request().headers, "Origin") ? std::optional(header("Origin")) : std::nullopt;
}

void HttpCall::allowOrigin()
{
    if (origin())
        m_headers.append({"Access-Control-Allow-Origin", origin()->toUtf8()});
}

bool HttpCall::expectMethod(const QList<QByteArray>& methods)
{
    if (methods.contains(request().method))
        return true;
    m_headers.append({"Allow", methods.join(", ")});
    if (request().method != "OPTIONS") {
        answer(Json::Object{{"code", "bad_request"}, {"message", tr("Use %1 here.").arg(methods.join(", "))}}, 405);
        return false;
    }
    m_exchange->respond(204,
                        m_headers + transport::Headers{{"Access-Control-Allow-Methods", methods.join(", ")},
                                                       {"Access-Control-Allow-Headers",
                                                        "Authorization, Content-Type, Last-Event-ID, X-Widget-Key"},
                                                       {"Access-Control-Max-Age", "600"}});
    deleteLater();
    return false;
}

void HttpCall::answer(const Json& body, int status)
{
    m_exchange->respond(status, m_headers + transport::Headers{{"Content-Type", "application/json"}}, body.compact());
    deleteLater();
}

void HttpCall::refuse(const QString& code, const QString& message)
{
    const int status = httpStatusOf(code);
    if (status == 401)
        addReadableHeader("WWW-Authenticate", challengeFor(request()));
    if (status == 429)
        addReadableHeader("Retry-After", QByteArray::number(secondsBeforeRetry(code)));
    answer(Json::Object{{"code", code}, {"message", message}}, status);
}

void HttpCall::addReadableHeader(const QByteArray& name, const QByteArray& value)
{
    m_headers.emplaceBack(name, value);
    m_headers.emplaceBack("Access-Control-Expose-Headers", name);
}

void HttpCall::beginStream(const QByteArray& contentType)
{
    m_exchange->begin(200, m_headers + transport::Headers{{"Content-Type", contentType}, {"X-Accel-Buffering", "no"}});
}

void HttpCall::endStream()
{
    m_exchange->end();
    deleteLater();
}

} // namespace drawbridge::server
