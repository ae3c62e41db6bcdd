#include "ui/debug/page/elementview.h"

#include "lib/model/page/node.h"
#include "ui/debug/page/pagecanvas.h"
#include "ui/debug/page/pagecontrol.h"
#include "ui/kit/label.h"

namespace drawbridge::ui {
namespace {

void showElided(QLabel& label, const QString& text)
{
    label.setText(label.fontMetrics().elidedText(text, Qt::ElideRight, label.width()));
    label.setToolTip(label.text() == text ? QString() : plainToolTip(text));
}

} // namespace

ElementView::ElementView(PageCanvas& canvas, const page::Node& node, QWidget* parent)
    : QWidget(parent), m_zoom(canvas.zoom())
{
    setObjectName(node.id);
    const bool heading = node.is(page::Kind::Section);
    // A section or a list spans its elements, whose widgets are its siblings, and must not take their clicks.
    setAttribute(Qt::WA_TransparentForMouseEvents, heading || node.is(page::Kind::List));
    if (node.scroller() && !node.geometry.caption.isEmpty()) {
        m_caption = heading ? addLabel(m_zoom.font(textSize::reading, QFont::DemiBold), Color::Text)
                            : addLabel(m_zoom.font(textSize::small, QFont::Medium), Color::Secondary);
    }
    m_control = PageControl::make(canvas, node, this);
    if (node.element->isControl())
        m_message = addLabel(m_zoom.font(textSize::small), Color::Error);
}

QLabel* ElementView::addLabel(const QFont& font, Color role)
{
    auto* label = new QLabel(this);
    label->setTextFormat(Qt::PlainText);
    label->setFont(font);
    QPalette colors = label->palette();
    colors.setColor(QPalette::WindowText, lightColor(role));
    label->setPalette(colors);
    return label;
}

void ElementView::mirror(const page::Node& node)
{
    const page::Geometry& geometry = node.geometry;
    const page::Node* area = node.scroller();
    const QRect box = m_zoom(geometry.box);
    const auto inside = [&](const QRect& part) { return m_zoom(part).translated(-box.topLeft()); };
    const int scrolled = area ? m_zoom(area->scroll) : 0;
    setGeometry(box.translated(0, -scrolled));
    if (m_caption) {
        m_caption->setGeometry(inside(geometry.caption).adjusted(0, 0, 0, -m_zoom(4)));
        showElided(*m_caption, node.element->label);
    }
    if (m_control) {
        m_control->setGeometry(inside(geometry.control));
        m_control->setEnabled(node.isEnabled() || node.scrolls());
        m_control->mirror(node);
    }
    if (m_message) {
        m_message->setGeometry(inside(geometry.message));
        showError(node.error);
    }
}

void ElementView::showError(const QString& error)
{
    showElided(*m_message, error);
    for (QWidget* stop : stops())
        stop->setAccessibleDescription(error);
    QPalette colors = m_control->palette();
    colors.setColor(QPalette::Mid, error.isEmpty() ? QColor(pageColor::fieldBorder) : lightColor(Color::Error));
    if (colors != m_control->palette())
        m_control->setPalette(colors);
}

QList<QWidget*> ElementView::stops() const
{
    QList<QWidget*> stops = m_control ? m_control->stops() : QList<QWidget*>();
    stops.removeIf([](const QWidget* stop) { return !stop->isEnabled(); });
    return stops;
}

QWidget* ElementView::content() const
{
    return m_control ? m_control->content() : nullptr;
}

} // namespace drawbridge::ui
