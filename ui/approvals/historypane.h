#pragma once

#include "lib/client/operators/operatorclient.h"

#include <QWidget>

class QComboBox;
class QDateEdit;
class QLineEdit;

namespace drawbridge {
class SafeSave;
}

namespace drawbridge::ui {

class Banner;
class HistoryList;
class Label;
class ToolButton;

/// The audit log, with filters by date, operator and tool, and its export.
class HistoryPane : public QWidget
{
    Q_OBJECT

public:
    explicit HistoryPane(operators::OperatorClient& client, QWidget* parent = nullptr);

    HistoryList* list() const { return m_list; }
    /// Writes every record that the filters admit, and says in the pane how that went.
    void exportCsv(const QString& path);

private:
    /// In the order of the list that offers them.
    enum Period { AnyTime, Today, LastWeek, ChosenDates };

    QLayout* makeFilters();
    QLineEdit* makeNameFilter(const QString& name, const QString& placeholder);
    void applyFilters();
    void showCount();
    void offerNames(int firstRow, int lastRow);
    void chooseExportFile();
    void exportPage(const std::shared_ptr<SafeSave>& file, const operators::ReadCsv& query);
    void endExport(const QString& path, const Result<void>& saved);

    operators::OperatorClient& m_client;
    HistoryList* m_list;
    QComboBox* m_period = nullptr;
    QWidget* m_dates = nullptr;
    QDateEdit* m_from = nullptr;
    QDateEdit* m_to = nullptr;
    QLineEdit* m_operator = nullptr;
    QLineEdit* m_tool = nullptr;
    Label* m_count;
    ToolButton* m_export;
    Banner* m_notice;
    QTimer m_typingPause;
};

} // namespace drawbridge::ui
