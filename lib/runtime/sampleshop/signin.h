#pragma once

// The sample shop's sign-in. Its key is made when it is first needed, and ends with the process. Any thread may call
// these.

#include "lib/base/core/clock.h"
#include "lib/base/json/json.h"

namespace drawbridge::sampleshop {

/// What a workspace calls the sample shop, and the issuer of its tokens. No real host can have this name.
constexpr QStringView address = u"https://sample-shop.invalid";
/// The one customer who has orders there, and whom the console's chat plays at first.
constexpr auto regularCustomer = "visitor-7f3a";

/// A JSON Web Key Set.
Json publicKeys();
QString tokenFor(const QString& subject, Millis lifetime);

} // namespace drawbridge::sampleshop
