#pragma once

// Where an operation's request goes, and with which keys.

#include "lib/model/openapi/openapi.h"
#include "lib/model/openapi/references.h"

namespace drawbridge::openapi {

/// The address that the operation's path follows. One that the description does not give in full is a `${NAME}`.
QString serverOf(const Json& document, const Operation& operation);

/// Adds the keys of the first of the operation's security schemes that a request can carry, each as a `${NAME}`.
Result<void> addKeys(References& references, const Operation& operation, workspace::HttpSpec& request);

void addCookie(workspace::HttpSpec& request, const QString& name, const QString& value);

} // namespace drawbridge::openapi
