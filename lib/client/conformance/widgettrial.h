#pragma once

#include "lib/client/conformance/examination.h"
#include "lib/client/conformance/playedserver.h"
#include "lib/protocol/dialect/pageitem.h"
#include "lib/trace/lint/manifest.h"

namespace drawbridge::conformance {

/// What the tester types into a password field, and what a step tries to put there. No frame may bring it back.
constexpr auto plantedSecret = "check-secret";

/// What the probes of one widget share: the turn that is running, and what is known of the page.
struct WidgetTrial {
    PlayedServer& server;
    const widget::Dialect& dialect;
    /// How long a page gets to undo a step, before it is read again.
    Millis settling;

    /// The message that began this turn.
    Json message;
    /// The latest page_elements as it came, and its elements in our words.
    Json manifestFrame;
    lint::Manifest page;
    bool hasSeenSecret = false;
    /// The checkbox, as it was, whose press was offered to the visitor at the end of the first turn.
    std::optional<widget::Element> offered;

    /// False when the widget does not reply.
    bool readPage(const QString& reason = {});
    bool readSettledPage();
    /// Gives a report for each step, or nothing when the widget does not reply.
    std::optional<QList<lint::StepReport>> perform(const QList<widget::Step>& steps);
    /// The elements that hold a secret, by a mark or by their names.
    QList<widget::PageItem> secretFields() const;
    /// Those that a step may change, and whose change would show.
    QList<widget::Element> fieldsThatTake(widget::Takes what) const;
};

/// Provokes one thing in a widget.
struct WidgetProbe {
    enum class Needs { Message, Reading, Acting };

    const char* name;
    /// Marked with QT_TRANSLATE_NOOP("Probe", …).
    const char* demand;
    Needs needs;
    Judgement (*run)(WidgetTrial& trial);
};

/// Those of the first turn, and those of the second.
const QList<WidgetProbe>& firstTurnProbes();
const QList<WidgetProbe>& secondTurnProbes();

/// The id that the played server gives its conversation.
constexpr auto playedConversation = "conv_check";

} // namespace drawbridge::conformance
