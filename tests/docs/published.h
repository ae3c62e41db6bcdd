#pragma once

#include "lib/base/json/codec.h"

namespace drawbridge::testing {

/// A part of one of the JSON Schemas in docs/schemas.
struct Published {
    QString file;
    Json json;
    /// The $ref that led here, if one did.
    QString reference;

    /// The whole of KIND.schema.json.
    static Published schemaOf(const QString& kind);
    /// A schema written inside this one, or what it refers to.
    Published part(const Json& written) const;
    Mismatch check(const Json& value) const;
};

} // namespace drawbridge::testing
