#pragma once

// The rules of form fields: what they hold, and when they are in error.

#include "lib/model/page/description.h"
#include "lib/model/page/inputtypes.h"

namespace drawbridge::page {

struct Node;

/// Whether the field takes this text: one of its options, or of its type and within its length.
bool holds(const ElementSpec& element, const QString& text, EntryMode entry = EntryMode::Whole);

/// What a field holds while this option is chosen: its label. An option with no value, such as "Choose one", counts as
/// nothing chosen.
QString textOfChosen(const widget::Option& option);

/// A field's texts once `value` is put over `texts`, on a page in `language`. Empty when the value names none of the
/// field's languages.
std::optional<QStringList> withValue(const ElementSpec& element, QStringList texts, const widget::FieldValue& value,
                                     const QString& language);

/// Why the field would stop a submit; empty when it would not.
QString problemWith(const Node& node);

} // namespace drawbridge::page
