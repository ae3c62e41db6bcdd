#include "lib/model/workspace/httpspec.h"

namespace drawbridge::workspace {

QString HttpSpec::verb() const
{
    if (!method.isEmpty())
        return method.toUpper();
    return body.isNull() ? "GET" : "POST";
}

bool HttpSpec::sendsBody() const
{
    const bool onlyReads = verb() == u"GET" || verb() == u"HEAD";
    return !onlyReads && body != Json("");
}

Mismatch HttpSpec::validate() const
{
    const QStringList verbs{"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"};
    if (!verbs.contains(verb()))
        return codec::within("method", codec::notOneOf(method, verbs));
    return {};
}

} // namespace drawbridge::workspace
