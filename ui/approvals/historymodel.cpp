#include "ui/approvals/historymodel.h"

#include "lib/protocol/operators/erasedrecord.h"

#include <QScopedValueRollback>

namespace drawbridge::ui {
namespace {

/// An estimate of the memory that the value takes.
qsizetype bytesOf(const Json& value)
{
    qsizetype bytes = qsizetype(sizeof(Json)) + 2 * value.string().size() + value.digits().size();
    for (const Json& item : value.items())
        bytes += bytesOf(item);
    for (const Json::Member& member : value.members())
        bytes += 2 * member.key.size() + bytesOf(member.value);
    return bytes;
}

qsizetype bytesOf(const AuditRecord& record)
{
    const ApprovalRequest& request = record.request;
    qsizetype unread = 0;
    for (const UnreadMessage& message : request.unread.messages)
        unread += 2 * message.text.size();
    return unread + bytesOf(request.call.args) + bytesOf(record.argsRun) + bytesOf(request.schema) +
           2 * (request.description.size() + record.message.value_or(QString()).size());
}

} // namespace

HistoryModel::HistoryModel(operators::OperatorClient& client, int maxRows, qsizetype maxBytes, QObject* parent)
    : RecordModel(parent), m_client(client), m_maxRows(maxRows), m_maxBytes(maxBytes)
{
    connect(&client, &operators::OperatorClient::recorded, this, &HistoryModel::takeRecord);
    connect(&client, &operators::OperatorClient::erased, this, &HistoryModel::erase);
    connect(&client, &operators::OperatorClient::stateChanged, this, [this](operators::OperatorClient::State state) {
        if (state == operators::OperatorClient::State::Live)
            fetch(0);
        else if (m_client.isSignedOut())
            takePage({.total = 0});
    });
    fetch(0);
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
    if (m_fetching)
        m_filterChanged = true;
    else
        fetch(0);
}

void HistoryModel::fetch(qint64 before)
{
    m_fetching = std::make_unique<QObject>();
    m_filterChanged = false;
    // The first page is what a search waits for, so it is only a few screens long.
    constexpr int firstPageLength = 40;
    const int length = before == 0 ? firstPageLength : operators::maxHistoryPage;
    const operators::ReadHistory query{.filter = m_filter, .before = before, .limit = std::min(m_maxRows, length)};
    m_client.readHistory(query, m_fetching.get(), [this](const auto& reply) { takeReply(reply); });
}

void HistoryModel::takeReply(const Result<operators::History, operators::ErrorFrame>& reply)
{
    // It is the context of the call that is running, so it cannot be deleted at once.
    m_fetching.release()->deleteLater();
    if (m_filterChanged)
        return fetch(0);
    m_problem = reply ? QString() : reply.error().message;
    if (reply)
        takePage(reply->page);
    const QList<AuditRecord> arrived = std::exchange(m_arrivedWhileFetching, {});
    for (const AuditRecord& record : arrived)
        takeRecord(record);
    emit counted();
}

void HistoryModel::takePage(const AuditPage& page)
{
    const QScopedValueRollback changing(m_changingRows, true);
    // Only the first page carries the total.
    if (page.total) {
        beginResetModel();
        m_records = page.records;
        m_total = *page.total;
        m_bytes = 0;
        endResetModel();
    } else if (!page.records.isEmpty()) {
        beginInsertRows({}, rowCount(), rowCount() + int(page.records.size()) - 1);
        m_records += page.records;
        endInsertRows();
    }
    for (const AuditRecord& record : page.records)
        m_bytes += bytesOf(record);
    if (page.next == 0)
        m_total = m_records.size();
}

void HistoryModel::erase(const QString& conversationId)
{
    const QList<AuditRecord> held = m_records + m_arrivedWhileFetching;
    for (const AuditRecord& record : held) {
        if (operators::isNamedBy(record.request.conversation, conversationId))
            takeRecord(operators::erasedRecord(record));
    }
}

void HistoryModel::takeRecord(const AuditRecord& record)
{
    if (m_fetching) {
        m_arrivedWhileFetching.append(record);
        return;
    }
    if (!m_filter.admits(record))
        return;
    const QScopedValueRollback changing(m_changingRows, true);
    const auto place = std::ranges::lower_bound(m_records, record.id, std::greater(), &AuditRecord::id);
    const int row = int(place - m_records.begin());
    if (place != m_records.end() && place->id == record.id) {
        m_bytes += bytesOf(record) - bytesOf(*place);
        *place = record;
        emit dataChanged(index(row), index(row));
    } else if (row == 0) {
        beginInsertRows({}, 0, 0);
        m_records.prepend(record);
        m_bytes += bytesOf(record);
        ++m_total;
        endInsertRows();
        dropOldestPastLimits();
        emit counted();
    }
}

void HistoryModel::dropOldestPastLimits()
{
    const auto isPastLimits = [this] {
        const bool isFullWithoutOldest = rowCount() > 1 && m_bytes - bytesOf(m_records.last()) >= m_maxBytes;
        return rowCount() > m_maxRows || isFullWithoutOldest;
    };
    while (isPastLimits()) {
        beginRemoveRows({}, rowCount() - 1, rowCount() - 1);
        m_bytes -= bytesOf(m_records.last());
        m_records.removeLast();
        endRemoveRows();
    }
}

} // namespace drawbridge::ui
