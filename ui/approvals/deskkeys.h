#pragma once

#include <QKeySequence>

class QWidget;

namespace drawbridge::ui {

/// Every shortcut of the Approvals screen.
enum class DeskKey {
    Approve,
    Edit,
    Reject,
    Reply,
    Confirm,
    Back,
    Hold,
    HandOn,
    Escalate,
    Write,
    Waiting,
    History,
    Failures,
    Search,
    First,
    ScrollDown,
    ScrollUp,
    Shortcuts,
};

QKeySequence keysOf(DeskKey key);
/// As the user's system writes it.
QString keysInWords(DeskKey key);
/// Opens the list of them, or brings it forward.
void showDeskKeys(QWidget& window);

} // namespace drawbridge::ui
