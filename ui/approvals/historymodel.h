#pragma once

#include "ui/approvals/recordmodel.h"

namespace drawbridge::ui {

/// The audit records that a filter admits, newest first: fetched page by page, and kept up to date.
class HistoryModel : public RecordModel
{
    Q_OBJECT

public:
    HistoryModel(operators::OperatorClient& client, int maxRows, qsizetype maxBytes = 256 << 20,
                 QObject* parent = nullptr);

    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

    const AuditFilter& filter() const { return m_filter; }
    /// It may be called for each key that is typed: the server has one question at a time, and then gets the latest.
    void setFilter(const AuditFilter& filter);
    /// How many records the filter admits, including those that have not been fetched.
    qint64 total() const { return m_total; }
    /// It holds as many records, or as many bytes of them, as it may, and fetches no older ones.
    bool isFull() const { return rowCount() >= m_maxRows || m_bytes >= m_maxBytes; }
    /// Why the last page did not come; empty when it did.
    const QString& problem() const { return m_problem; }

signals:
    /// The total or the problem may have changed.
    void counted();

private:
    /// Asks for the records before this id, or with 0 for the newest.
    void fetch(qint64 before);
    void takeReply(const Result<operators::History, operators::ErrorFrame>& reply);
    void takePage(const AuditPage& page);
    void takeRecord(const AuditRecord& record);
    void dropOldestPastLimits();
    void erase(const QString& conversationId);

    operators::OperatorClient& m_client;
    int m_maxRows;
    qsizetype m_maxBytes;
    qsizetype m_bytes = 0;
    AuditFilter m_filter;
    qint64 m_total = 0;
    QString m_problem;
    /// The context of the page that is on its way. Replacing it drops that page.
    std::unique_ptr<QObject> m_fetching;
    /// The page that is on its way is of an earlier filter.
    bool m_filterChanged = false;
    /// A view may ask for more from inside a signal. The last row is then out of date, so a page would come twice.
    bool m_changingRows = false;
    /// These wait for the page that is on its way, because the server may have read that before or after them.
    QList<AuditRecord> m_arrivedWhileFetching;
};

} // namespace drawbridge::ui
