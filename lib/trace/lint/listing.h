#pragma once

#include "lib/protocol/framespec.h"

namespace drawbridge::lint {

/// What one field of a frame is for.
struct FieldNote {
    /// As in "steps[].op".
    QString path;
    /// Its type, and who requires it. Empty for a field that the protocol does not have.
    QString form;
    QString meaning;
    bool missing = false;
};

/// A frame laid out for reading, in wire order and with its digits unchanged. Small objects and lists take one line.
struct Listing {
    static constexpr int maxLines = 10'000;
    static constexpr qsizetype maxCharacters = 1'000'000;
    static constexpr qsizetype maxStringLength = 4'000;

    /// A key in `text`.
    struct Key {
        qsizetype position = 0;
        qsizetype length = 0;
        /// In `notes`.
        qsizetype note = 0;
    };
    struct Lines {
        int first = 0;
        int last = 0;
    };

    QString text;
    bool isJson = false;
    /// A long string, or the end, is left out.
    bool shortened = false;
    QList<FieldNote> notes;
    /// In order.
    QList<Key> keys;
    /// Of each item of the frame's `steps` or `results`, counted from 0.
    QList<Lines> stepLines;

    /// `ours` is the frame in our words, by which its fields are explained. Without a spec, none is.
    static Listing ofJson(const Json& frame, const Json& ours, const FrameSpec* spec);
    static Listing ofText(const QByteArray& utf8);
    static Listing ofBytes(const QByteArray& bytes);
};

/// Escapes what would be invisible, or would break or reorder a line.
QString withVisibleEscapes(const QString& text);
/// Compact JSON for one line of a table, cut short where it is long, with invisible characters as escapes.
QString briefJson(const Json& value, qsizetype most = 300);

} // namespace drawbridge::lint
