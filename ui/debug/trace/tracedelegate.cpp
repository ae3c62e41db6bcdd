#include "ui/debug/trace/tracedelegate.h"

#include "ui/debug/trace/tonelook.h"
#include "ui/kit/icons.h"
#include "ui/kit/painting.h"
#include "ui/kit/theme.h"

#include <QAbstractItemView>
#include <QPainter>

namespace drawbridge::ui {

using traceindex::none;
using traceindex::Tone;

/// Fills a cell from left to right.
class TraceDelegate::CellPainter
{
public:
    CellPainter(QPainter& painter, const QRect& area)
        : m_painter(painter), m_area(area), m_room(area.adjusted(traceCell::padding, 0, -traceCell::padding, 0))
    {}

    /// Text that is wider than `most`, or than what is left, is shortened.
    void write(const QString& text, const QFont& font, Color ink, int most = QWIDGETSIZE_MAX)
    {
        if (text.isEmpty() || m_room.width() <= 0)
            return;
        const QString shown = QFontMetrics(font).elidedText(text, Qt::ElideRight, qMin(most, m_room.width()));
        m_room.setLeft(draw(m_room, Qt::AlignLeft, shown, font, ink).right() + 1 + gap);
    }

    void writeAtRight(const QString& text, const QFont& font, Color ink)
    {
        if (!text.isEmpty())
            m_room.setRight(draw(m_room, Qt::AlignRight, text, font, ink).left() - 2 * gap);
    }

    static int chipWidth(const QString& text, const QFont& font)
    {
        return QFontMetrics(font).horizontalAdvance(text) + 10;
    }

    void chip(const QString& text, const QFont& font, Color ink, const QColor& border = Qt::transparent)
    {
        const QRect box(m_room.left(), m_room.top() + 3, chipWidth(text, font), m_room.height() - 6);
        paintBox(m_painter, box, color(Color::Raised), border, metric::badgeRadius);
        draw(box, Qt::AlignHCenter, text, font, ink);
        m_room.setLeft(box.right() + 1 + gap);
    }

    /// Centres the icon in `width` pixels that start `x` from the cell's edge.
    void icon(int x, int width, const QString& name, Color tint, int size = metric::iconSize)
    {
        paintIcon(m_painter, {m_area.left() + x, m_area.top(), width, m_area.height()}, name, color(tint), size);
    }

    void bracket(const traceindex::Bracket& bracket, Color ink)
    {
        const int x = m_area.left() + 5;
        const int middle = m_area.top() + m_area.height() / 2;
        if (bracket.above)
            m_painter.fillRect(x, m_area.top(), 1, middle - m_area.top(), color(ink));
        if (bracket.below)
            m_painter.fillRect(x, middle, 1, m_area.bottom() + 1 - middle, color(ink));
        if (bracket.end)
            m_painter.fillRect(x, middle, 8, 1, color(ink));
    }

    void indentTo(int x) { m_room.setLeft(m_area.left() + x); }
    int room() const { return m_room.width(); }

    static constexpr int gap = 8;

private:
    QRect draw(const QRect& area, Qt::Alignment side, const QString& text, const QFont& font, Color ink)
    {
        QRect used;
        m_painter.setFont(font);
        m_painter.setPen(color(ink));
        m_painter.drawText(area, int(side | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextForceLeftToRight, text,
                           &used);
        return used;
    }

    QPainter& m_painter;
    QRect m_area;
    QRect m_room;
};

TraceDelegate::TraceDelegate(const TraceModel& model, QObject* parent)
    : QAbstractItemDelegate(parent), m_model(model), m_text(textFont(textSize::small)), m_mono(monoFont()),
      m_badge(monoFont(textSize::badge))
{}

void TraceDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const traceindex::Snapshot& snapshot = m_model.snapshot();
    const int row = index.row();
    const traceindex::RowText& line = m_model.line(row);
    const ToneLook look = toneLook(line.tone);
    const bool flagged = line.tone != Tone::Plain;
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const bool paired = m_selected != none && snapshot.catalog.partnerOf(m_selected) == snapshot.rows[row].first;
    if (selected)
        painter->fillRect(option.rect, color(Color::Selection));
    else if (flagged)
        painter->fillRect(option.rect, color(look.fill));
    else if (paired)
        painter->fillRect(option.rect, color(Color::Paired));

    CellPainter cell(*painter, option.rect);
    switch (index.column()) {
    case TraceModel::Number:
        if (selected)
            painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), color(Color::Accent));
        if (flagged)
            cell.icon(6, traceCell::markWidth - 6, look.icon, look.ink);
        cell.writeAtRight(line.number, m_mono, Color::Secondary);
        break;
    case TraceModel::Direction:
        paintDirection(cell, row);
        break;
    case TraceModel::Type:
        paintType(cell, row);
        break;
    case TraceModel::Summary:
    case TraceModel::Latency: {
        // The two share their room, as most rows have no latency. Each paints its own part of the whole.
        const auto* view = static_cast<const QAbstractItemView*>(option.widget);
        CellPainter both(*painter, view->visualRect(index.siblingAtColumn(TraceModel::Summary)) |
                                       view->visualRect(index.siblingAtColumn(TraceModel::Latency)));
        painter->save();
        painter->setClipRect(option.rect, Qt::IntersectClip);
        paintSummary(both, row, selected || paired);
        painter->restore();
        break;
    }
    default:
        cell.write(index.data().toString(), m_mono, Color::Secondary);
    }
}

QSize TraceDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const
{
    return {0, metric::rowHeight};
}

void TraceDelegate::paintDirection(CellPainter& cell, int row) const
{
    const traceindex::Snapshot& snapshot = m_model.snapshot();
    const traceindex::Stretch& stretch = snapshot.catalog.stretchOf(snapshot.rows[row].first);
    const auto show = [&cell](const char* name, Color tint) {
        cell.icon(traceCell::padding, metric::iconSize, name, tint);
    };
    if (const lint::AgentWork* work = stretch.isSpan() ? snapshot.catalog.analysis.workAt(stretch.first) : nullptr)
        show(work->kind == lint::AgentWork::Kind::ToolCall ? "tool" : "bolt", Color::Accent);
    else if (!stretch.isFrame())
        show(stretch.kind == trace::EntryKind::Open ? "plug" : "unplug", Color::Secondary);
    else if (stretch.from == trace::Side::Client)
        show("arrow-right", Color::Client);
    else
        show("arrow-left", Color::Server);
}

void TraceDelegate::paintType(CellPainter& cell, int row) const
{
    using Shape = traceindex::Row::Shape;
    const traceindex::Snapshot& snapshot = m_model.snapshot();
    const traceindex::Row& place = snapshot.rows[row];
    const traceindex::Stretch& stretch = snapshot.catalog.stretchOf(place.first);
    cell.bracket(snapshot.bracketAt(row), Color::Border);
    const lint::Exchange* chosen = m_selected == none ? nullptr : snapshot.catalog.exchangeOf(m_selected);
    if (chosen)
        cell.bracket(snapshot.bracketAt(row, *chosen), Color::Accent);

    QFont font = m_mono;
    const bool delivered = trace::Entry{.mark = stretch.mark}.wasDelivered();
    font.setStrikeOut(stretch.isFrame() && !delivered);
    Color ink = stretch.isFrame() && place.shape != Shape::Member ? Color::Text : Color::Secondary;
    if (stretch.isSpan())
        ink = Color::Accent;
    cell.indentTo(traceCell::gutterWidth + (place.shape == Shape::Member ? 12 : 0));
    if (!place.isRun()) {
        cell.write(m_model.line(row).type, font, ink);
        return;
    }

    const QString count = "× " + QLocale().toString(place.count);
    cell.icon(2, 12, place.shape == Shape::Folded ? "chevron-right" : "chevron-down", Color::Secondary, 12);
    cell.write(m_model.line(row).type, font, ink,
               cell.room() - CellPainter::chipWidth(count, m_badge) - CellPainter::gap);
    cell.chip(count, m_badge, Color::Text);
}

void TraceDelegate::paintSummary(CellPainter& cell, int row, bool highlighted) const
{
    constexpr int widestTag = 80;
    const traceindex::RowText& line = m_model.line(row);
    const traceindex::Snapshot& snapshot = m_model.snapshot();
    const lint::Exchange* exchange = snapshot.catalog.exchangeOf(snapshot.rows[row].first);
    cell.writeAtRight(line.latency, m_mono, exchange && exchange->isLate() ? Color::Warning : Color::Secondary);
    if (!line.mark.isEmpty())
        cell.chip(line.mark, m_badge, Color::Warning, color(Color::Warning));
    cell.write(line.tag, m_mono, Color::Text, widestTag);
    if (line.tone == Tone::Plain)
        cell.write(line.summary, m_text, highlighted ? Color::Text : Color::Secondary);
    else
        cell.write(line.finding, m_text, toneLook(line.tone).ink);
}

} // namespace drawbridge::ui
