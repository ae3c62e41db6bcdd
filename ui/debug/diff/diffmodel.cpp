#include "ui/debug/diff/diffmodel.h"

#include "lib/trace/diff/wording.h"
#include "ui/kit/icons.h"
#include "ui/kit/theme.h"

namespace drawbridge::ui {

using diff::Match;

namespace {

QIcon iconOfMatch(Match match)
{
    switch (match) {
    case Match::Changed:
        return icon("edit", Color::Warning);
    case Match::OnlyInA:
        return icon("minus", Color::Error);
    case Match::OnlyInB:
        return icon("plus", Color::Success);
    case Match::Same:
        break;
    }
    return icon("check", Color::Secondary);
}

} // namespace

void DiffModel::setComparison(diff::Comparison comparison)
{
    beginResetModel();
    m_comparison = std::move(comparison);
    listRows();
    endResetModel();
}

void DiffModel::setShowsAll(bool showsAll)
{
    beginResetModel();
    m_showsAll = showsAll;
    listRows();
    endResetModel();
}

void DiffModel::listRows()
{
    m_rows.clear();
    for (const diff::TurnPair& turn : std::as_const(m_comparison.turns)) {
        if (m_showsAll || turn.match != Match::Same)
            m_rows.append({&turn});
        for (const diff::MomentPair& moment : turn.moments) {
            if (m_showsAll || (turn.match == Match::Changed && moment.match != Match::Same))
                m_rows.append({&turn, &moment});
        }
    }
}

const diff::MomentPair* DiffModel::momentAt(int row) const
{
    return m_rows.value(row).moment;
}

std::optional<qint64> DiffModel::frameAt(int row, Column column) const
{
    const Row found = m_rows.value(row);
    if (found.moment) {
        const std::optional<diff::Moment>& moment = column == TraceB ? found.moment->b : found.moment->a;
        return moment ? std::optional(moment->frame) : std::nullopt;
    }
    if (!found.turn)
        return std::nullopt;
    const std::optional<diff::TurnLabel>& turn = column == TraceB ? found.turn->b : found.turn->a;
    return turn ? std::optional(turn->firstFrame) : std::nullopt;
}

int DiffModel::firstDifference() const
{
    const auto found = std::ranges::find_if(m_rows, [](const Row& row) {
        const bool headsChanges = !row.moment && row.match() == Match::Changed;
        return row.match() != Match::Same && !headsChanges;
    });
    return found == m_rows.end() ? -1 : int(found - m_rows.begin());
}

int DiffModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int DiffModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString DiffModel::nameOfMatch(Match match)
{
    switch (match) {
    case Match::Changed:
        return tr("Changed");
    case Match::OnlyInA:
        return tr("Only in A");
    case Match::OnlyInB:
        return tr("Only in B");
    case Match::Same:
        break;
    }
    return tr("Same");
}

QString DiffModel::textOf(const Row& row, Column column)
{
    if (column == Result)
        return nameOfMatch(row.match());
    if (!row.moment) {
        const std::optional<diff::TurnLabel>& turn = column == TraceA ? row.turn->a : row.turn->b;
        return turn ? diff::titleOf(*turn) : QString();
    }
    const std::optional<diff::Moment>& moment = column == TraceA ? row.moment->a : row.moment->b;
    if (!moment)
        return {};
    QString content = diff::glimpseOf(*moment);
    if (!row.moment->changes.isEmpty()) {
        const diff::Change& first = row.moment->changes.first();
        const diff::ShownChange shown = diff::ShownChange::of(first);
        content = shown.path + ": " + (column == TraceA ? shown.a : shown.b);
    }
    return QString("#%1 %2  %3").arg(QString::number(moment->frame), moment->kind.simplified(), content);
}

QVariant DiffModel::data(const QModelIndex& index, int role) const
{
    const Row& row = m_rows.at(index.row());
    const auto column = Column(index.column());
    const Scheme scheme = Theme::instance().scheme();
    switch (role) {
    case Qt::DisplayRole:
        return textOf(row, column);
    case Qt::DecorationRole:
        return column == Result ? iconOfMatch(row.match()) : QVariant();
    case Qt::FontRole:
        if (!row.moment)
            return textFont(textSize::small, QFont::DemiBold);
        return column == Result ? textFont(textSize::small) : monoFont();
    case Qt::BackgroundRole:
        return row.moment ? QVariant() : color(Color::Raised, scheme);
    case Qt::ForegroundRole:
        return color(row.match() == Match::Same ? Color::Secondary : Color::Text, scheme);
    default:
        return {};
    }
}

QVariant DiffModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Result"), "A", "B"}.value(section);
}

} // namespace drawbridge::ui
