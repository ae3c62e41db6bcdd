#include "lib/trace/recording/recorder.h"

#include "lib/base/core/worker.h"
#include "lib/trace/masking/masker.h"
#include "lib/trace/recording/runwriter.h"

#include <QTimer>

namespace drawbridge::trace {
namespace {

constexpr std::chrono::milliseconds commitDelay{40};
constexpr std::chrono::seconds retryDelay{1};
constexpr size_t maxUnwritten = 16 << 20;

} // namespace

struct Recorder::State {
    State(QString path, Secrets secrets, Worker& writer) : path(std::move(path)), writer(writer), masker(secrets) {}

    QString path;
    Worker& writer;
    Masker masker;
    BlockPacker packer;
    /// Commits a block that is not full yet.
    QTimer deadline;
    /// Tries to resume while recording is stopped.
    QTimer retry;
    /// The bytes that were given to the writer and are not on disk yet.
    size_t unwritten = 0;
    bool congested = false;
    bool stopped = false;
    /// Used on the writer's thread only.
    std::unique_ptr<RunWriter> run;
};

Result<std::unique_ptr<Recorder>> Recorder::create(const QString& path, const About& about, Worker& writer)
{
    Result<std::unique_ptr<RunWriter>> run = RunWriter::create(path, about);
    if (!run)
        return run.error();
    auto state = std::make_unique<State>(path, about.secrets, writer);
    state->run = std::move(*run);
    return std::unique_ptr<Recorder>(new Recorder(std::move(state)));
}

Recorder::Recorder(std::unique_ptr<State> state) : m_state(std::move(state))
{
    m_state->deadline.setSingleShot(true);
    m_state->deadline.setInterval(commitDelay);
    connect(&m_state->deadline, &QTimer::timeout, this, &Recorder::commit);
    m_state->retry.setSingleShot(true);
    connect(&m_state->retry, &QTimer::timeout, this, [this] { withRun(&RunWriter::resume); });
}

Recorder::~Recorder()
{
    commit();
    m_state->writer.runAndWait([this] { m_state->run.reset(); });
}

const QString& Recorder::path() const
{
    return m_state->path;
}

void Recorder::setBudget(qint64 bytes)
{
    withRun([bytes](RunWriter& run) { run.setBudget(bytes); });
}

Masker& Recorder::masker()
{
    return m_state->masker;
}

void Recorder::append(const Entry& entry)
{
    State& state = *m_state;
    // This goes on while recording is stopped, as the masker must know the page by the time that it resumes.
    // A span comes masked, as it may be too long to search on this thread.
    state.packer.append(entry.isSpan() ? entry : state.masker.masked(entry));
    if (state.packer.isFull())
        commit();
    else if (!state.deadline.isActive())
        state.deadline.start();
}

bool Recorder::isCongested() const
{
    return m_state->congested;
}

void Recorder::commit()
{
    if (m_state->packer.isEmpty())
        return;
    const auto block = std::make_shared<const PackedBlock>(m_state->packer.take());
    m_state->unwritten += block->bytes.size();
    if (m_state->unwritten > maxUnwritten)
        m_state->congested = true;
    withRun([block](RunWriter& run) { run.append(*block); });
    // The writer runs its jobs in order, so this one comes once the block is written.
    m_state->writer.post([this, size = block->bytes.size(), count = block->entryCount] {
        postTo(this, [this, size, count] { finishCommit(size, count); });
    });
}

/// Runs the job on the writer's thread, and then brings the run's state back to this one.
void Recorder::withRun(std::function<void(RunWriter&)> job)
{
    m_state->writer.post([this, job = std::move(job)] {
        RunWriter& run = *m_state->run;
        job(run);
        postTo(this, [this, health = run.health(), firstPath = run.firstPath()] { noteState(health, firstPath); });
    });
}

void Recorder::noteState(const Result<void>& health, const QString& firstPath)
{
    if (firstPath != m_state->path) {
        m_state->path = firstPath;
        emit moved(firstPath);
    }
    const bool isStopped = !health;
    if (isStopped && !m_state->retry.isActive())
        m_state->retry.start(retryDelay);
    if (isStopped == m_state->stopped)
        return;
    m_state->stopped = isStopped;
    if (isStopped)
        emit failed(tr("Recording has stopped, and traffic goes on. %1").arg(health.error().message));
    else
        emit resumed();
}

void Recorder::finishCommit(size_t size, qint64 entryCount)
{
    m_state->unwritten -= size;
    if (!m_state->stopped)
        emit committed(entryCount);
    if (m_state->congested && m_state->unwritten <= maxUnwritten / 2) {
        m_state->congested = false;
        emit drained();
    }
}

} // namespace drawbridge::trace
