#pragma once

#include "lib/base/core/worker.h"
#include "lib/runtime/browserwatch/pagecalls.h"

namespace drawbridge::browser {
class Tab;
class World;
} // namespace drawbridge::browser

namespace drawbridge::witness {

/// A picture of the page, with its sensitive fields blanked and no outlines yet.
struct Still {
    /// The page knows by this where its controls were.
    qint64 number = 0;
    trace::PagePicture picture;
};

/// Takes a picture of the page each time that it has come to rest. A widget begins its batch before we hear of it,
/// and our own must not be kept waiting, so the picture from before a batch has to be there already.
///
/// The page is measured before and after each shot. Unless all that must be blanked stood still, the shot is dropped.
class Camera : public QObject
{
    Q_OBJECT
public:
    using Receiver = std::function<void(const std::optional<Still>& still)>;

    /// Both must outlive this.
    Camera(browser::Tab& tab, browser::World& world);

    /// The latest picture of the present document that was taken before that time, in Unix microseconds.
    std::optional<Still> latestBefore(qint64 time) const;
    /// Takes a fresh one. `then` gets nothing when there can be none.
    void take(Receiver then);

private:
    void shootNext();
    void shoot();
    void capture(qint64 number, const pagecalls::Measure::Reply& layout);
    void abandonCapture();
    void confirm(Still still, const pagecalls::Measure::Reply& layout);
    void develop(Still still, const pagecalls::Measure::Reply& layout);
    void retry();
    void finish(const std::optional<Still>& still);

    browser::Tab& m_tab;
    browser::World& m_world;
    QList<Still> m_recent;
    qint64 m_lastNumber = 0;
    int m_triesLeft = 0;
    /// Runs while the browser owes a shot.
    Timer m_capture;
    /// Those who wait for the shot that is under way, and for the one after it.
    QList<Receiver> m_served;
    QList<Receiver> m_waiting;
    /// Made for the first picture, so that a console with no browser has no thread for it.
    std::unique_ptr<Worker> m_painter;
};

} // namespace drawbridge::witness
