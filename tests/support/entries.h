#pragma once

// For tests that spell out frames byte for byte and read recordings back. A test that includes this links `trace`.

#include "lib/trace/recording/recording.h"
#include "tests/support/testing.h"

namespace drawbridge::testing {

/// The text with " for each '.
inline QByteArray quoted(QByteArray text)
{
    return text.replace('\'', '"');
}

inline std::unique_ptr<trace::Recording> openRecording(const QString& path)
{
    Result<std::unique_ptr<trace::Recording>> recording = trace::Recording::open(path);
    if (!recording)
        qFatal("%s", qPrintable(recording.error().message));
    return std::move(*recording);
}

/// A line for each entry: "c1 open", "c1 client hello", "c1 server hello (dropped)", "c1 server close 1000".
inline QStringList entryLines(const QString& path)
{
    QStringList lines;
    const Result<void> opened = openRecording(path)->scan([&](qint64, const trace::Entry& entry) {
        QString line = trace::connectionName(entry.connection) + ' ';
        if (entry.kind == trace::EntryKind::Open)
            line += "open";
        else if (entry.isNote())
            line += "note " + entry.data.toByteArray();
        else if (entry.kind == trace::EntryKind::Close)
            line += nameOf(entry.from) + " close " + QString::number(trace::Closing::read(entry).code);
        else
            line +=
                nameOf(entry.from) + ' ' + (entry.binary ? entry.data.toByteArray().toHex() : entry.data.toByteArray());
        lines.append(entry.mark == trace::Mark::None ? line : line + " (" + nameOf(entry.mark) + ')');
        return true;
    });
    return opened ? lines : QStringList(opened.error().message);
}

} // namespace drawbridge::testing
