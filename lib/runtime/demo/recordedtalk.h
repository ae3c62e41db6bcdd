#pragma once

#include "lib/model/page/description.h"
#include "lib/trace/lint/analysis.h"

namespace drawbridge::trace {
class Remasking;
}
namespace drawbridge::widget {
struct Dialect;
}

namespace drawbridge::demo {

/// One conversation of a recording, with the connections that carried it.
struct RecordedTalk {
    static constexpr qsizetype maxPerRecording = 200;
    /// Pages past this many addresses are not rebuilt.
    static constexpr qsizetype maxPages = 8;

    struct Moment {
        qint64 entry = 0;
        FrameType type = FrameType::None;
    };

    QString recordingPath;
    std::shared_ptr<trace::Remasking> masking;
    QString title;
    std::optional<Protocol> protocol;
    QList<Moment> moments;
    int messageCount = 0;
    page::Description page;
    /// Of the whole recording.
    lint::Analysis analysis;
};

/// The latest conversations of a recording, the oldest first. It reads the whole file, so call it on a worker.
Result<QList<RecordedTalk>> readTalks(const QString& recordingPath, const widget::Dialect& dialect);

} // namespace drawbridge::demo
