#include "inspector/extractor.h"

#include "base/worker.h"
#include "trace/recording.h"

#include <QSaveFile>

namespace drawbridge::ui {
namespace {

Failure extractTo(const QString& recordingPath, const QString& path, const Extractor::Job& job)
{
    const auto recording = trace::Recording::open(recordingPath);
    if (!recording)
        return recording.error();
    const Result<QByteArray> text = job(**recording);
    if (!text)
        return text.error();
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(*text) == text->size() && file.commit())
        return {};
    return Error{Extractor::tr("%1 could not be written: %2").arg(path, file.errorString())};
}

} // namespace

Extractor::Extractor(QObject* parent) : QObject(parent) {}

Extractor::~Extractor() = default;

void Extractor::save(const QString& recordingPath, const QString& file, Job job)
{
    if (!m_worker)
        m_worker = std::make_unique<Worker>("extract");
    m_worker->post([this, recordingPath, file, job = std::move(job)] {
        postTo(this, [this, file, failure = extractTo(recordingPath, file, job)] {
            if (failure)
                emit failed(failure->message);
            else
                emit saved(file);
        });
    });
}

} // namespace drawbridge::ui
