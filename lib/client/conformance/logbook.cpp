#include "lib/client/conformance/logbook.h"

#include "lib/trace/masking/masker.h"
#include "lib/trace/recording/recorder.h"
#include "lib/trace/recording/shelf.h"
#include "lib/trace/tap/tap.h"

#include <QDateTime>
#include <QStandardPaths>

namespace drawbridge::conformance {

QString newTracePath()
{
    constexpr qint64 budget = 64 << 20;
    const trace::Shelf shelf(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/drawbridge");
    shelf.prune(budget);
    return shelf.newPath();
}

Logbook::Logbook(transport::Dialer& dialer, const widget::Dialect& dialect) : m_dialer(dialer), m_analyzer(dialect) {}

Logbook::~Logbook() = default;

Result<std::unique_ptr<Logbook>> Logbook::open(transport::Dialer& dialer, const QString& path, const QString& title,
                                               const widget::Dialect& dialect)
{
    std::unique_ptr<Logbook> logbook(new Logbook(dialer, dialect));
    const trace::About about{.title = title, .created = QDateTime::currentMSecsSinceEpoch()};
    Result<std::unique_ptr<trace::Recorder>> recorder = Error();
    if (!path.isEmpty())
        recorder = trace::Recorder::create(path, about, logbook->m_writer);
    if (recorder) {
        logbook->m_path = path;
    } else {
        // A test must also run where there is no home folder to write in, as on some CI machines.
        const QTemporaryDir& scratch = logbook->m_scratch.emplace();
        if (!scratch.isValid())
            return Error{scratch.errorString()};
        recorder = trace::Recorder::create(trace::Shelf(scratch.path()).newPath(), about, logbook->m_writer);
    }
    if (!recorder)
        return recorder.error();

    logbook->m_recorder = std::move(*recorder);
    logbook->m_recorder->masker().setDialect(dialect);
    logbook->m_tap = std::make_unique<tap::Tap>(*logbook->m_recorder, logbook->m_clock);
    logbook->m_tap->observe(logbook->m_tap.get(), [&book = *logbook](const trace::Entry& entry, const trace::Opening&) {
        book.follow(entry);
    });
    return logbook;
}

void Logbook::dial(const transport::DialRequest& request, QObject* context, Callback done)
{
    m_dialer.dial(request, context, [this, done = std::move(done)](transport::Dialed link) {
        if (link)
            done(m_tap->wrap(std::move(*link), trace::Vantage::Simulator));
        else
            done(std::move(link));
    });
}

std::unique_ptr<transport::Link> Logbook::accept(std::unique_ptr<transport::Link> link)
{
    return m_tap->wrap(std::move(link), trace::Vantage::Server);
}

void Logbook::follow(const trace::Entry& entry)
{
    if (entry.isFrame())
        ++m_frames;
    else if (entry.kind == trace::EntryKind::Open)
        ++m_openConnections;
    else if (entry.kind == trace::EntryKind::Close)
        --m_openConnections;
    if (!m_isFinished)
        m_analyzer.feed(entry);
}

const lint::Analysis& Logbook::finish()
{
    if (!m_isFinished)
        m_analyzer.finish();
    m_isFinished = true;
    return m_analyzer.analysis();
}

} // namespace drawbridge::conformance
