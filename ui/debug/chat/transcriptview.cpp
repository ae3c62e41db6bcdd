#include "ui/debug/chat/transcriptview.h"

#include "ui/debug/chat/itemview.h"
#include "ui/kit/focus.h"
#include "ui/kit/layouts.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace drawbridge::ui {

TranscriptView::TranscriptView(client::Client& client, int pixels, QWidget* parent)
    : QAbstractScrollArea(parent), m_client(client), m_pixels(pixels),
      m_waiting(iconNote("clock", tr("The agent is working…"), Color::Secondary,
                         textFont(pixels * textSize::small / textSize::body)))
{
    m_waiting->setParent(viewport());
    m_waiting->hide();
    addFocusRing(*this);
    setAccessibleName(tr("Conversation"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(pixels * 3 / 2);
    m_update.setSingleShot(true);
    connect(&m_update, &QTimer::timeout, this, &TranscriptView::synchronize);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) { noteFocus(focused); });
    connect(&client, &client::Client::activityChanged, this, &TranscriptView::schedule);
    connect(&client.connection(), &client::ReconnectingSocket::stateChanged, this, &TranscriptView::schedule);

    const client::Transcript& transcript = client.transcript();
    connect(&transcript, &client::Transcript::changed, this, &TranscriptView::noteChange);
    connect(&transcript, &client::Transcript::removed, this, &TranscriptView::noteChange);
    connect(&transcript, &client::Transcript::added, this, [this, &transcript](client::ItemId id) {
        // Whoever sends a message wants to see its answer.
        if (transcript.get<client::UserMessage>(id))
            m_following = true;
        noteChange(id);
    });
    for (const client::ItemId id : transcript.ids())
        noteChange(id);
}

TranscriptView::~TranscriptView()
{
    // A row that is destroyed passes the focus on, which must not call into this half-destroyed view.
    qApp->disconnect(this);
}

void TranscriptView::noteChange(client::ItemId id)
{
    m_changed.insert(id);
    schedule();
}

void TranscriptView::schedule()
{
    constexpr Millis frame{16};
    if (!m_update.isActive())
        m_update.start(frame);
}

void TranscriptView::synchronize()
{
    m_rows.clear();
    const QSet<client::ItemId> changed = std::exchange(m_changed, {});
    for (const client::ItemId id : changed)
        updateRowsOf(id);
    for (const client::ItemId id : m_client.transcript().ids()) {
        for (Row& row : m_rowsOfItem[id])
            m_rows.push_back(&row);
    }
    arrange(Cause::Content);
    const bool shouldReveal = m_revealDue && viewport()->isAncestorOf(m_focused);
    m_revealDue = false;
    if (!shouldReveal)
        return;
    reveal(*m_focused);
    // A card grows in several steps after its field took the focus, so a field is kept in sight until the user scrolls.
    m_revealDue = m_focused->testAttribute(Qt::WA_InputMethodEnabled);
}

void TranscriptView::updateRowsOf(client::ItemId id)
{
    const client::Item* item = m_client.transcript().find(id);
    if (!item) {
        m_rowsOfItem.erase(id);
        return;
    }
    std::deque<Row>& rows = m_rowsOfItem[id];
    if (rows.empty())
        rows.push_back({id, {}, m_pixels * 3});
    rows.back().stale = true;
    const auto* prose = std::get_if<client::Prose>(item);
    if (!prose)
        return;
    while (const std::optional<Chunk> next = rows.back().chunk.split(prose->text)) {
        // The height of the row that is now closed is guessed, with a character half as wide as it is high.
        const qsizetype lines = rows.back().chunk.of(prose->text).size() * m_pixels / 2 / rowWidth() + 1;
        rows.back().height = int(lines) * m_pixels * 3 / 2;
        rows.push_back({id, *next, m_pixels * 3});
    }
}

void TranscriptView::arrange(Cause cause)
{
    if (m_arranging || !isVisible())
        return;
    const QScopedValueRollback arranging(m_arranging, true);
    const int sight = viewport()->height();
    QScrollBar* bar = verticalScrollBar();
    int top = bar->value();
    if (m_following) {
        int covered = 0;
        for (auto row = m_rows.rbegin(); row != m_rows.rend() && covered < sight; ++row) {
            measure(**row);
            covered += (*row)->height;
        }
    } else {
        top = measureAround(top);
    }
    bar->setPageStep(sight);
    bar->setRange(0, std::max(0, contentHeight() - sight));
    bar->setValue(m_following ? bar->maximum() : top);
    m_following = bar->value() == bar->maximum();
    place(cause);
}

/// Measures the rows in sight and a screenful above, and gives where the same content now starts.
int TranscriptView::measureAround(int top)
{
    const int sight = viewport()->height();
    int y = 0;
    for (Row* row : m_rows) {
        y += gapBefore(*row);
        if (y >= top + sight)
            break;
        const int guess = row->height;
        if (y + guess > top - sight) {
            measure(*row);
            const bool isAboveSight = y + guess <= top;
            if (isAboveSight)
                top += row->height - guess;
        }
        y += row->height;
    }
    return top;
}

void TranscriptView::measure(Row& row)
{
    // An item may be gone before the rows have caught up.
    const client::Item* item = m_client.transcript().find(row.id);
    if (!item)
        return;
    const bool fresh = !row.view;
    if (fresh) {
        const RowContext context{m_client, row.id, m_guardClock, m_pixels};
        row.view.reset(std::visit([&](const auto& typed) { return makeView(context, typed); }, *item));
        row.view->setParent(viewport());
    }
    if (row.stale || fresh) {
        row.stale = false;
        row.view->display(*item, row.chunk);
    }
    row.view->ensurePolished();
    row.height = row.view->hasHeightForWidth() ? row.view->heightForWidth(rowWidth()) : row.view->sizeHint().height();
}

void TranscriptView::place(Cause cause)
{
    const int sight = viewport()->height();
    int y = -verticalScrollBar()->value();
    for (Row* row : m_rows) {
        y += gapBefore(*row);
        const bool near = y + row->height > -sight && y < sight;
        const bool needed = row->view && (row->view->isLive() || row->view->isAncestorOf(QApplication::focusWidget()));
        // No row is destroyed on scrolling, which may come from an event that this very row is still handling.
        if (!near && !needed && cause == Cause::Content)
            row->view.reset();
        // A row that is kept out of sight must not go on looking live.
        if (row->view && row->stale)
            measure(*row);
        if (row->view) {
            row->view->setGeometry(m_pixels - 1, y, rowWidth(), row->height);
            row->view->show();
            const int bottom = viewport()->mapTo(window(), QPoint(0, y + row->height)).y();
            const bool movedByItself = row->bottom != bottom && cause == Cause::Content;
            row->bottom = bottom;
            if (movedByItself && row->view->isLive())
                row->view->guard();
        }
        y += row->height;
    }
    m_waiting->setGeometry(m_pixels - 1, y + m_pixels / 2, rowWidth(), m_waiting->heightForWidth(rowWidth()));
    m_waiting->setVisible(isWaiting());
}

bool TranscriptView::isWaiting() const
{
    // Only an approval holds a turn up: a held press comes after its end.
    const bool usersTurn = m_client.protocol() == Protocol::Session &&
                           std::ranges::any_of(m_rows, [](const Row* row) { return row->view && row->view->isLive(); });
    return m_client.isBusy() && m_client.connection().state() == client::ReconnectingSocket::State::Open && !usersTurn;
}

int TranscriptView::gapBefore(const Row& row) const
{
    return row.chunk.continues ? 0 : m_pixels - 2;
}

int TranscriptView::rowWidth() const
{
    return std::max(viewport()->width() - 2 * (m_pixels - 1), m_pixels * 8);
}

int TranscriptView::contentHeight() const
{
    int height = m_pixels / 2 + (isWaiting() ? m_pixels * 2 : 0);
    for (const Row* row : m_rows)
        height += gapBefore(*row) + row->height;
    return height;
}

bool TranscriptView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Resize)
        arrange(Cause::Content);
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)
        schedule();
    return QAbstractScrollArea::viewportEvent(event);
}

void TranscriptView::scrollContentsBy(int, int)
{
    if (m_arranging)
        return;
    m_revealDue = false;
    m_following = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    arrange(Cause::Scrolling);
    schedule();
}

void TranscriptView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Home)
        verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMinimum);
    else if (event->key() == Qt::Key_End)
        verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void TranscriptView::noteFocus(QWidget* focused)
{
    // Coming back to the window gives the focus to the widget that had it, which is no move.
    if (!focused || focused == m_focused)
        return;
    m_focused = focused;
    // What the user clicks is in sight already.
    if (QApplication::mouseButtons() || !viewport()->isAncestorOf(focused))
        return;
    // Scrolling waits for the next update, because the widget's card may be about to change size.
    m_revealDue = true;
    schedule();
}

void TranscriptView::reveal(const QWidget& control)
{
    const int top = control.mapTo(viewport(), QPoint()).y() - m_pixels;
    const int below = top + control.height() + 2 * m_pixels - viewport()->height();
    verticalScrollBar()->setValue(verticalScrollBar()->value() + std::min(top, std::max(below, 0)));
}

} // namespace drawbridge::ui
