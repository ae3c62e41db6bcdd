#pragma once

#include "lib/client/conformance/report.h"
#include "lib/client/simulator/bridgedpage.h"

namespace drawbridge::conformance {

/// What a simulated visit must end with: the file of `simulate --expect`.
struct Expectations {
    /// The last answer contains this.
    QString answer;
    /// Each answer contains its text, in the order of the messages.
    QStringList answers;
    /// By an element's id, row address or label. For a checkbox it is "true" or "false".
    QMap<QString, widget::FieldValue> values;
    /// The labels of all that was pressed, in order.
    std::optional<QStringList> pressed;

    bool isAboutPage() const { return !values.isEmpty() || pressed; }
    /// The names of the results that judge() gives.
    static QStringList ruleNames();
    /// `given` has an answer for each message, which is empty if its turn failed. The page must have been looked at.
    QList<CheckResult> judge(const QStringList& given, const client::BridgedPage& page) const;

    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.optional("answer", self.answer);
        field.optional("answers", self.answers);
        field.optional("values", self.values);
        field.optional("pressed", self.pressed);
    }
};

} // namespace drawbridge::conformance
