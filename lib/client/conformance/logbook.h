#pragma once

#include "lib/base/core/clock.h"
#include "lib/base/core/worker.h"
#include "lib/base/transport/dialer.h"
#include "lib/protocol/dialect/dialect.h"
#include "lib/trace/lint/analyzer.h"

#include <QTemporaryDir>

namespace drawbridge::tap {
class Tap;
}
namespace drawbridge::trace {
class Recorder;
}

namespace drawbridge::conformance {

/// Where a test keeps its recording: a new path in the user's cache, which holds the latest ones up to 64 MiB.
QString newTracePath();

/// Records and lints the connections of one test, so that the frame numbers in its report are those of its recording.
/// It must outlive its links, and belongs to the thread that made it.
class Logbook : public transport::Dialer
{
public:
    /// With no path, or one that cannot be written, the recording is thrown away at the end. `dialer` must outlive
    /// this.
    static Result<std::unique_ptr<Logbook>> open(transport::Dialer& dialer, const QString& path, const QString& title,
                                                 const widget::Dialect& dialect);
    ~Logbook() override;

    void dial(const transport::DialRequest& request, QObject* context, Callback done) override;
    /// For a link that the test has accepted as a server.
    std::unique_ptr<transport::Link> accept(std::unique_ptr<transport::Link> link);

    /// Empty when the recording is not kept. It is whole once this has been destroyed.
    const QString& path() const { return m_path; }
    /// Also the number that the next frame will have.
    qint64 frameCount() const { return m_frames; }
    int openConnections() const { return m_openConnections; }
    /// Gives all that lint has found. Later frames are still recorded, but not judged.
    const lint::Analysis& finish();

private:
    Logbook(transport::Dialer& dialer, const widget::Dialect& dialect);
    void follow(const trace::Entry& entry);

    transport::Dialer& m_dialer;
    QString m_path;
    std::optional<QTemporaryDir> m_scratch;
    lint::Analyzer m_analyzer;
    bool m_isFinished = false;
    qint64 m_frames = 0;
    int m_openConnections = 0;
    Clock m_clock;
    Worker m_writer{"recording"};
    std::unique_ptr<trace::Recorder> m_recorder;
    std::unique_ptr<tap::Tap> m_tap;
};

} // namespace drawbridge::conformance
