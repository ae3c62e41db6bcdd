#include "lib/server/tools/claims.h"

namespace drawbridge::tools {

Result<QString> claimOf(const std::optional<Customer>& customer, const QString& claim)
{
    if (!customer)
        return Error{"This tool is only for a verified customer, and the visitor is not one, so it did not run. "
                     "They have to sign in first."};
    // A back end may take an empty value for "anyone".
    QString value = customer->claims.value(claim);
    if (value.trimmed().isEmpty() || value == u"null")
        return Error{QString("This tool needs the claim \"%1\", which the customer's sign-in does not have, so it did "
                             "not run.")
                         .arg(claim)};
    return value;
}

} // namespace drawbridge::tools
