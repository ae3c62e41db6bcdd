#pragma once

#include "lib/base/core/backgroundjob.h"
#include "lib/trace/recording/shelf.h"

#include <QDialog>

class QPushButton;
class QTreeWidget;

namespace drawbridge::ui {

class Banner;

/// Lists a data folder's recordings, to reopen, pin or delete them.
class RecordingsDialog : public QDialog
{
    Q_OBJECT
public:
    /// `shown` is the recording that the trace shows, and `live` is this run's.
    RecordingsDialog(const QString& dataFolder, QString shown, QString live, QWidget* parent = nullptr);

    /// When a recording began, in local time.
    static QString startText(const trace::About& about);

signals:
    void chosen(const drawbridge::trace::Shelf::Item& recording);
    void removed(const QString& path);

private:
    /// Makes `change`, if there is one, and then lists the folder again. Both happen in the background.
    void reload(std::function<Result<void>()> change = {});
    void fill();
    const trace::Shelf::Item* selected() const;
    QString stateOf(const trace::Shelf::Item& item) const;
    void updateButtons();
    void openSelected();
    void removeSelected();

    trace::Shelf m_shelf;
    QString m_selectedPath;
    QString m_livePath;
    QList<trace::Shelf::Item> m_items;
    Banner* m_banner;
    QTreeWidget* m_list;
    QPushButton* m_open;
    QPushButton* m_pin;
    QPushButton* m_remove;
    BackgroundJob m_job;
};

} // namespace drawbridge::ui
