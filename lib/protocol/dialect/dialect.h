#pragma once

// The protocol leaves the shapes of elements, steps and results to each widget. A dialect says what another widget's
// words mean.

#include "lib/base/json/codec.h"

namespace drawbridge::widget {

/// From another widget's word to ours.
using Renames = QMap<QString, QString>;

struct Dialect {
    Renames element;
    Renames step;
    Renames result;
    Renames ops;
    Renames kinds;

    static void describe(auto& self, auto& field)
    {
        field.optional("element", self.element);
        field.optional("step", self.step);
        field.optional("result", self.result);
        field.optional("ops", self.ops);
        field.optional("kinds", self.kinds);
    }
};

/// A bridge frame with its elements, steps and results in our words. What the dialect does not name stays as it is,
/// and so do the order of everything and any other frame.
Json inOurWords(const Json& frame, const Dialect& dialect);

} // namespace drawbridge::widget
