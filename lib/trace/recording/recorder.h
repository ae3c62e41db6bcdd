#pragma once

#include "lib/trace/recording/recording.h"

#include <QObject>

namespace drawbridge {
class Worker;
}

namespace drawbridge::trace {

class Masker;
class RunWriter;

/// Writes a new recording without ever waiting for the disk. It belongs to the thread that made it.
class Recorder : public QObject
{
    Q_OBJECT
public:
    /// The file can be opened as a Recording as soon as this returns. `writer` must outlive the recorder.
    static Result<std::unique_ptr<Recorder>> create(const QString& path, const About& about, Worker& writer);
    /// Waits until everything is committed.
    ~Recorder() override;

    /// Where to open the run: the earliest of its parts that is left.
    const QString& path() const;
    /// Prunes the recordings of its folder to that many bytes, now and as the run grows.
    void setBudget(qint64 bytes);
    Masker& masker();

    /// Masks the entry, unless secrets are kept, and has it committed within 50 ms.
    void append(const Entry& entry);
    /// True while so much waits for the disk that producers should pause until drained().
    bool isCongested() const;

signals:
    /// The recording has grown. That many entries have been appended in all.
    void committed(qint64 entryCount);
    void drained();
    /// Nothing is recorded until resumed(), and traffic goes on.
    void failed(const QString& message);
    void resumed();
    /// The run's earliest parts were pruned, so path() has changed.
    void moved(const QString& path);

private:
    struct State;
    explicit Recorder(std::unique_ptr<State> state);
    void commit();
    void finishCommit(size_t size, qint64 entryCount);
    void withRun(std::function<void(RunWriter&)> job);
    void noteState(const Result<void>& health, const QString& firstPath);

    std::unique_ptr<State> m_state;
};

} // namespace drawbridge::trace
