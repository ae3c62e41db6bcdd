#pragma once

#include "lib/client/conformance/report.h"

#include <QWidget>

class QTextBrowser;
class QTreeWidget;

namespace drawbridge::ui {

class IconLabel;
class Label;

/// A report as a list, failures first, with the details of the selected row below it.
class ReportView : public QWidget
{
    Q_OBJECT

public:
    explicit ReportView(QWidget* parent = nullptr);

    void setReport(conformance::Report report);

signals:
    void failed(const QString& message);
    /// The user has chosen a frame that the details name.
    void frameRequested(qint64 frame);

private:
    conformance::CheckResult selectedOutcome() const;
    void showDetails();
    void saveJUnit();

    conformance::Report m_report;
    IconLabel* m_icon;
    Label* m_summary;
    QTreeWidget* m_list;
    QTextBrowser* m_details;
};

} // namespace drawbridge::ui
