#pragma once

// The frames' declarations as data, for code that handles anyone's JSON: lint, the masker, the inspector, templates.

#include "lib/protocol/declaration.h"

#include <vector>

namespace drawbridge {

struct FieldSpec;
using FieldSpecs = std::vector<FieldSpec>;

/// A word that a field may hold, and the further fields that its object then has.
struct WordSpec {
    const char* name;
    const char* meaningText = nullptr;
    FieldSpecs fields;
};

/// A FieldRule, with all that follows from its member's type.
struct FieldSpec {
    const char* name;
    /// A set of jsontypes.
    int types;
    std::optional<Authority> requiredBy;
    Authority typedBy;
    const char* meaningText;
    const char* example = nullptr;
    Secrecy secrecy = Secrecy::None;
    /// The only strings allowed, when not empty.
    std::vector<WordSpec> words;
    /// Of this object, or of each object in this list.
    FieldSpecs fields;

    /// nullptr when the value is none of `words`.
    const WordSpec* word(const Json& value) const;
    /// Translated. It is that of the word held, where that has one, and else that of the field.
    QString meaning(const Json& value = {}) const;
};

/// Those of `fields`, and those that the words in `object` add.
std::vector<const FieldSpec*> fieldsOf(const FieldSpecs& fields, const Json& object);
/// As in "a string or null".
QString describeTypes(int types);

/// One frame that one side of one protocol sends.
struct FrameSpec {
    FrameType type;
    Protocol protocol;
    Side sender;
    const char* meaningText;
    FieldSpecs fields;

    QString meaning() const;
    /// A valid frame to start from.
    Json example() const;
};

/// In the order of FrameType.
const std::vector<FrameSpec>& allFrames();
/// nullptr when that side of that protocol has no such frame.
const FrameSpec* frameSpec(Protocol protocol, Side sender, FrameType type);

} // namespace drawbridge
