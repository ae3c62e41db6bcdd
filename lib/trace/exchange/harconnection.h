#pragma once

#include "lib/trace/entries/entry.h"

#include <QByteArrayList>
#include <optional>
#include <vector>

namespace drawbridge::trace {

/// The time of a frame whose producer says that it does not know.
constexpr qint64 noTime = -1;

/// One socket or request of a HAR.
struct HarConnection {
    Opening opening;
    QString name;
    std::optional<qint64> started;
    /// The data of each stays in the file's text, as a JSON string, until it is delivered, unless `bodies` has it.
    std::vector<Entry> frames;
    /// For frames that were cut out of a request's bodies: the data of each.
    QByteArrayList bodies;
    std::optional<Entry> close;
    Closing closing;
    QByteArray attachment;
};

/// Those of an entry's request or response.
QList<Header> harHeaders(QByteArrayView message);

} // namespace drawbridge::trace
