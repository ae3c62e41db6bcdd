#include "ui/approvals/recordmodel.h"

#include "ui/approvals/shownrequest.h"
#include "ui/approvals/wording.h"

namespace drawbridge::ui {

int RecordModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_records.size());
}

QVariant RecordModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::AccessibleTextRole)
        return {};
    const AuditRecord& record = at(index.row());
    return spokenRow(operators::endedRow(record), Wording::moment(record.time));
}

FailureModel::FailureModel(operators::OperatorClient& client, QObject* parent) : RecordModel(parent)
{
    m_records = client.unseenFailures().records;
    connect(&client, &operators::OperatorClient::unseenFailuresChanged, this, [this, &client] {
        beginResetModel();
        m_records = client.unseenFailures().records;
        endResetModel();
    });
}

} // namespace drawbridge::ui
