#pragma once

#include "lib/base/json/json.h"
#include "lib/base/transport/httpexchange.h"

#include <memory>

namespace drawbridge::server {

/// One request to the JSON API, with its CORS headers. It deletes itself once it is answered or abandoned.
class HttpCall : public QObject
{
    Q_OBJECT
public:
    HttpCall(std::unique_ptr<transport::HttpExchange> exchange, QObject* parent);

    const transport::HttpRequest& request() const { return m_exchange->request(); }
    transport::HttpExchange& exchange() { return *m_exchange; }
    QString header(QByteArrayView name) const;
    std::optional<QString> origin() const;

    /// Lets the request's origin read the answer.
    void allowOrigin();
    /// Answers a preflight or a wrong method itself, and then gives false.
    bool expectMethod(const QList<QByteArray>& methods);

    void answer(const Json& body, int status = 200);
    /// `code` is an error code of either protocol, and decides the status.
    void refuse(const QString& code, const QString& message);
    void beginStream(const QByteArray& contentType);
    void endStream();

private:
    /// Adds a field to the answer, and lets a script of another origin read it.
    void addReadableHeader(const QByteArray& name, const QByteArray& value);

    std::unique_ptr<transport::HttpExchange> m_exchange;
    transport::Headers m_headers{
        {"Cache-Control", "no-store"}, {"Vary", "Origin"}, {"X-Content-Type-Options", "nosniff"}};
};

} // namespace drawbridge::server
