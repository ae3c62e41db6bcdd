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

/// One row for each element, and after those one for each item that the dialect could not read as an element.
class PageChangesView::Model : public QAbstractListModel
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
        if (parent.isValid())
            return 0;
        const qsizetype unmappedRows = std::max(page.unmappedBefore.size(), page.unmappedAfter.size());
        return static_cast<int>(page.changes.size() + unmappedRows);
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
    static QString elementInWords(const std::optional<widget::Element>& element)
    {
        return element ? lint::briefJson(encode(*element)) : PageChangesView::tr("absent");
    }

    QString inWords(int row) const
    {
        const PageChange* mapped = change(row);
        QString after = mapped ? elementInWords(mapped->after) : unmapped(page.unmappedAfter, row);
        const bool isSame = mapped && mapped->kind == PageChange::Kind::Same;
        if (!hasBefore() || isSame)
            return after;
        const QString before = mapped ? elementInWords(mapped->before) : unmapped(page.unmappedBefore, row);
        return PageChangesView::tr("Before: %1\nAfter: %2").arg(before, after);
    }
};

class PageChangesView::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(Model* model) : QStyledItemDelegate(model), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {0, changeRowHeight}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect row = option.rect.adjusted(metric::panePadding, 0, -metric::panePadding, 0);
        const int half = (row.width() - verdictWidth) / 2;
        const QRect left(row.topLeft(), QSize(half, row.height()));
        constexpr int widestSinglePage = 560;
        const QRect singlePage(row.topLeft(), QSize(std::min(row.width(), widestSinglePage), row.height()));
        const QRect right = m_model->hasBefore() ? left.translated(half + verdictWidth, 0) : singlePage;
        const PageChange* change = m_model->change(index.row());
        const bool differs = change && change->kind != PageChange::Kind::Same;
        painter->save();
        if (option.state & QStyle::State_Selected) {
            painter->fillRect(option.rect, color(Color::Selection));
            painter->fillRect(QRect(option.rect.topLeft(), QSize(2, row.height())), color(Color::Accent));
        } else if (differs) {
            painter->fillRect(option.rect, color(Color::Paired));
        }
        if (!change) {
            drawElided(*painter, left, m_model->unmapped(m_model->page.unmappedBefore, index.row()), Color::Secondary,
                       monoFont());
            drawElided(*painter, m_model->hasBefore() ? right : row,
                       m_model->unmapped(m_model->page.unmappedAfter, index.row()), Color::Secondary, monoFont());
        } else {
            if (change->before && m_model->hasBefore())
                sketchElement(*painter, left, *change->before, std::nullopt);
            if (change->after)
                sketchElement(*painter, right, *change->after, differs ? std::optional(toneOf(*change)) : std::nullopt);
            drawElided(*painter, QRect(left.right(), row.top(), verdictWidth, row.height()), Model::verdict(*change),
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

    const Model* m_model;
};

PageChangesView::PageChangesView(QWidget* parent) : QListView(parent), m_model(new Model(this))
{
    setAccessibleName(tr("The page's elements"));
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setModel(m_model);
    setItemDelegate(new Delegate(m_model));
}

void PageChangesView::setPage(const inspect::Inspection::Page& page, bool changesOnly)
{
    m_model->reset(page, changesOnly);
    const QList<PageChange>& changes = m_model->page.changes;
    const auto firstAffected = std::ranges::find_if(changes, isAffected);
    if (firstAffected == changes.end())
        return;
    // The row above it stays in view, to show where on the page this is.
    const int row = static_cast<int>(firstAffected - changes.begin());
    scrollTo(m_model->index(std::max(0, row - 1)), PositionAtTop);
}

void PageChangesView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QListView::currentChanged(current, previous);
    if (const PageChange* change = m_model->change(current.row()))
        emit elementChosen(change->element().id);
}

} // namespace drawbridge::ui
