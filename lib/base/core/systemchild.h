#pragma once

// The calls, particular to an operating system, that start a program which must never outlive this one.

#include <QStringList>

class QProcess;

namespace drawbridge::system {

bool isRoot();

/// Starts `command` so that it reads what `process` writes on descriptor 3, and answers on descriptor 4.
/// When it ends, when `process` is terminated, and when the calling thread dies in any way, everything that it started
/// is killed and `scratchFolder` is removed.
void startTethered(QProcess& process, const QStringList& command, const QString& scratchFolder);

} // namespace drawbridge::system
