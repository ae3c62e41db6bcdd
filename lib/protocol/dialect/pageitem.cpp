#include "lib/protocol/dialect/pageitem.h"

#include "lib/protocol/credentials.h"

namespace drawbridge::widget {

bool PageItem::isSensitive() const
{
    if (markedSensitive)
        return true;
    // A link called "Forgot your password?" holds none.
    const bool mayHoldText = !kind || takesText(*kind) || takesChoice(*kind) || kind == ElementKind::Text;
    using credentials::namesSecretField;
    return mayHoldText &&
           (namesSecretField(id) || namesSecretField(label) || namesSecretField(field) ||
            std::ranges::any_of(otherIds, namesSecretField) || std::ranges::any_of(hints, namesSecretField));
}

bool PageItem::isNoSubmit(bool flagIsUsed) const
{
    if (isSubmit() || hintsAtSubmit)
        return false;
    if (submitFlag.has_value() || flagIsUsed)
        return true;
    // Any member that we do not know may be how this widget flags a button that submits.
    return kind && !(takesPress(*kind) && hasUnknownMembers);
}

} // namespace drawbridge::widget
