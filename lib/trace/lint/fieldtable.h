#pragma once

// Both protocols' frames and fields, for lint, for explaining a frame, and for templates.

#include "lib/base/json/json.h"
#include "lib/trace/lint/frametype.h"

#include <vector>

namespace drawbridge::lint {

/// Who says so: the protocol's own document, or only Drawbridge, where that document leaves it open.
enum class Authority : quint8 { Protocol, Drawbridge };

enum class Sender : quint8 { Client, Server };

/// Sets of JSON types, with a bit for each Json::Type.
namespace kinds {
constexpr int null = 1, boolean = 2, number = 4, string = 8, list = 16, object = 32, any = 63;
}

struct FieldSpec;
using Fields = std::vector<FieldSpec>;

/// A word that a field may hold, and the further fields that its object then has.
struct WordSpec {
    const char* name;
    const char* meaningText = nullptr;
    Fields fields;
};

struct FieldSpec {
    const char* name;
    int kinds;
    /// Who demands that it be there; nobody when it is optional.
    std::optional<Authority> requiredBy;
    /// Who fixes its type and its words.
    Authority typedBy;
    const char* meaningText;
    /// JSON, with ' for ". A required field without one takes its first word, or is built from `fields`.
    const char* example = nullptr;
    /// The only strings allowed, when not empty.
    std::vector<WordSpec> words;
    /// Of this object, or of each object in this list.
    Fields fields;

    const WordSpec* word(const Json& value) const;
    /// Of the word that it holds where that has one, else of the field.
    QString meaning(const Json& value = {}) const;
};

/// Those of `fields`, and those that the words in `object` add.
std::vector<const FieldSpec*> fieldsOf(const Fields& fields, const Json& object);
/// As in "a string or null".
QString describeKinds(int kinds);

struct FrameSpec {
    FrameType type;
    TracedProtocol protocol;
    Sender sender;
    const char* meaningText;
    Fields fields;

    QString meaning() const;
    /// A valid frame to start from.
    Json example() const;
};

const std::vector<FrameSpec>& allFrames();
/// nullptr when that side of that protocol has no such frame.
const FrameSpec* frameSpec(TracedProtocol protocol, Sender sender, FrameType type);

} // namespace drawbridge::lint
