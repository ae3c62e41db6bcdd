#include "trace/recorder.h"

#include "base/worker.h"
#include "trace/masker.h"
#include "trace/recordingfile.h"

#include <QTimer>

namespace drawbridge::trace {
namespace {

constexpr std::chrono::milliseconds commitDelay{20};
constexpr size_t maxUnwritten = 16 << 20;

} // namespace

struct Recorder::State {
    State(QString path, Secrets secrets, Worker& writer) : path(std::move(path)), writer(writer), masker(secrets) {}

    const QString path;
    Worker& writer;
    Masker masker;
    BlockPacker packer;
    QTimer deadline;
    size_t unwritten = 0;
    bool congested = false;
    bool failed = false;
    /// Used on the writer's thread only. Null after a failure.
    std::unique_ptr<RecordingFile> file;
};

Result<std::unique_ptr<Recorder>> Recorder::create(const QString& path, const About& about, Worker& writer,
                                                   qint64 maxBytes)
{
    Result<std::unique_ptr<RecordingFile>> file = RecordingFile::create(path, about, maxBytes);
    if (!file)
        return file.error();
    auto state = std::make_unique<State>(path, about.secrets, writer);
    state->file = std::move(*file);
    return std::unique_ptr<Recorder>(new Recorder(std::move(state)));
}

Recorder::Recorder(std::unique_ptr<State> state) : m_state(std::move(state))
{
    m_state->deadline.setSingleShot(true);
    m_state->deadline.setInterval(commitDelay);
    connect(&m_state->deadline, &QTimer::timeout, this, &Recorder::commit);
}

Recorder::~Recorder()
{
    commit();
    m_state->writer.runAndWait([this] { m_state->file.reset(); });
}

const QString& Recorder::path() const
{
    return m_state->path;
}

Masker& Recorder::masker()
{
    return m_state->masker;
}

void Recorder::append(const Entry& entry)
{
    State& state = *m_state;
    if (state.failed)
        return;
    state.packer.append(state.masker.masked(entry));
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
    m_state->congested = m_state->congested || m_state->unwritten > maxUnwritten;
    m_state->writer.post([this, block] {
        const Failure failure = m_state->file ? m_state->file->append(*block) : Failure();
        // A later block would leave a gap.
        if (failure)
            m_state->file.reset();
        postTo(this, [this, failure, size = block->bytes.size(), count = block->entryCount] {
            finishCommit(size, count, failure);
        });
    });
}

void Recorder::finishCommit(size_t size, qint64 entryCount, const Failure& failure)
{
    m_state->unwritten -= size;
    if (failure) {
        m_state->failed = true;
        emit failed(tr("Recording has stopped, and traffic goes on. %1").arg(failure->message));
    } else if (!m_state->failed) {
        emit committed(entryCount);
    }
    if (m_state->congested && m_state->unwritten <= maxUnwritten / 2) {
        m_state->congested = false;
        emit drained();
    }
}

} // namespace drawbridge::trace
