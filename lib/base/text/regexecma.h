#pragma once

#include <QString>

namespace drawbridge {

/// Respells the parts of an ECMA-262 pattern that PCRE2 reads differently whatever its options.
/// What only PCRE2 knows, such as `\A` or `[[:alpha:]]`, is left as it is.
QString ecmaAsPcre(const QString& pattern);

} // namespace drawbridge
