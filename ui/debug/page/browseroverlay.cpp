#include "ui/debug/page/browseroverlay.h"

#include "lib/client/simulator/browserpage.h"
#include "lib/protocol/dialect/targets.h"
#include "ui/debug/page/browsercanvas.h"
#include "ui/debug/page/pagemarks.h"

#include <QKeyEvent>
#include <QPainter>

namespace drawbridge::ui {
namespace {

/// Finding every control reads the whole page. So that the page stays quick, each search is followed by a rest of
/// several times its length.
constexpr Millis shortestRest{60};
constexpr int restPerWork = 4;

} // namespace

BrowserOverlay::BrowserOverlay(client::BrowserPage& page, BrowserCanvas& canvas)
    : QWidget(&canvas), m_page(page), m_canvas(canvas), m_rest(page.tab().clock())
{
    setAccessibleName(tr("Pick an element with the arrow keys and Enter"));
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    setPicking(false);

    connect(&canvas, &BrowserCanvas::pictured, this, &BrowserOverlay::locate);
    connect(&page.world(), &browser::World::ready, this, &BrowserOverlay::locate);
    connect(&page.tab(), &browser::Tab::changed, this, &BrowserOverlay::locate);
    connect(&page, &client::BrowserPage::requestAnswered, this, &BrowserOverlay::outlineSteps);
    connect(&page, &client::BrowserPage::replaced, this, [this] {
        m_boxes = {};
        outlineOnly({});
    });
    // The visitor has taken over, and an outline would be taken for the focus.
    connect(&canvas, &BrowserCanvas::usedByHand, this, [this] {
        if (!m_outlines.isEmpty())
            outlineOnly({});
    });
}

void BrowserOverlay::setIdsShown(bool shown)
{
    m_idsShown = shown;
    locate();
    update();
}

void BrowserOverlay::setSpotlight(bool on)
{
    m_spotlight = on;
    update();
}

void BrowserOverlay::setPicking(bool picking)
{
    setAttribute(Qt::WA_TransparentForMouseEvents, !picking);
    setFocusPolicy(picking ? Qt::StrongFocus : Qt::NoFocus);
    if (picking)
        setFocus();
    else if (hasFocus())
        m_canvas.setFocus();
    outlineOnly({});
}

void BrowserOverlay::outlineOnly(const QString& target)
{
    m_outlines.clear();
    m_current = target;
    if (!target.isEmpty())
        m_outlines.insert(target, true);
    locate();
    update();
}

void BrowserOverlay::outlineSteps(const Json& request, const Json& reply)
{
    // Before an audience, the outline follows the pointer, which stays at an element until the next step begins.
    if (m_spotlight)
        return;
    const auto frame = widget::readClientFrame(reply, Keys::Forgiving);
    if (!frame)
        return;
    if (const auto* scrolled = std::get_if<widget::PageScrolled>(&*frame); scrolled && scrolled->ok)
        outlineOnly(request["target"].string());
    if (const auto* done = std::get_if<widget::PageDone>(&*frame)) {
        m_outlines.clear();
        for (const widget::StepResult& result : done->results) {
            m_current = result.target;
            m_outlines.insert(m_current, result.ok);
        }
        locate();
        update();
    }
}

QStringList BrowserOverlay::outlined() const
{
    QStringList found = m_outlines.keys();
    found.removeIf([this](const QString& target) { return areaOf(target).isEmpty(); });
    return found;
}

QRect BrowserOverlay::areaOf(const QString& target) const
{
    return m_canvas.areaOf(m_boxes.targets.value(target, m_boxes.controls.value(target)));
}

void BrowserOverlay::locate()
{
    m_areBoxesStale = true;
    const bool needsEveryControl = m_idsShown || isPicking();
    const bool isWanted = isVisible() && (needsEveryControl || !m_outlines.isEmpty());
    if (!isWanted || m_isLocating || m_rest.isActive() || !m_page.world().isReady())
        return;
    m_areBoxesStale = false;
    m_isLocating = true;
    const auto take = [this](const auto& boxes) {
        m_isLocating = false;
        m_boxes = boxes ? *boxes : browser::script::Locate::Reply();
        const Millis worked(qint64(m_boxes.milliseconds));
        m_rest.start(std::max(shortestRest, restPerWork * worked), [this] {
            if (m_areBoxesStale)
                locate();
        });
        update();
        emit elementsMoved();
    };
    m_page.world().call(browser::script::Locate{m_outlines.keys(), needsEveryControl}, this, take);
}

void BrowserOverlay::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    for (const QString& target : outlined()) {
        const bool current = target == m_current;
        if (current || !m_spotlight)
            paintStepOutline(painter, areaOf(target), {m_outlines.value(target), current}, m_spotlight);
    }
    QList<QRect> taken;
    if (m_idsShown || isPicking())
        paintBadge(painter, m_current, taken);
    if (!m_idsShown)
        return;
    for (const QString& id : m_boxes.controls.keys())
        paintBadge(painter, id, taken);
}

void BrowserOverlay::paintBadge(QPainter& painter, const QString& id, QList<QRect>& taken) const
{
    const QRect control = areaOf(id);
    if (!control.intersects(rect()))
        return;
    const Zoom zoom = m_canvas.zoom();
    QRect badge(0, 0, zoom(prepareIdBadge(painter, id, zoom)), zoom(idBadgeHeight));
    // Above the right end, since a field's caption is mostly above its left.
    badge.moveBottomRight(control.topRight());
    badge.moveLeft(std::max(0, std::min(badge.left(), width() - badge.width())));
    badge.moveTop(std::max(0, badge.top()));
    if (std::ranges::any_of(taken, [&](const QRect& other) { return other.intersects(badge); }))
        return;
    taken.append(badge);
    paintIdBadge(painter, badge, id, {m_outlines.value(id), id == m_current});
}

QString BrowserOverlay::controlAt(QPoint point) const
{
    QString found;
    qint64 smallest = std::numeric_limits<qint64>::max();
    for (const QString& id : m_boxes.controls.keys()) {
        const QRect area = areaOf(id);
        const qint64 size = qint64(area.width()) * area.height();
        if (area.contains(point) && size < smallest) {
            found = id;
            smallest = size;
        }
    }
    return found;
}

QStringList BrowserOverlay::controlsInReadingOrder() const
{
    QStringList ids = m_boxes.controls.keys();
    std::ranges::sort(ids, {}, [this](const QString& id) { return std::pair(areaOf(id).top(), areaOf(id).left()); });
    return ids;
}

void BrowserOverlay::pick(const QString& id)
{
    if (id.isEmpty())
        return;
    outlineOnly(id);
    m_page.look(this, [this, id] {
        if (const std::optional<widget::Element> element = m_page.find(id))
            emit picked(widget::addressOf(*element), *element);
    });
}

void BrowserOverlay::mouseMoveEvent(QMouseEvent* event)
{
    if (const QString id = controlAt(event->position().toPoint()); id != m_current)
        outlineOnly(id);
}

void BrowserOverlay::mousePressEvent(QMouseEvent* event)
{
    pick(controlAt(event->position().toPoint()));
}

void BrowserOverlay::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        emit pickingCancelled();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        pick(m_current);
    } else if (key == Qt::Key_Down || key == Qt::Key_Up) {
        const int direction = key == Qt::Key_Down ? 1 : -1;
        const QStringList order = controlsInReadingOrder();
        const QString next = order.value(order.indexOf(m_current) + direction);
        if (!next.isEmpty())
            outlineOnly(next);
        else
            m_canvas.scrollBy(direction * height() / 2);
    }
}

} // namespace drawbridge::ui
