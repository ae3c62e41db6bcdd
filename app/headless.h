#pragma once

class QUrl;

namespace drawbridge::station {
class Station;
}

namespace drawbridge::app {

/// Prints the `listening on` line, then runs until SIGINT or SIGTERM, reporting the station's troubles. Gives the exit
/// status.
int runUntilStopped(station::Station& station, const QUrl& listening);

} // namespace drawbridge::app
