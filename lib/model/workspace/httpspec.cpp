#include "lib/model/workspace/httpspec.h"

#include "lib/model/workspace/httptemplate.h"

namespace drawbridge::workspace {
namespace {

struct HttpMistake {
    Q_DECLARE_TR_FUNCTIONS(Workspace)
};

} // namespace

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
    const bool hasBody = !body.isNull() && body != Json("");
    if (hasBody && !sendsBody())
        return DecodeError{{"body"}, HttpMistake::tr("does not go with the method %1").arg(verb())};
    // Within a text, nothing could keep an argument to one value.
    const bool isStructured = body.isObject() || body.isArray() || TextTemplate::of(body.string()).isOneArgument();
    if (hasBody && !isStructured)
        return DecodeError{{"body"}, HttpMistake::tr("must be an object, a list or one {{args.NAME}}, not a text")};
    if (timeout == Millis(0))
        return DecodeError{{"timeout_ms"}, HttpMistake::tr("must be at least 1")};
    return mistakeInTemplate(*this);
}

} // namespace drawbridge::workspace
