#pragma once

#include "lib/base/json/json.h"

#include <QHash>

namespace drawbridge::agents {

/// A tool's schema as model APIs take it: a plain object with `properties` at the top, and `items` in every array.
/// It may allow more than `schema` does, which is safe because a call is still checked against the original.
Json schemaForModel(const Json& schema);
/// Gives a stand-in to each of the top's properties whose name Anthropic's API refuses, such as `$filter`.
/// The result has the real name for each stand-in.
QHash<QString, QString> renameUnfitProperties(Json& schema);

/// What a `$ref` into the same schema points at, or null.
Json referredSchema(const Json& root, const QString& reference);
/// Tells the model in the description of keywords that were taken out of `schema`, unless they are very long.
void describeConditions(Json& schema, const Json& conditions);

} // namespace drawbridge::agents
