#pragma once

#include "lib/client/operators/operatorclient.h"
#include "lib/model/desk/reportview.h"

#include <QWidget>

class QComboBox;
class QVBoxLayout;

namespace drawbridge::ui {

class Label;

/// Counts, waiting times and sums of what History lists. It follows new records while it is on show.
class ReportPane : public QWidget
{
    Q_OBJECT

public:
    explicit ReportPane(operators::OperatorClient& client, QWidget* parent = nullptr);

    void present(const AuditFilter& filter, const QString& period);

signals:
    void closeRequested();

private:
    QWidget* makeHeader();
    void reload();
    void takeReport(const operators::AuditReport& report);
    void offerSums(const QList<operators::Summable>& summable);
    void addTable(const operators::ReportTable& table);

    operators::OperatorClient& m_client;
    AuditFilter m_filter;
    /// The argument to add up; empty for none. It is absent until the reader, or the first report, has chosen.
    std::optional<QString> m_sum;
    std::optional<QList<operators::Summable>> m_summable;
    bool m_reloading = false;
    /// Something has changed since the question that is on its way.
    bool m_outdated = false;
    QTimer m_gathering;
    Label* m_scope;
    QComboBox* m_sums;
    QVBoxLayout* m_tables;
};

} // namespace drawbridge::ui
