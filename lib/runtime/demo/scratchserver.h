#pragma once

#include "lib/runtime/host/station.h"

#include <QTemporaryDir>

namespace drawbridge::demo {

/// The real server on a free loopback port, with a store that is deleted with it.
/// Its clock starts held, and is also held whenever the page owes a reply, so that pacing never meets a deadline.
class ScratchServer : public QObject
{
    Q_OBJECT
public:
    static Result<std::unique_ptr<ScratchServer>> open(const QString& workspacePath);
    ~ScratchServer() override;

    host::Station& station() { return *m_station; }
    const QUrl& url() const { return m_url; }
    /// The server's own certificate, when it has one.
    QString caFile() const;

    void setRate(double rate);
    /// Moves the clock on, unless it is held for the page or by holdAt().
    void advance(Millis span);
    /// Holds the clock from the next frame of this type, or `close`, until this is called again. Empty names none.
    void holdAt(const QString& type);
    /// The rule must compile.
    void arm(const workspace::FaultRule& rule);

signals:
    /// The entry's time is that of the server's clock, in which no pause has taken any time.
    void passed(const drawbridge::trace::Entry& entry);

private:
    class Timekeeper;

    ScratchServer();

    QTemporaryDir m_folder;
    std::unique_ptr<host::Station> m_station;
    /// On the wire thread.
    std::unique_ptr<Timekeeper> m_timekeeper;
    QUrl m_url;
};

} // namespace drawbridge::demo
