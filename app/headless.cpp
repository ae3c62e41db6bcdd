#include "app/headless.h"

#include "app/command.h"
#include "lib/base/core/system.h"
#include "lib/runtime/host/station.h"

namespace drawbridge::app {

int runUntilStopped(host::Station& station, const QUrl& listening)
{
    using host::Station;
    QObject::connect(&station, &Station::recordingFailed, warn);
    QObject::connect(&station, &Station::recordingResumed,
                     [] { warn(QCoreApplication::translate("Command", "Recording has resumed.")); });
    QObject::connect(&station, &Station::workspaceRejected, [](const QString& message) {
        warn(message + '\n' + QCoreApplication::translate("Command", "The last good version stays in force."));
    });
    QObject::connect(&station, &Station::workspaceReloaded, [&station] {
        warn(QCoreApplication::translate("Command", "Reloaded %1.").arg(station.workspace()->path));
    });
    const auto warnOfWorkspace = [&station] { std::ranges::for_each(station.workspace()->warnings, warn); };
    QObject::connect(&station, &Station::workspaceReloaded, warnOfWorkspace);
    warnOfWorkspace();
    QObject::connect(&station, &Station::woundDown, QCoreApplication::quit);
    system::onTermination(&station, QCoreApplication::quit, [&station] {
        station.windDown();
        QTimer::singleShot(std::chrono::milliseconds(500), &station, [] {
            warn(QCoreApplication::translate(
                "Command", "Stopping when the running answers have finished. A second signal stops at once."));
        });
    });
    printLine("listening on " + listening.toString());
    return QCoreApplication::exec();
}

} // namespace drawbridge::app
