#pragma once

#include "lib/client/conformance/gate.h"
#include "lib/client/conformance/target.h"

namespace drawbridge::conformance {

/// How a widget is checked.
struct WidgetCheck {
    /// On loopback; 0 picks a free one.
    quint16 port = 0;
    /// How long the widget's first message may take to come, and then its second.
    Millis firstWait{600'000};
    Millis secondWait{30'000};
    /// How long a page gets to undo a step, as a framework does that has not seen it.
    Millis settling{400};
    widget::Dialect dialect;
    /// Where the recording is kept; empty for nowhere.
    QString tracePath;

    // Both are called in the check's own thread.
    std::function<void(const QUrl& address)> onListening;
    /// Is told what the person at the widget should do next.
    std::function<void(const QString& request)> onRequest;
};

/// Plays a server to someone's widget, and judges it rule by rule. An error means that nothing could be tested.
/// It waits as waiting.h describes.
Result<Report> checkWidget(const WidgetCheck& check, const Gate& gate, const StepCounter& progress = {});

} // namespace drawbridge::conformance
