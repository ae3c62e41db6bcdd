#pragma once

// Every call that is particular to an operating system is behind this header.

#include "lib/base/core/result.h"

#include <QObject>
#include <functional>

class QAbstractEventDispatcher;
class QFile;

namespace drawbridge::system {

bool hasDisplay();

/// What Ctrl+C means to a program that can wind down.
enum class Interrupt { WindsDown, Ends };

/// On SIGINT, SIGTERM and SIGHUP, calls `windDown` if there is one, and otherwise `end`, in the thread of `context`.
/// A second signal calls `end`, and leaves the process one second. Call it once.
void onTermination(QObject* context, std::function<void()> end, std::function<void()> windDown = {},
                   Interrupt interrupt = Interrupt::WindsDown);

/// For a child process before it starts its program: a terminal's Ctrl+C then no longer reaches it.
void leaveTerminal();

/// Lets the process open as many sockets and files as the system allows, and fail on a file size limit, not die.
void raiseResourceLimits();

/// Asks for huge pages behind the next 60 MB that this thread allocates. It is for a thread whose work is spread over
/// more memory than the processor can remember the pages of. The system may ignore it.
void preferHugePages();

enum class NoConnection { NoneWaiting, OutOfResources };
/// The descriptor of the next connection that waits at a listening socket. It does not block.
Result<qintptr, NoConnection> acceptConnection(qintptr listening);

/// Takes a lock that lasts while the file is open, and that a crash cannot leave behind. False when another has it.
bool lockExclusively(QFile& file);

/// For QThread::setEventDispatcher(). Qt's own dispatchers poll every socket in each pass of the event loop; with this
/// one, a socket that is idle costs nothing.
QAbstractEventDispatcher* newEventDispatcher();

} // namespace drawbridge::system
