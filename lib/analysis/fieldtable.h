#pragma once

// Both protocols' frames and fields, for lint, for explaining a frame, and for templates.

#include "analysis/frametype.h"
#include "base/json.h"

#include <vector>

namespace drawbridge::analysis {

/// Who says so: the protocol's own document, or only Drawbridge, where that document leaves it open.
enum class Authority : quint8 { Protocol, Drawbridge };

enum class Sender : quint8 { Client, Server };

/// JSON types, as bits.
enum Kinds : quint8 { Null = 1, Bool = 2, Number = 4, String = 8, List = 16, Object = 32, Any = 63 };

struct FieldSpec;
using Fields = std::vector<FieldSpec>;

/// The further fields that an object has when its `type` (or `kind`) is `name`.
struct VariantSpec {
    const char* name;
    const char* meaningText;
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
    /// JSON, with ' for ". An object or list without one is built from `fields`; any other stays out of templates.
    const char* example = nullptr;
    /// The only strings allowed, when not empty.
    std::vector<const char*> words;
    /// Of this object, or of each object in this list.
    Fields fields;
    /// For the field that tells variants apart, whose words are their names.
    std::vector<VariantSpec> variants;

    QString meaning() const;
};

struct FrameSpec {
    FrameType type;
    Protocol protocol;
    Sender sender;
    const char* meaningText;
    Fields fields;

    QString meaning() const;
    /// A valid frame to start from.
    Json example() const;
};

const std::vector<FrameSpec>& allFrames();
/// nullptr when that side of that protocol has no such frame.
const FrameSpec* frameSpec(Protocol protocol, Sender sender, FrameType type);

} // namespace drawbridge::analysis
