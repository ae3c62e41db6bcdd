#pragma once

#include <QMenu>

namespace drawbridge::ui {

/// A menu of the files of one kind that were opened last, in this run or an earlier one.
class RecentFiles : public QMenu
{
    Q_OBJECT

public:
    static constexpr int capacity = 8;

    /// `kind` names the list in the settings.
    RecentFiles(const QString& kind, const QString& title, QWidget* parent);

    void remember(const QString& path);

signals:
    void chosen(const QString& path);

private:
    void fill();

    QString m_key;
};

} // namespace drawbridge::ui
