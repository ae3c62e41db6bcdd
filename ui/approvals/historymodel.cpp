#include "ui/approvals/historymodel.h"

#include "lib/protocol/operators/erasedrecord.h"
#include "ui/approvals/wording.h"

#include <QScopedValueRollback>

namespace drawbridge::ui {
namespace {

/// Roughly, in bytes of memory.
qsizetype weightOf(const Json& value)
{
    qsizetype weight = qsizetype(sizeof(Json)) + 2 * value.string().size() + value.digits().size();
    for (const Json& item : value.items())
        weight += weightOf(item);
    for (const Json::Member& member : value.members())
        weight += 2 * member.key.size() + weightOf(member.value);
    return weight;
}

qsizetype weightOf(const AuditRecord& record)
{
    const ApprovalRequest& request = record.request;
    qsizetype unread = 0;
    for (const UnreadMessage& message : request.unread.messages)
        unread += 2 * message.text.size();
    return unread + weightOf(request.call.args) + weightOf(record.argsRun) + weightOf(request.schema) +
           2 * (request.description.size() + record.message.value_or(QString()).size());
}

} // namespace

HistoryModel::HistoryModel(operators::OperatorClient& client, int maxRows, qsizetype maxBytes, QObject* parent)
    : QAbstractListModel(parent), m_client(client), m_maxRows(maxRows), m_maxBytes(maxBytes)
{
    connect(&client, &operators::OperatorClient::recorded, this, &HistoryModel::note);
    connect(&client, &operators::OperatorClient::erased, this, &HistoryModel::erase);
    connect(&client, &operators::OperatorClient::stateChanged, this, [this](operators::OperatorClient::State state) {
        if (state == operators::OperatorClient::State::Live)
            fetch(0);
        else if (state == operators::OperatorClient::State::Closed)
            take({.total = 0});
    });
    fetch(0);
}

int HistoryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_records.size());
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::AccessibleTextRole)
        return {};
    const AuditRecord& record = at(index.row());
    return QStringList{Wording::title(record.request), Wording::ending(record).words, Wording::moment(record.time)}
        .join(u'\n');
}

bool HistoryModel::canFetchMore(const QModelIndex& parent) const
{
    const bool isSettled = !m_fetching && !m_changingRows;
    return !parent.isValid() && isSettled && m_problem.isEmpty() && rowCount() < m_total && !isFull();
}

void HistoryModel::fetchMore(const QModelIndex& parent)
{
    if (canFetchMore(parent))
        fetch(m_records.last().id);
}

void HistoryModel::setFilter(const AuditFilter& filter)
{
    m_filter = filter;
    fetch(0);
}

void HistoryModel::fetch(qint64 before)
{
    m_fetching = std::make_unique<QObject>();
    m_client.readHistory({0, m_filter, before, std::min(m_maxRows, operators::maxHistoryPage)}, m_fetching.get(),
                         [this](const Result<operators::History, operators::ErrorFrame>& reply) {
                             m_fetching.release()->deleteLater();
                             m_problem = reply ? QString() : reply.error().message;
                             if (reply)
                                 take(reply->page);
                             for (const AuditRecord& record : std::exchange(m_meanwhile, {}))
                                 note(record);
                             emit counted();
                         });
}

void HistoryModel::take(const AuditPage& page)
{
    const QScopedValueRollback changing(m_changingRows, true);
    if (page.total) {
        beginResetModel();
        m_records = page.records;
        m_total = *page.total;
        m_weight = 0;
        endResetModel();
    } else if (!page.records.isEmpty()) {
        beginInsertRows({}, rowCount(), rowCount() + int(page.records.size()) - 1);
        m_records += page.records;
        endInsertRows();
    }
    for (const AuditRecord& record : page.records)
        m_weight += weightOf(record);
    if (page.next == 0)
        m_total = m_records.size();
}

void HistoryModel::erase(const QString& conversationId)
{
    const QList<AuditRecord> held = m_records + m_meanwhile;
    for (const AuditRecord& record : held) {
        if (operators::isNamedBy(record.request.conversation, conversationId))
            note(operators::erasedRecord(record));
    }
}

void HistoryModel::note(const AuditRecord& record)
{
    if (m_fetching)
        return m_meanwhile.append(record);
    if (!m_filter.admits(record))
        return;
    const QScopedValueRollback changing(m_changingRows, true);
    const auto place = std::ranges::lower_bound(m_records, record.id, std::greater(), &AuditRecord::id);
    const int row = int(place - m_records.begin());
    if (place != m_records.end() && place->id == record.id) {
        m_weight += weightOf(record) - weightOf(*place);
        *place = record;
        emit dataChanged(index(row), index(row));
    } else if (row == 0) {
        beginInsertRows({}, 0, 0);
        m_records.prepend(record);
        m_weight += weightOf(record);
        ++m_total;
        endInsertRows();
        while (rowCount() > m_maxRows || (rowCount() > 1 && m_weight - weightOf(m_records.last()) >= m_maxBytes)) {
            beginRemoveRows({}, rowCount() - 1, rowCount() - 1);
            m_weight -= weightOf(m_records.takeLast());
            endRemoveRows();
        }
        emit counted();
    }
}

} // namespace drawbridge::ui
