#include "lib/trace/inspect/latestmanifest.h"

#include "lib/model/page/description.h"
#include "lib/protocol/dialect/dialect.h"
#include "lib/trace/recording/recording.h"

#include <QThread>

namespace drawbridge::inspect {

Result<lint::Manifest> latestManifest(trace::Recording& recording, trace::ConnectionId connection,
                                      const widget::Dialect& dialect)
{
    constexpr qint64 entriesAtOnce = 10'000;
    QByteArray latest;
    const auto keepManifest = [&](qint64, const trace::Entry& entry) {
        const bool isTheClients = entry.connection == connection && entry.from == trace::Side::Client;
        if (isTheClients && trace::frameTypeOf(entry) == FrameType::PageElements)
            latest = entry.data.toByteArray();
        return true;
    };
    for (qint64 end = recording.entryCount(); end > 0 && latest.isEmpty(); end -= entriesAtOnce) {
        if (QThread::currentThread()->isInterruptionRequested())
            break;
        if (const Result<void> scanned = recording.scan(std::max<qint64>(0, end - entriesAtOnce), end, keepManifest);
            !scanned)
            return scanned.error();
    }
    const Result<Json> frame = Json::parse(latest);
    if (!frame)
        return lint::Manifest();
    return lint::Manifest::read(widget::inOurWords(*frame, dialect)["elements"].items().mid(0, page::maxElements));
}

} // namespace drawbridge::inspect
