#pragma once

#include "lib/base/json/json.h"

#include <QStringList>

namespace drawbridge::workspace {

/// A string of the workspace, taken apart at its `{{args.X}}` and `{{user.CLAIM}}`. What is later put in their places
/// is thus never searched for more.
struct TextTemplate {
    enum class Kind { Text, Argument, Claim, UnknownPlaceholder };
    struct Piece {
        Kind kind = Kind::Text;
        /// The text itself, the argument's path, the claim's name, or the whole of an unknown placeholder.
        QString text;
    };

    static TextTemplate of(const QString& written);

    bool hasPlaceholders() const;
    /// True when it is one `{{args.X}}` and nothing else.
    bool isOneArgument() const { return pieces.size() == 1 && pieces.first().kind == Kind::Argument; }
    /// The text before its first placeholder.
    QString opening() const;
    /// Each once, in the order written.
    QStringList namesOf(Kind kind) const;

    QList<Piece> pieces;
};

/// The strings at any depth of a value, without the keys.
QList<TextTemplate> templatesIn(const Json& value);

} // namespace drawbridge::workspace
