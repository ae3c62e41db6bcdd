#pragma once

#include "lib/base/json/json.h"

namespace drawbridge {

/// A YAML 1.2 document that reads back as the same value, after a comment. That must hold no control character
/// but line feeds.
QByteArray yamlText(const QString& comment, const Json& value);

} // namespace drawbridge
