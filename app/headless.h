#pragma once

class QUrl;

namespace drawbridge::host {
class Station;
}

namespace drawbridge::app {

/// Prints the `listening on` line, then runs until a signal has wound the station down, reporting the station's
/// troubles. Gives the exit status.
int runUntilStopped(host::Station& station, const QUrl& listening);

} // namespace drawbridge::app
