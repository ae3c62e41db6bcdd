#include "lib/protocol/messagetext.h"

#include "lib/base/text/characters.h"
#include "lib/protocol/widget/widget.h"

#include <QCoreApplication>

namespace drawbridge {

Mismatch checkMessageText(const QString& message)
{
    if (QStringView(message).trimmed().isEmpty())
        return DecodeError{{"message"}, QCoreApplication::translate("Protocol", "must not be blank")};
    if (characterCount(message) > widget::maxMessageCharacters)
        return DecodeError{
            {"message"},
            QCoreApplication::translate("Protocol", "must be at most %1 characters").arg(widget::maxMessageCharacters)};
    return {};
}

} // namespace drawbridge
