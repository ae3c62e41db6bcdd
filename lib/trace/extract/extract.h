#pragma once

// From trace to test. Most read the whole recording, so a window calls them on a thread of their own.

#include "lib/base/core/result.h"
#include "lib/model/page/description.h"

#include <QByteArray>

namespace drawbridge::trace {
class Recording;
}
namespace drawbridge::widget {
struct Dialect;
}

namespace drawbridge::extract {

/// A workspace file whose script agent answers each message of a conversation as the recorded server did. With an
/// empty id, the recording's last conversation.
Result<QByteArray> extractScenario(trace::Recording& recording, const QString& conversation,
                                   const widget::Dialect& dialect);

/// A page file with the elements of the manifest in frame number `frame`, and with what the batches after it showed
/// that buttons and checkboxes do. Without a number, the first manifest of the last connection that has one.
Result<QByteArray> extractPage(trace::Recording& recording, std::optional<qint64> frame,
                               const widget::Dialect& dialect);

/// A workspace file that holds only a dialect: `known`, and what the frames suggest beside it.
Result<QByteArray> extractDialect(trace::Recording& recording, const widget::Dialect& known);

/// A page file with these elements. `outline` gives all that is not a section.
Result<QByteArray> pageFileOf(page::Description outline, const QList<widget::Element>& elements);

} // namespace drawbridge::extract
