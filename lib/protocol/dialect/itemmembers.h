#pragma once

// What the key and the value of one member say, in an element, a step or a result of any widget.

#include "lib/protocol/dialect/jsonsource.h"

namespace drawbridge::widget::members {

/// What a member of an item tells. Harmless is a member of ours that bears on no guard.
enum class Meaning {
    Unknown,
    Harmless,
    Id,
    Target,
    Kind,
    Type,
    Label,
    Hint,
    List,
    Row,
    Field,
    Op,
    Ok,
    Reason,
    Complaint,
    Submit,
    Sensitive,
    Value
};

/// In any letter case.
inline bool isWord(QAnyStringView text, QLatin1String word)
{
    return text.size() == word.size() && QAnyStringView::compare(text, word, Qt::CaseInsensitive) == 0;
}

inline bool isWord(QAnyStringView text, const char* word)
{
    return isWord(text, QLatin1String(word));
}

Meaning meaningOfOurKey(QAnyStringView key);

// These guess at a key that neither we nor the dialect know.

bool isNamedLikeValue(const QString& key);
bool isNamedLikeText(const QString& key);
bool isNamedLikeSecrecyFlag(const QString& key);
/// Whether the key says which item this is or what became of it, so that its text is not something typed.
bool isNamedLikeDescription(const QString& key);

/// A flag counts as raised unless it plainly is not: widgets also send 1, "true" and "yes".
bool isRaised(const JsonSource& flag);
/// Empty for null, an object or a list.
QString textOf(const JsonSource& source);

} // namespace drawbridge::widget::members
