#include "ui/approvals/queuemodel.h"

#include "ui/approvals/wording.h"

namespace drawbridge::ui {

QueueModel::QueueModel(operators::OperatorClient& client, QObject* parent)
    : QAbstractListModel(parent), m_client(client)
{
    listAfresh();
    connect(&client, &operators::OperatorClient::stateChanged, this, [this] {
        if (m_client.isSignedOut())
            listAfresh();
    });
    connect(&client, &operators::OperatorClient::requestAdded, this, &QueueModel::add);
    connect(&client, &operators::OperatorClient::requestChanged, this, &QueueModel::update);
    connect(&client, &operators::OperatorClient::requestEnded, this, &QueueModel::end);
    connect(&client, &operators::OperatorClient::recorded, this,
            [this](const AuditRecord& record) { end(record.request.key, record); });
}

int QueueModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant QueueModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::AccessibleTextRole)
        return {};
    const ShownRequest& row = at(index.row());
    const Millis left(row.request.expiresAt - m_client.serverTime());
    return spokenRow(row.row(m_client), row.ended ? QString() : tr("%1 left").arg(Wording::countdown(left)));
}

void QueueModel::renumber()
{
    for (int row = 0; row < rowCount(); ++row)
        m_rowOfKey[at(row).request.key] = row;
}

void QueueModel::setSearch(const QString& words)
{
    m_search = TextSearch(words);
    listAfresh();
}

void QueueModel::listAfresh()
{
    beginResetModel();
    m_rows.clear();
    m_rowOfKey.clear();
    m_endedCount = 0;
    for (const operators::Request& request : m_client.waiting()) {
        if (isFound(request))
            m_rows.append({request});
    }
    std::ranges::stable_sort(m_rows, {}, [this](const ShownRequest& row) { return rankOf(row); });
    renumber();
    endResetModel();
}

bool QueueModel::isFound(const operators::Request& request)
{
    if (m_search.isEmpty())
        return true;
    QByteArray& searchable = m_searchable[request.key];
    if (searchable.isEmpty())
        searchable = searchableText(request);
    return m_search.isIn(searchable);
}

void QueueModel::add(const operators::Request& request)
{
    if (!isFound(request))
        return;
    beginInsertRows({}, rowCount(), rowCount());
    m_rowOfKey.insert(request.key, rowCount());
    m_rows.append({request});
    endInsertRows();
}

void QueueModel::update(const operators::Request& request)
{
    m_searchable.remove(request.key);
    if (const int row = rowOf(request.key); row >= 0) {
        m_rows[row].request = request;
        emit dataChanged(index(row), index(row));
    } else {
        add(request);
    }
}

void QueueModel::end(const QString& key, const std::optional<AuditRecord>& record)
{
    m_searchable.remove(key);
    if (const int row = rowOf(key); row >= 0) {
        m_endedCount += m_rows[row].ended ? 0 : 1;
        m_rows[row].ended = true;
        m_rows[row].record = record;
        emit dataChanged(index(row), index(row));
    }
}

qint64 QueueModel::rankOf(const ShownRequest& row) const
{
    switch (m_order) {
    case Order::Soonest:
        return row.request.expiresAt;
    case Order::Oldest:
        return row.request.askedAt;
    case Order::Newest:
        return -row.request.askedAt;
    }
    return 0;
}

void QueueModel::settle(const QString& keptKey)
{
    dropEnded(keptKey);
    sortRows();
}

void QueueModel::dropEnded(const QString& keptKey)
{
    const int rowsBefore = rowCount();
    const auto leaves = [&](int row) { return row >= 0 && at(row).ended && at(row).request.key != keptKey; };
    // Neighbouring rows leave together, because each removal costs the view a pass over the rest.
    for (int last = rowCount() - 1; last >= 0; --last) {
        if (!leaves(last))
            continue;
        int first = last;
        while (leaves(first - 1))
            --first;
        beginRemoveRows({}, first, last);
        for (int row = first; row <= last; ++row)
            m_rowOfKey.remove(at(row).request.key);
        m_rows.remove(first, last - first + 1);
        m_endedCount -= last - first + 1;
        endRemoveRows();
        last = first;
    }
    if (rowCount() < rowsBefore)
        renumber();
}

void QueueModel::sortRows()
{
    const auto rank = [this](const ShownRequest& row) { return rankOf(row); };
    if (std::ranges::is_sorted(m_rows, {}, rank))
        return;
    emit layoutAboutToBeChanged();
    const QModelIndexList before = persistentIndexList();
    QStringList keys;
    for (const QModelIndex& held : before)
        keys.append(at(held.row()).request.key);
    std::ranges::stable_sort(m_rows, {}, rank);
    renumber();
    QModelIndexList after;
    for (const QString& key : std::as_const(keys))
        after.append(index(m_rowOfKey.value(key)));
    changePersistentIndexList(before, after);
    emit layoutChanged();
}

} // namespace drawbridge::ui
