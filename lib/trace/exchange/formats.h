#pragma once

// The readers and writers behind exchange.h.

#include "lib/trace/exchange/exchange.h"

#include <QSet>

namespace drawbridge::trace {

/// The most that an imported file may hold, together with the files that it refers to.
constexpr qint64 maxFileSize = qint64(4) << 30;
Error fileTooLarge();

/// Takes each entry that is read, with how much of the job is done. It gives false to end the reading.
using EntrySink = std::function<bool(const Entry& entry, double done)>;

/// The text is valid UTF-8 in each. `folder` is where the files lie that a HAR refers to.
bool isHar(QByteArrayView text);
Result<void> readHar(QByteArrayView text, const QString& folder, const EntrySink& sink);
Result<void> readJsonl(QByteArrayView text, const EntrySink& sink);

/// Where an export's text goes, in large writes. After a failure or a cancel, nothing more is written.
class ExportOutput
{
public:
    ExportOutput(QIODevice& device, const Progress& progress) : m_device(device), m_progress(progress) {}

    /// What is to be written next.
    QByteArray text;

    /// Call it after each entry. False when the export should end.
    bool advance(double done);
    Result<void> finish();

private:
    void write();

    QIODevice& m_device;
    const Progress& m_progress;
    quint32 m_calls = 0;
    Result<void> m_outcome;
};

Result<void> writeHar(Recording& recording, const Selection& selection, ExportOutput& out);
Result<void> writeJsonl(Recording& recording, const Selection& selection, ExportOutput& out);

/// A frame as a JSON string, in base64 when it is binary.
void appendFrameString(QByteArray& out, const Entry& entry);
/// The reverse. The view is into `value` or `scratch`; null for anything but such a string.
QByteArrayView readFrameString(QByteArrayView value, bool binary, QByteArray& scratch);

/// None for a member that is absent or names no mark.
Mark readMark(QByteArrayView value);

Implied readImplied(QByteArrayView value);

/// Where an export to HAR lists a request's frames, with the times and marks that the standard fields cannot hold.
constexpr QByteArrayView requestMessagesKey = "_requestMessages";

/// The problem, with the number of the line that `offset` lies in.
Error atLine(QByteArrayView text, qsizetype offset, const QString& problem);

/// Unix microseconds to and from ISO 8601. It remembers the last second, which neighbouring frames share.
class IsoMicros
{
public:
    std::optional<qint64> read(QByteArrayView text);
    /// `decimals` is 3 or 6.
    void append(QByteArray& out, qint64 time, int decimals);

private:
    /// That second, as text and in Unix milliseconds.
    QByteArray m_text;
    std::optional<qint64> m_second;
};

/// Gives imported connections their ids. One that the file calls "c7" stays c7 where it can.
class ConnectionNumbers
{
public:
    static constexpr ConnectionId largestKept = 100'000;

    /// Sets `opening.label` when the id does not spell the name.
    ConnectionId assign(const QString& name, Opening& opening);

private:
    QSet<ConnectionId> m_used;
    ConnectionId m_last = 0;
};

} // namespace drawbridge::trace
