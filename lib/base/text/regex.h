#pragma once

#include "lib/base/core/result.h"

#include <QByteArrayView>
#include <memory>

namespace drawbridge {

/// A user's regular expression, searched for in UTF-8 with a bound on the work, which QRegularExpression cannot set.
/// Copies are cheap, and any number of threads may use one at once.
class Regex
{
public:
    enum class Syntax {
        /// For people's words: `\d`, `\w` and `\b` know every script.
        Unicode,
        /// As ECMA-262 with its `u` flag, which is what JSON Schema asks for. The text must be UTF-8.
        Ecma,
    };

    /// The error is PCRE2's own, in English.
    static Result<Regex> compile(const QString& source, Qt::CaseSensitivity sensitivity,
                                 Syntax syntax = Syntax::Unicode);

    /// Gives nothing when the search would take more than `mostSteps`. A step takes about 10 ns: it is one try of one
    /// item of the pattern, or a move over eight bytes of the text.
    /// Bytes that are not UTF-8 match nothing, and an empty expression is found everywhere.
    std::optional<bool> isFoundIn(QByteArrayView text, qint64 mostSteps) const;

private:
    struct Code;

    std::shared_ptr<const Code> m_code;
};

} // namespace drawbridge
