#include "lib/base/files/safesave.h"

namespace drawbridge {

qint64 SafeSave::CheckedFile::writeData(const char* data, qint64 size)
{
    const qint64 written = QSaveFile::writeData(data, size);
    if (written != size && !writeFailure)
        writeFailure = qt_error_string();
    return written;
}

Result<void> SafeSave::open()
{
    if (!m_file.open(QIODevice::WriteOnly))
        return errorFor(m_file.errorString());
    return {};
}

Result<void> SafeSave::commit()
{
    if (m_file.writeFailure)
        return errorFor(*m_file.writeFailure);
    // In Qt 6.4, commit() overlooks a failure of its own last flush, and puts a cut file in place of the good one.
    if (!m_file.flush())
        return errorFor(qt_error_string());
    if (!m_file.commit())
        return errorFor(m_file.errorString());
    return {};
}

Error SafeSave::errorFor(const QString& reason) const
{
    return Error{tr("Cannot write %1: %2").arg(path(), reason)};
}

Result<void> saveFile(const QString& path, const QByteArray& content)
{
    SafeSave file(path);
    if (const Result<void> opened = file.open(); !opened)
        return opened;
    file.device().write(content);
    return file.commit();
}

} // namespace drawbridge
