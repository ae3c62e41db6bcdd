#include "lib/server/endpoints/jsonbody.h"

#include <QCoreApplication>

namespace drawbridge::server {

Result<Json> parseFrame(QByteArrayView bytes, transport::Payload payload)
{
    if (payload == transport::Payload::Binary || !bytes.isValidUtf8())
        return Error{QCoreApplication::translate("Server", "Expected JSON as UTF-8 text, not binary data.")};
    Result<Json> json = Json::parse(bytes);
    if (json && !json->isObject())
        return Error{QCoreApplication::translate("Server", "Expected a JSON object, not %1.")
                         .arg(describeType(json->type()).english)};
    return json;
}

} // namespace drawbridge::server
