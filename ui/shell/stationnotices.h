#pragma once

#include <QPointer>
#include <QWidget>

class QDialog;

namespace drawbridge::host {
class Station;
}

namespace drawbridge::ui {

class Banner;

/// What goes wrong in a running station, and what it asks, as notices that never take the focus.
class StationNotices : public QWidget
{
    Q_OBJECT

public:
    /// The station must outlive the notices.
    explicit StationNotices(host::Station& station, QWidget* parent = nullptr);

    /// A place for one more message at a time.
    Banner* addBanner();

private:
    void askAboutCommands();
    void reviewCommands();

    host::Station& m_station;
    Banner* m_commands = nullptr;
    QPointer<QDialog> m_review;
};

} // namespace drawbridge::ui
