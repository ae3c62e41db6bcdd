#include "ui/debug/page/browsercanvas.h"

#include "lib/client/browser/tab.h"
#include "lib/client/browser/world.h"
#include "ui/debug/page/browserinput.h"
#include "ui/debug/page/selectlist.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPainter>

namespace drawbridge::ui {
namespace {

/// Whether a key is one that edits or moves in a field, and so must not be taken for a shortcut of the window.
bool isForThePage(const QKeyEvent& event)
{
    using enum QKeySequence::StandardKey;
    // A presenter's clicker sends these, and must work wherever the focus is.
    if (event.key() == Qt::Key_PageUp || event.key() == Qt::Key_PageDown)
        return false;
    const auto matches = [&](QKeySequence::StandardKey keys) { return event.matches(keys); };
    const bool isCommand = event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const bool isFunctionKey = event.key() >= Qt::Key_F1 && event.key() <= Qt::Key_F35;
    const bool movesCaret = event.key() >= Qt::Key_Home && event.key() <= Qt::Key_Down;
    const bool isTyping = !isCommand && !isFunctionKey;
    const bool edits =
        std::ranges::any_of(std::array{Copy, Cut, Paste, SelectAll, Undo, Redo, DeleteStartOfWord}, matches);
    return isTyping || movesCaret || edits;
}

} // namespace

BrowserCanvas::BrowserCanvas(browser::Tab& tab, browser::World& world, QWidget* parent)
    : QWidget(parent), m_tab(tab), m_world(world), m_screencast(tab)
{
    using namespace browser::script;
    setAccessibleName(tr("The real page. F6 leaves it."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_InputMethodEnabled);
    applyViewport();

    connect(&m_screencast, &browser::Screencast::pictured, this, &BrowserCanvas::showPicture);
    connect(&tab, &browser::Tab::documentLeft, this, [this] {
        unsetCursor();
        if (m_tab.state() != browser::Tab::State::Running)
            m_picture = {};
    });
    world.listen<CursorChanged>(this, [this](const auto& event, int) { setCursor(cursorNamed(event.cursor)); });
    world.listen<DroppedDown>(this, [this](const auto& list, int frame) { dropDown(list, frame); });
    world.listen<FocusMoved>(this, [this](const auto& event, int) {
        m_focusedBox = event.box;
        updateMicroFocus();
    });
    world.listen<Copied>(this, [this](const auto& event, int) {
        if (hasFocus() && !event.text.isEmpty())
            QApplication::clipboard()->setText(event.text);
    });
}

template <class Command>
void BrowserCanvas::send(const Command& command)
{
    if (m_tab.state() == browser::Tab::State::Running)
        m_tab.devTools().send(command);
}

void BrowserCanvas::setZoom(Zoom zoom)
{
    m_zoom = zoom;
    applyViewport();
    update();
}

void BrowserCanvas::applyViewport()
{
    const QSize viewport = isVisible() ? (size() / m_zoom.factor).expandedTo({1, 1}) : m_tab.viewport();
    m_tab.setViewport(viewport, devicePixelRatio() * m_zoom.factor);
}

void BrowserCanvas::resizeEvent(QResizeEvent*)
{
    applyViewport();
}

void BrowserCanvas::showEvent(QShowEvent*)
{
    applyViewport();
    m_screencast.setWatched(true);
}

void BrowserCanvas::hideEvent(QHideEvent*)
{
    m_screencast.setWatched(false);
}

void BrowserCanvas::showPicture(const QByteArray& jpeg, QSizeF size)
{
    m_picture = QImage::fromData(jpeg, "JPEG");
    m_pictureSize = size;
    update();
    emit pictured();
}

void BrowserCanvas::paintEvent(QPaintEvent*)
{
    if (m_picture.isNull())
        return;
    QPainter painter(this);
    QSizeF covered = m_pictureSize * m_zoom.factor;
    // Scaling by the one pixel that rounding leaves would blur all of the picture.
    const QSizeF unscaled = QSizeF(m_picture.size()) / devicePixelRatio();
    if (std::abs(unscaled.width() - covered.width()) <= 2)
        covered = unscaled;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, covered != unscaled);
    painter.drawImage(QRectF(QPointF(), covered), m_picture);
}

void BrowserCanvas::dropDown(const browser::script::DroppedDown& list, int frame)
{
    if (!isVisible())
        return;
    const QRect select = areaOf(list.box);
    auto* popup = new SelectList(list, this);
    connect(popup, &SelectList::chosen, this,
            [this, frame](int index) { m_world.tell(frame, browser::script::Choose{index}); });
    connect(&m_tab, &browser::Tab::documentLeft, popup, &QWidget::close);
    popup->showUnder(QRect(mapToGlobal(select.topLeft()), select.size()));
}

bool BrowserCanvas::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && isForThePage(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void BrowserCanvas::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::BackButton)
        return m_tab.goBack();
    if (event->button() == Qt::ForwardButton)
        return m_tab.goForward();
    const bool isSoon = event->timestamp() - m_lastPressTime <= quint64(QApplication::doubleClickInterval());
    const bool isNear = (event->position() - m_lastPressPoint).manhattanLength() < QApplication::startDragDistance();
    m_clickCount = isSoon && isNear ? m_clickCount + 1 : 1;
    m_lastPressTime = event->timestamp();
    m_lastPressPoint = event->position();
    sendButton(browser::cdp::MouseAction::Press, *event);
    emit usedByHand();
}

void BrowserCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    sendButton(browser::cdp::MouseAction::Release, *event);
}

void BrowserCanvas::sendButton(browser::cdp::MouseAction action, const QMouseEvent& event)
{
    browser::cdp::MouseEvent click = browserMouse(action, event, m_zoom.factor);
    click.clickCount = m_clickCount;
    flushMotion();
    if (click.button != browser::cdp::MouseButton::None)
        send(click);
}

void BrowserCanvas::mouseMoveEvent(QMouseEvent* event)
{
    sendMotion(browserMouse(browser::cdp::MouseAction::Move, *event, m_zoom.factor));
}

void BrowserCanvas::wheelEvent(QWheelEvent* event)
{
    // A notch is 120 eighths of a degree, and moves a page by as many pixels.
    const QPoint distance = event->pixelDelta().isNull() ? event->angleDelta() : event->pixelDelta();
    browser::cdp::MouseEvent turn = browserMouse(browser::cdp::MouseAction::Wheel, *event, m_zoom.factor);
    turn.deltaX = -distance.x();
    turn.deltaY = -distance.y();
    sendMotion(turn);
}

void BrowserCanvas::scrollBy(int distance)
{
    const QPointF middle = QRectF(rect()).center() / m_zoom.factor;
    sendMotion(
        {.type = browser::cdp::MouseAction::Wheel, .x = middle.x(), .y = middle.y(), .deltaY = double(distance)});
}

void BrowserCanvas::sendMotion(browser::cdp::MouseEvent motion)
{
    if (m_tab.state() != browser::Tab::State::Running)
        return;
    if (m_unsentMotion && m_unsentMotion->type == motion.type) {
        motion.deltaX += m_unsentMotion->deltaX;
        motion.deltaY += m_unsentMotion->deltaY;
    } else {
        flushMotion();
    }
    m_unsentMotion = motion;
    if (m_motionsUnderWay == 0)
        flushMotion();
}

void BrowserCanvas::flushMotion()
{
    if (!m_unsentMotion)
        return;
    ++m_motionsUnderWay;
    m_tab.devTools().send(*m_unsentMotion, this, [this](const auto&) {
        --m_motionsUnderWay;
        if (m_motionsUnderWay == 0)
            flushMotion();
    });
    m_unsentMotion.reset();
}

void BrowserCanvas::keyPressEvent(QKeyEvent* event)
{
    const bool isModifier = event->key() >= Qt::Key_Shift && event->key() <= Qt::Key_Alt;
    if (!isModifier)
        emit usedByHand();
    // Pasted text is sent as if typed, because a headless browser has a clipboard of its own.
    if (event->matches(QKeySequence::Paste))
        send(browser::cdp::InsertText{QApplication::clipboard()->text()});
    else if (event->keyCombination() == (Qt::ALT | Qt::Key_Left))
        m_tab.goBack();
    else if (event->keyCombination() == (Qt::ALT | Qt::Key_Right))
        m_tab.goForward();
    else if (event->key() == Qt::Key_unknown || event->key() == 0)
        send(browser::cdp::InsertText{event->text()});
    else
        send(browserKey(*event));
}

void BrowserCanvas::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat())
        send(browserKey(*event));
}

void BrowserCanvas::inputMethodEvent(QInputMethodEvent* event)
{
    // Committed text takes the place of what was being composed.
    if (!event->commitString().isEmpty()) {
        send(browser::cdp::InsertText{event->commitString()});
        m_isComposing = false;
    }
    const QString& composed = event->preeditString();
    if (!composed.isEmpty() || m_isComposing)
        send(browser::cdp::SetComposition{composed, int(composed.size()), int(composed.size())});
    m_isComposing = !composed.isEmpty();
}

QVariant BrowserCanvas::inputMethodQuery(Qt::InputMethodQuery query) const
{
    if (query != Qt::ImCursorRectangle)
        return QWidget::inputMethodQuery(query);
    const QRect field = areaOf(m_focusedBox);
    return QRect(field.topLeft(), QSize(1, field.height()));
}

} // namespace drawbridge::ui
