#pragma once

#include "lib/client/operators/operatorclient.h"

#include <QWidget>

class QComboBox;
class QDateEdit;

namespace drawbridge {
class SafeSave;
}

namespace drawbridge::ui {

class Banner;
class HistoryModel;
class Label;
class RecordList;
class ToolButton;

/// The audit log of a period, its export, and the way to its report.
class HistoryPane : public QWidget
{
    Q_OBJECT

public:
    explicit HistoryPane(operators::OperatorClient& client, QWidget* parent = nullptr);

    RecordList* list() const { return m_list; }
    HistoryModel& records() const { return *m_records; }
    void setSearch(const QString& words);
    /// As in "Last 7 days".
    QString periodInWords() const;
    bool wantsReport() const;
    void closeReport();
    /// Writes every record that the filters admit, and says in the pane how that went.
    void exportCsv(const QString& path);

signals:
    /// The report has been opened or closed, or what it should cover has changed.
    void reportChanged();

private:
    /// In the order of the list that offers them.
    enum Period { AnyTime, Today, LastWeek, ThisMonth, LastMonth, ChosenDates };

    QLayout* makeFilters();
    /// The first day and the last. One that is not valid leaves that end open.
    std::pair<QDate, QDate> days() const;
    void applyFilters();
    void showCount();
    void chooseExportFile();
    void exportPage(const std::shared_ptr<SafeSave>& file, const operators::ReadCsv& query);
    void endExport(const QString& path, const Result<void>& saved);

    operators::OperatorClient& m_client;
    HistoryModel* m_records;
    RecordList* m_list;
    QString m_search;
    QComboBox* m_period = nullptr;
    QWidget* m_dates = nullptr;
    QDateEdit* m_from = nullptr;
    QDateEdit* m_to = nullptr;
    ToolButton* m_report;
    Label* m_count;
    ToolButton* m_export;
    Banner* m_notice;
};

} // namespace drawbridge::ui
