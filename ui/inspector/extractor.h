#pragma once

#include "base/result.h"

#include <QObject>
#include <functional>
#include <memory>

namespace drawbridge {
class Worker;
}
namespace drawbridge::trace {
class Recording;
}

namespace drawbridge::ui {

/// Writes files made from a recording, away from the GUI thread.
class Extractor : public QObject
{
    Q_OBJECT
public:
    using Job = std::function<Result<QByteArray>(trace::Recording&)>;

    explicit Extractor(QObject* parent = nullptr);
    /// Waits for the files that are being written.
    ~Extractor() override;

    void save(const QString& recordingPath, const QString& file, Job job);

signals:
    void saved(const QString& file);
    void failed(const QString& message);

private:
    std::unique_ptr<Worker> m_worker;
};

} // namespace drawbridge::ui
