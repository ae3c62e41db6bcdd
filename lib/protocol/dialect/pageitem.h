#pragma once

#include "lib/protocol/dialect/jsonsource.h"
#include "lib/protocol/dialect/targets.h"

namespace drawbridge::widget {

/// An element of a manifest, a step, or a step's result.
struct PageItem {
    /// Its place in its list. One that lies within another has the place of that one.
    qsizetype index = 0;
    /// An element's id, or the target of a step or a result.
    QString id;
    /// What repeated keys also call it.
    QStringList otherIds;
    QString label;
    /// Its `name`, `autocomplete` and the like, which tell what a field is for.
    QStringList hints;
    /// Nothing when it has no kind that we know, or two.
    std::optional<ElementKind> kind;
    QString list;
    std::optional<int> row;
    QString field;
    /// Of a step, in our words.
    QString op;
    /// Of a result.
    bool failed = false;

    /// By a flag, by the kind or type `password`, or by a refusal with the reason `sensitive`.
    bool markedSensitive = false;
    /// The `submit` flag, where it has one.
    std::optional<bool> submitFlag;
    bool hasSubmitType = false;
    /// A member that we do not know speaks of submitting.
    bool hintsAtSubmit = false;
    bool hasUnknownMembers = false;
    QList<ValuePlace> values;
    /// The texts of members that we do not know. Where the item has no id, one of them is likely to be it.
    QStringList unknownTexts;
    /// Texts that may be or quote what was typed: those members unless their key tells otherwise, and an error.
    QList<ValuePlace> doubtfulValues;

    bool hasId(const QString& wanted) const { return id == wanted || otherIds.contains(wanted); }
    bool isCell() const { return !list.isEmpty() && !field.isEmpty(); }
    /// It is marked so, or is named like a password or a card's details.
    bool isSensitive() const;
    bool isSubmit() const { return submitFlag.value_or(false) || hasSubmitType; }
    /// Whether pressing it is known not to submit. `flagIsUsed` says that this widget flags its submits in a way that
    /// we read, so that the lack of a flag tells something whatever the element's shape.
    bool isNoSubmit(bool flagIsUsed) const;
};

} // namespace drawbridge::widget
