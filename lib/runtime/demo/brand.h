#pragma once

#include "lib/protocol/localtext.h"

namespace drawbridge::demo {

/// Whose demo it is. What is left out stays as Drawbridge has it.
struct Brand {
    static constexpr qsizetype longestName = 40;

    /// A picture's path.
    QString logo;
    /// These two are written as #rrggbb.
    QString color;
    QString background;
    LocalText visitorName;
    LocalText operatorName;

    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.optional("logo", self.logo);
        field.optional("color", self.color);
        field.optional("background", self.background);
        field.optional("visitor", self.visitorName);
        field.optional("operator", self.operatorName);
    }
};

} // namespace drawbridge::demo
