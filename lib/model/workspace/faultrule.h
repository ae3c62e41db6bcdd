#pragma once

#include "lib/base/core/clock.h"
#include "lib/base/json/codec.h"

namespace drawbridge::workspace {

enum class FaultAction { Delay, Drop, Duplicate, Cut, Hold, Replace, Answer };
constexpr auto enumNames(FaultAction)
{
    using enum FaultAction;
    return std::to_array<Name<FaultAction>>({{Delay, "delay"},
                                             {Drop, "drop"},
                                             {Duplicate, "duplicate"},
                                             {Cut, "cut"},
                                             {Hold, "hold"},
                                             {Replace, "replace"},
                                             {Answer, "answer"}});
}

/// A fault to inject into the frames that match a filter.
struct FaultRule {
    QString name;
    /// A filter expression.
    QString match;
    /// Acts only on this match, counted from 1.
    std::optional<int> nth;
    FaultAction action = FaultAction::Drop;
    std::optional<Millis> delay;
    /// The frame that Replace passes on in its place, or that Answer sends back. A string is sent as its own text,
    /// and a list as that many frames.
    Json frame;
    /// The code to close with after acting. Without one, Cut drops the connection and the others leave it open.
    int closeCode = 0;

    static void describe(auto& self, auto& field)
    {
        field.optional("name", self.name);
        field.required("match", self.match);
        field.optional("nth", self.nth);
        field.required("action", self.action);
        field.optional("delay_ms", self.delay);
        field.optional("frame", self.frame);
        field.optional("close_code", self.closeCode);
    }
};

} // namespace drawbridge::workspace
