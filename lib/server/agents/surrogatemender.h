#pragma once

#include <QByteArray>

namespace drawbridge::agents {

/// Rejoins a character that a stream has cut in two. A server that counts in UTF-16 may end one event's string with
/// the first half of an emoji, escaped, and begin the next event's with the second.
class SurrogateMender
{
public:
    /// Takes the JSON of each event in turn, and moves such a first half to the event that has the second.
    QByteArray mend(const QByteArray& json);

private:
    QByteArray m_firstHalf;
};

} // namespace drawbridge::agents
