#pragma once

// Both protocols leave many shapes to each peer. A dialect says what another peer's words mean, and serves both to read
// that peer and to speak to it.

#include "lib/base/json/codec.h"

namespace drawbridge::widget {

/// Another peer's word, and ours for it.
struct Rename {
    QString theirs;
    QString ours;
};
/// In the order of the file. Of several words for one of ours, the first is spoken.
using Renames = QList<Rename>;

/// What one value of another peer's field says, as `status: done` says `ok: true`.
struct ValueMeaning {
    /// The value, as text.
    QString theirs;
    /// Our fields, each with a text, a number or a flag.
    Json::Object ours;
};

/// What one field of another peer means. It has either `ours` or `values`.
struct FieldMapping {
    /// A key, or a path such as "state.checked".
    QString theirs;
    QString ours;
    QList<ValueMeaning> values;

    /// Whether it can give that field of ours.
    bool gives(QAnyStringView ourField) const;
    /// What `values` make of a value. One that they do not list turns over each flag on which they all agree, so
    /// listing `done` as `ok: true` makes any other word `ok: false`.
    Json::Object meaningOf(const Json& value) const;
};
using FieldMap = QList<FieldMapping>;

struct Dialect {
    FieldMap element;
    FieldMap step;
    FieldMap result;
    Renames ops;
    Renames kinds;
    /// For each object of the session protocol that has the field, unless its own map gives that field.
    FieldMap session;
    /// For all further shapes, by their names in shapes.h.
    QMap<QString, FieldMap> others;
    /// Our own server writes its steps, the items of `done` and its errors in this dialect.
    bool speakToWidgets = false;

    bool isEmpty() const;
    /// The shape's own map, without `session`.
    FieldMap mapOf(const QString& shape) const;
    FieldMap& editMapOf(const QString& shape);
};
/// A shape, a field or a word on our side that does not exist is a mismatch.
Mismatch fromJson(const Json& json, Dialect& out, Keys keys);
Json toJson(const Dialect& dialect);

/// A frame of either protocol, in our words. What the dialect does not name stays as it is. Every member and item keeps
/// its place, so the result can be walked side by side with the frame: what a path gives is added at its object's end.
Json inOurWords(const Json& frame, const Dialect& dialect);
/// A frame of ours as the peer would have written it.
Json inTheirWords(const Json& frame, const Dialect& dialect);

// The same for a frame's text. Text that is no JSON object, or that the dialect does not change, keeps every byte.
QByteArray textInOurWords(const QByteArray& frame, const Dialect& dialect);
QByteArray textInTheirWords(const QByteArray& frame, const Dialect& dialect);

} // namespace drawbridge::widget
