#pragma once

// What other peers commonly call our fields and words. A proposed dialect starts from these. With no dialect they serve
// only to show what a server says, never to act on it.

#include "lib/base/json/json.h"

#include <QStringList>

namespace drawbridge::widget {

/// For a field of a shape in shapes.h: our name, and then the others, the likeliest first. Each is spelled as
/// plainName() gives it.
QStringList usualNames(const QString& shape, const QString& field);
/// Our value of that field which the peer's word commonly stands for. Null when there is none.
Json usualMeaning(const QString& shape, const QString& field, const QString& word);
/// In small letters, with no separators, so that `inView`, `in_view` and `in-view` are one name.
QString plainName(const QString& name);

/// The text or number that an object holds under a usual name of that field.
QString usualText(const Json& object, const QString& shape, const QString& field);
/// A value as JSON, cut short enough to show.
QString shownWhole(const Json& value);

struct ErrorWords {
    QString code;
    QString message;
};
/// From an error frame or the body of an HTTP refusal. When it has fields but none that is known to hold words, the
/// message is the whole of it.
ErrorWords readError(const Json& error);

} // namespace drawbridge::widget
