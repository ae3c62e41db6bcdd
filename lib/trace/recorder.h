#pragma once

#include "trace/recording.h"

#include <QObject>

namespace drawbridge {
class Worker;
}

namespace drawbridge::trace {

class Masker;

/// Writes a new recording without ever waiting for the disk. It belongs to the thread that made it.
class Recorder : public QObject
{
    Q_OBJECT
public:
    /// The file can be opened as a Recording as soon as this returns. `writer` must outlive the recorder.
    static Result<std::unique_ptr<Recorder>> create(const QString& path, const About& about, Worker& writer,
                                                    qint64 maxBytes = maxRecordingBytes);
    /// Waits until everything is committed.
    ~Recorder() override;

    const QString& path() const;
    Masker& masker();

    /// Masks the entry, unless secrets are kept, and has it committed within 50 ms.
    void append(const Entry& entry);
    /// True while so much waits for the disk that producers should pause until drained().
    bool isCongested() const;

signals:
    /// The recording has grown to that many entries.
    void committed(qint64 entryCount);
    void drained();
    /// Comes once. Nothing more is recorded, and traffic goes on.
    void failed(const QString& message);

private:
    struct State;
    explicit Recorder(std::unique_ptr<State> state);
    void commit();
    void finishCommit(size_t size, qint64 entryCount, const Failure& failure);

    std::unique_ptr<State> m_state;
};

} // namespace drawbridge::trace
