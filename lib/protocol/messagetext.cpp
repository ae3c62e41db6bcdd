#include "protocol/messagetext.h"

#include "protocol/widget.h"

#include <QCoreApplication>

namespace drawbridge {

qsizetype characterCount(QStringView text)
{
    return std::ranges::count_if(text, [](QChar unit) { return !unit.isLowSurrogate(); });
}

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
