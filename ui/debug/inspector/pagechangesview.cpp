#include "ui/debug/inspector/pagechangesview.h"

#include "ui/debug/inspector/elementsketch.h"
#include "ui/debug/inspector/parts.h"
#include "ui/kit/label.h"
#include "ui/kit/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>
#include <algorithm>

namespace drawbridge::ui {
namespace {

using inspect::PageChange;

constexpr int changeRowHeight = 26;

bool isAffected(const PageChange& change)
{
    return change.kind != PageChange::Kind::Same || change.step >= 0;
}

} // namespace

class PageChangesView::Rows : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    void reset(const inspect::Inspection::Page& shown, bool changesOnly)
    {
        beginResetModel();
        page = shown;
        if (changesOnly)
            page.changes.removeIf(std::not_fn(isAffected));
        endResetModel();
    }

    bool hasBefore() const { return page.before.entry != lint::none; }
    /// nullptr for the rows at the end, which hold unmapped items.
    const PageChange* change(int row) const
    {
        return row >= 0 && row < page.changes.size() ? &page.changes[row] : nullptr;
    }
    QString unmapped(const Json::Array& items, int row) const
    {
        const qsizetype at = row - page.changes.size();
        return at < items.size() ? lint::briefJson(items[at]) : QString();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0
                                : static_cast<int>(page.changes.size() +
                                                   std::max(page.unmappedBefore.size(), page.unmappedAfter.size()));
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        if (role == Qt::ToolTipRole)
            return plainToolTip(inWords(index.row()));
        return role == Qt::AccessibleTextRole ? inWords(index.row()) : QVariant();
    }

    static QString verdict(const PageChange& change)
    {
        switch (change.kind) {
        case PageChange::Kind::Added:
            return PageChangesView::tr("added");
        case PageChange::Kind::Removed:
            return PageChangesView::tr("removed");
        default:
            break;
        }
        if (change.step >= 0)
            return PageChangesView::tr("step %1").arg(change.step);
        return change.kind == PageChange::Kind::Changed ? PageChangesView::tr("changed") : QString();
    }

    inspect::Inspection::Page page;

private:
    QString inWords(int row) const
    {
        const PageChange* held = change(row);
        const auto side = [&](const std::optional<widget::Element>& element, const Json::Array& raw) {
            return !held     ? unmapped(raw, row)
                   : element ? lint::briefJson(encode(*element))
                             : PageChangesView::tr("absent");
        };
        const QString after = side(held ? held->after : std::nullopt, page.unmappedAfter);
        if (!hasBefore() || (held && held->kind == PageChange::Kind::Same))
            return after;
        return PageChangesView::tr("Before: %1\nAfter: %2")
            .arg(side(held ? held->before : std::nullopt, page.unmappedBefore), after);
    }
};

class PageChangesView::Painter : public QStyledItemDelegate
{
public:
    explicit Painter(Rows* rows) : QStyledItemDelegate(rows), m_rows(rows) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {0, changeRowHeight}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect row = option.rect.adjusted(metric::panePadding, 0, -metric::panePadding, 0);
        const int half = (row.width() - verdictWidth) / 2;
        const QRect left(row.topLeft(), QSize(half, row.height()));
        const QRect right = m_rows->hasBefore() ? left.translated(half + verdictWidth, 0)
                                                : QRect(row.topLeft(), QSize(std::min(row.width(), 560), row.height()));
        const PageChange* change = m_rows->change(index.row());
        const bool differs = change && change->kind != PageChange::Kind::Same;
        painter->save();
        if (option.state & QStyle::State_Selected) {
            painter->fillRect(option.rect, color(Color::Selection));
            painter->fillRect(QRect(option.rect.topLeft(), QSize(2, row.height())), color(Color::Accent));
        } else if (differs) {
            painter->fillRect(option.rect, color(Color::Paired));
        }
        if (!change) {
            drawElided(*painter, left, m_rows->unmapped(m_rows->page.unmappedBefore, index.row()), Color::Secondary,
                       monoFont());
            drawElided(*painter, m_rows->hasBefore() ? right : row,
                       m_rows->unmapped(m_rows->page.unmappedAfter, index.row()), Color::Secondary, monoFont());
        } else {
            if (change->before && m_rows->hasBefore())
                sketchElement(*painter, left, *change->before, std::nullopt);
            if (change->after)
                sketchElement(*painter, right, *change->after, differs ? std::optional(toneOf(*change)) : std::nullopt);
            drawElided(*painter, QRect(left.right(), row.top(), verdictWidth, row.height()), Rows::verdict(*change),
                       toneOf(*change), textFont(textSize::badge, QFont::Medium), Qt::AlignHCenter);
        }
        painter->restore();
    }

private:
    static Color toneOf(const PageChange& change)
    {
        if (change.kind == PageChange::Kind::Added)
            return Color::Success;
        if (change.kind == PageChange::Kind::Removed)
            return Color::Error;
        return change.step >= 0 ? Color::Accent : Color::Warning;
    }

    const Rows* m_rows;
};

PageChangesView::PageChangesView(QWidget* parent) : QListView(parent), m_rows(new Rows(this))
{
    setAccessibleName(tr("The page's elements"));
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setModel(m_rows);
    setItemDelegate(new Painter(m_rows));
}

void PageChangesView::setPage(const inspect::Inspection::Page& page, bool changesOnly)
{
    m_rows->reset(page, changesOnly);
    const QList<PageChange>& changes = m_rows->page.changes;
    if (const auto first = std::ranges::find_if(changes, isAffected); first != changes.end())
        scrollTo(m_rows->index(std::max(0, static_cast<int>(first - changes.begin()) - 1)), PositionAtTop);
}

void PageChangesView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QListView::currentChanged(current, previous);
    if (const PageChange* change = m_rows->change(current.row()))
        emit elementChosen(change->element().id);
}

} // namespace drawbridge::ui
