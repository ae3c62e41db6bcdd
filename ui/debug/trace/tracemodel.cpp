#include "ui/debug/trace/tracemodel.h"

#include "ui/kit/label.h"

namespace drawbridge::ui {

void TraceModel::setSnapshot(traceindex::SnapshotPtr snapshot)
{
    const int before = rowCount();
    const int after = snapshot->rows.size();
    const bool keepsOldRows = snapshot->generation == m_snapshot->generation && after >= before &&
                              (before == 0 || snapshot->rows[before - 1].first == m_snapshot->rows[before - 1].first);
    const auto take = [&] {
        m_snapshot = std::move(snapshot);
        m_lineRow = traceindex::none;
    };
    if (!keepsOldRows) {
        beginResetModel();
        take();
        endResetModel();
    } else if (after > before) {
        beginInsertRows({}, before, after - 1);
        take();
        endInsertRows();
    } else {
        take();
    }
}

const traceindex::RowText& TraceModel::line(int row) const
{
    if (m_lineRow != row) {
        m_lineRow = row;
        m_line = m_reader.line(*m_snapshot, row);
    }
    return m_line;
}

int TraceModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_snapshot->rows.size();
}

int TraceModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant TraceModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return text(index.row(), index.column());
    if (role == Qt::ToolTipRole)
        return plainToolTip(toolTip(index.row(), index.column()));
    if (role == Qt::AccessibleDescriptionRole)
        return toolTip(index.row(), index.column());
    return {};
}

QVariant TraceModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    const QStringList titles{tr("#"), tr("Time"), tr("Conn"), tr("Dir"), tr("Type"), tr("Summary"), tr("Latency")};
    return titles.value(section);
}

QString TraceModel::text(int row, int column) const
{
    const traceindex::RowText& words = line(row);
    const traceindex::Row& place = m_snapshot->rows[row];
    const traceindex::Stretch& stretch = m_snapshot->catalog.stretchOf(place.first);
    switch (column) {
    case Number:
        return words.number;
    case Time:
        return words.time;
    case Connection:
        if (stretch.isSpan())
            return {};
        return trace::connectionName(m_snapshot->catalog.connectionOf(place.first).id);
    case Direction:
        if (stretch.isSpan())
            return tr("inside the agent");
        if (!stretch.isFrame())
            return stretch.kind == trace::EntryKind::Open ? tr("opened") : tr("closed");
        return stretch.from == trace::Side::Client ? tr("client to server") : tr("server to client");
    case Type:
        return place.isRun() ? QString("%1 × %2").arg(words.type, QLocale().toString(place.count)) : words.type;
    case Summary: {
        QStringList parts{words.mark, words.tag, words.finding, words.summary};
        parts.removeAll(QString());
        return parts.join(" · ");
    }
    default:
        return words.latency;
    }
}

QString TraceModel::toolTip(int row, int column) const
{
    const traceindex::Catalog& catalog = m_snapshot->catalog;
    const traceindex::Row& place = m_snapshot->rows[row];
    const traceindex::Stretch& stretch = catalog.stretchOf(place.first);
    switch (column) {
    case Number: {
        QStringList findings;
        for (const lint::Finding& finding : catalog.analysis.findingsOf(place.first))
            findings.append(QString("%1: %2").arg(lint::ruleInfo(finding.rule).name, finding.message));
        return findings.join('\n');
    }
    case Time:
        return {};
    case Connection:
        return catalog.connectionOf(place.first).description;
    case Type:
        if (place.shape == traceindex::Row::Shape::Folded)
            return tr("Folded. Click the arrow or press Right to see each frame.");
        break;
    case Latency:
        if (stretch.facts.request == traceindex::none)
            return {};
        return tr("Since frame %1").arg(catalog.analysis.frameNumber(stretch.facts.request));
    default:
        break;
    }
    return text(row, column);
}

} // namespace drawbridge::ui
