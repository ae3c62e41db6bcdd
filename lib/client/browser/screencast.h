#pragma once

#include "lib/base/core/clock.h"

#include <QObject>
#include <QSizeF>

namespace drawbridge::browser {

class Tab;

/// Pictures of a tab, for as long as somebody watches. The browser sends one only when the page has changed.
class Screencast : public QObject
{
    Q_OBJECT
public:
    /// The least time between two pictures, which leaves room for 30 a second.
    static constexpr Millis interval{25};

    /// The tab must outlive this.
    explicit Screencast(Tab& tab);

    void setWatched(bool watched);

signals:
    /// `size` is what the picture covers, in CSS pixels.
    void pictured(const QByteArray& jpeg, QSizeF size);

private:
    void update();
    void askForNext();
    void refreshOnceStill();

    Tab& m_tab;
    Timer m_pause;
    Timer m_stillness;
    /// Since the page was last still.
    int m_picturesInARow = 0;
    bool m_wasResized = false;
    /// The session of each picture that the browser has not been told we have. It sends no more while a few are owed.
    QList<int> m_unacknowledged;
    bool m_isWatched = false;
    bool m_isCasting = false;
};

} // namespace drawbridge::browser
