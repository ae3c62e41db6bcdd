#pragma once

#include "lib/base/json/json.h"

namespace drawbridge {

/// A YAML 1.2 document that reads back as the same value, after a comment of one line.
QByteArray yamlText(const QString& comment, const Json& value);

} // namespace drawbridge
