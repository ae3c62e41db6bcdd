#pragma once

#include "lib/protocol/operators/textsearch.h"
#include "ui/approvals/shownrequest.h"

#include <QAbstractListModel>

namespace drawbridge::ui {

/// The waiting requests that the search finds. Rows move and leave only in settle(), so the view decides when that is
/// safe: until then a new request goes to the end, and one that has ended stays where it was.
class QueueModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum class Order { Soonest, Oldest, Newest };

    explicit QueueModel(operators::OperatorClient& client, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    const ShownRequest& at(int row) const { return m_rows[row]; }
    /// -1 when it has no row.
    int rowOf(const QString& key) const { return m_rowOfKey.value(key, -1); }
    qsizetype endedCount() const { return m_endedCount; }

    void setOrder(Order order) { m_order = order; }
    /// Lists the requests afresh, without those that have ended.
    void setSearch(const QString& words);
    /// Drops the rows that have ended, except that of `keptKey`, and sorts the rest.
    void settle(const QString& keptKey);

private:
    void listAfresh();
    bool isFound(const operators::Request& request);
    void add(const operators::Request& request);
    void update(const operators::Request& request);
    void end(const QString& key, const std::optional<AuditRecord>& record);
    void dropEnded(const QString& keptKey);
    void sortRows();
    void renumber();
    qint64 rankOf(const ShownRequest& row) const;

    operators::OperatorClient& m_client;
    QList<ShownRequest> m_rows;
    QHash<QString, int> m_rowOfKey;
    qsizetype m_endedCount = 0;
    Order m_order = Order::Soonest;
    TextSearch m_search{{}};
    /// By key. It is kept between searches, as making it for thousands of requests would hold up typing.
    QHash<QString, QByteArray> m_searchable;
};

} // namespace drawbridge::ui
