#pragma once

#include "lib/base/json/json.h"

#include <QStringList>

namespace drawbridge::witness {

/// What a step of any widget is to leave on the page.
struct IntendedStep {
    QString target;
    /// A field must hold one of these. A step that sets nothing has none.
    QStringList values;
    /// It picks an option, which a page may show in other words than the step's.
    bool chooses = false;

    static void describe(auto& self, auto& field)
    {
        field.always("target", self.target);
        field.always("values", self.values);
        field.always("chooses", self.chooses);
    }
};

/// A page_do that the page is asked about.
struct WatchedBatch {
    /// Counts the batches of all connections.
    qint64 number = 0;
    QString reqId;
    /// It went to the console's own bridge.
    bool ownBridge = false;
    /// Unix microseconds. `end` is 0 until the reply has come, or has been given up.
    qint64 start = 0;
    qint64 end = 0;
    QList<IntendedStep> steps;

    bool setsValues() const;
};

/// The steps of a page_do, which is in our words as far as a dialect tells them. The rest is guessed from common words.
QList<IntendedStep> intendedSteps(const Json& request);

/// Also accepts the option that the page_done says each choice ended on, since that may be the label of a value.
void acceptChosenLabels(QList<IntendedStep>& steps, const Json& reply);

} // namespace drawbridge::witness
