#pragma once

#include "lib/base/core/result.h"

#include <QCoreApplication>
#include <QSaveFile>

namespace drawbridge {

/// Writes a file in pieces, whole or not at all: until commit() succeeds, what was at the path stays as it was.
/// Its errors name the file.
class SafeSave
{
    Q_DECLARE_TR_FUNCTIONS(drawbridge::SafeSave)
public:
    explicit SafeSave(const QString& path) : m_file(path) {}

    /// Gives up the promise above where no temporary file can be made beside the path, as for /dev/stdout. Call it
    /// before open().
    void allowWritingInPlace() { m_file.setDirectWriteFallback(true); }

    Result<void> open();
    /// Where to write. A write that fails need not be noticed, because commit() then fails.
    QIODevice& device() { return m_file; }
    Result<void> commit();

    QString path() const { return m_file.fileName(); }

private:
    /// QSaveFile takes a write that a full disk has cut short for a success.
    class CheckedFile : public QSaveFile
    {
    public:
        using QSaveFile::QSaveFile;
        /// The system's reason for the first write that failed.
        std::optional<QString> writeFailure;

    protected:
        qint64 writeData(const char* data, qint64 size) override;
    };

    Error errorFor(const QString& reason) const;

    CheckedFile m_file;
};

/// A SafeSave in one piece.
Result<void> saveFile(const QString& path, const QByteArray& content);

} // namespace drawbridge
