#pragma once

#include "lib/client/operators/operatorclient.h"
#include "lib/model/desk/requestview.h"

namespace drawbridge::ui {

/// A request as the screen shows it: waiting, or ended and perhaps with its record.
struct ShownRequest {
    operators::Request request;
    bool ended = false;
    std::optional<AuditRecord> record;

    /// Both are worded for the operator whom `client` has signed in.
    operators::RowView row(const operators::OperatorClient& client) const;
    operators::RequestView view(const operators::OperatorClient& client) const;
};

/// All that a row says, a line for each part, for a screen reader.
QString spokenRow(const operators::RowView& row, const QString& time);

} // namespace drawbridge::ui
