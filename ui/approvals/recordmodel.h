#pragma once

#include "lib/client/operators/operatorclient.h"

#include <QAbstractListModel>

namespace drawbridge::ui {

/// A list of requests that have ended, newest first.
class RecordModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    const AuditRecord& at(int row) const { return m_records[row]; }

protected:
    QList<AuditRecord> m_records;
};

/// The failed calls that nobody has seen.
class FailureModel : public RecordModel
{
    Q_OBJECT

public:
    explicit FailureModel(operators::OperatorClient& client, QObject* parent = nullptr);
};

} // namespace drawbridge::ui
