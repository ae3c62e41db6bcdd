#pragma once

#include <QByteArray>
#include <QMap>

namespace drawbridge::testing {

/// Feeds any bytes to a parser, which must survive them. False when what it made of them breaks a promise.
using FuzzTarget = bool (*)(const QByteArray& input);

/// By the name of the folder in corpus/ that holds its seeds, and every input that ever broke it.
const QMap<QString, FuzzTarget>& fuzzTargets();

} // namespace drawbridge::testing
