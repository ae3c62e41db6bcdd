#include "lib/protocol/operators/unread.h"

namespace drawbridge {

UnreadMessage UnreadMessage::of(const QString& text, qint64 time)
{
    if (text.size() <= maxLength)
        return {text, time};
    const bool cutsACharacter = text[maxLength].isLowSurrogate();
    return {text.first(cutsACharacter ? maxLength - 1 : maxLength) + u'…', time};
}

void Unread::add(const UnreadMessage& message)
{
    ++count;
    messages.append(message);
    if (messages.size() > maxKept)
        messages.removeFirst();
}

} // namespace drawbridge
