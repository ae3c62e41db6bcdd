#pragma once

// The kinds of object that a dialect can describe, and where each lies in a frame.

#include "lib/protocol/dialect/dialect.h"
#include "lib/protocol/framespec.h"

namespace drawbridge::widget {

struct Shape {
    /// A member that holds an object of another shape, or a list of them.
    struct Inner {
        const char* key;
        /// nullptr where the object's own `type` names its shape.
        const char* shape;
    };

    /// Its section in a dialect. That of a frame, a block or a delta is its type.
    QString name;
    /// The fields that a dialect can give. A frame that only holds other shapes has none.
    FieldSpecs fields;
    std::vector<Inner> inner;
    bool isOfSession = false;

    const FieldSpec* field(QAnyStringView key) const;
    /// Its own map in the dialect, and what applies to it of the dialect's `session`.
    FieldMap mapIn(const Dialect& dialect) const;
    /// The shape of an object that lies in that member, which is in our words. nullptr when it has none that we know.
    const Shape* shapeIn(const Inner& member, const Json& object) const;
};

/// Those that have a section in a dialect.
const std::vector<Shape>& allShapes();
const Shape* shapeNamed(const QString& name);
/// nullptr for a frame that no dialect changes.
const Shape* shapeOfFrame(const Json& frame);

/// Kinds that stand for an input and a button, each with its flag.
inline const QStringList flaggedKinds{"password", "submit"};

/// The values that a field of ours may hold, or none when it is free.
QStringList wordsOfField(const Shape& shape, const FieldSpec& field);
/// False for the fields that the protocol fixes, by which masking finds a tool's arguments.
bool mayBeRenamed(const FieldSpec& field);

} // namespace drawbridge::widget
