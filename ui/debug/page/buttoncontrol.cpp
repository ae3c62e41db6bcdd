#include "lib/model/page/page.h"
#include "ui/debug/page/pagecanvas.h"
#include "ui/debug/page/pagecontrol.h"
#include "ui/kit/icons.h"
#include "ui/kit/label.h"
#include "ui/kit/painting.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

namespace drawbridge::ui {
namespace {

class WebButton : public QPushButton
{
public:
    WebButton(const page::ElementSpec& element, Zoom zoom, QWidget* parent)
        : QPushButton(withoutMnemonic(element.label), parent), m_label(element.label), m_look(lookOf(element))
    {
        setFont(zoom.font(textSize::body, m_look == Look::Link ? QFont::Normal : QFont::Medium));
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        if (m_look == Look::Cross)
            setToolTip(plainToolTip(m_label));
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QPushButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setOpacity(isEnabled() ? 1 : 0.45);
        const bool lit = isEnabled() && underMouse();
        const QColor brand(pageColor::brand);
        if (m_look == Look::Primary)
            paintBox(painter, rect(), brand.lighter(isDown() ? 85 : lit ? 120 : 100));
        else if (m_look != Look::Link)
            paintBox(painter, rect(),
                     lightColor(isDown() ? Color::Divider
                                : lit    ? Color::Raised
                                         : Color::Base),
                     m_look == Look::Plain ? QColor(pageColor::fieldBorder) : Qt::transparent);

        const QColor ink = m_look == Look::Primary ? QColor(Qt::white) : brand;
        if (hasFocus()) {
            const int inset = m_look == Look::Primary ? 2 : 0;
            paintBox(painter, rect().adjusted(inset, inset, -inset, -inset), Qt::transparent, ink,
                     metric::controlRadius, m_look == Look::Link ? 1 : 2);
        }
        if (m_look == Look::Cross)
            return paintIcon(painter, rect(), "close", lightColor(Color::Secondary), font().pixelSize());
        QFont face = font();
        face.setUnderline(m_look == Look::Link);
        painter.setFont(face);
        painter.setPen(ink);
        painter.drawText(rect(), m_look == Look::Link ? Qt::AlignVCenter : Qt::AlignCenter,
                         fontMetrics().elidedText(m_label, Qt::ElideRight, width()));
    }

private:
    enum class Look { Plain, Primary, Link, Cross };

    static Look lookOf(const page::ElementSpec& element)
    {
        if (element.isCross())
            return Look::Cross;
        if (element.kind == page::Kind::Link)
            return Look::Link;
        return element.submit ? Look::Primary : Look::Plain;
    }

    QString m_label;
    Look m_look;
};

class ButtonControl : public PageControl
{
public:
    ButtonControl(PageCanvas& canvas, const page::Node& node, QWidget* parent)
        : PageControl(canvas, node, parent), m_button(new WebButton(*node.element, zoom(), this))
    {
        adopt(m_button, node.element->label);
        m_button->setEnabled(!node.element->readonly);
        connect(m_button, &QPushButton::clicked, this, [this] {
            const page::Node* button = this->node();
            if (button && page().press(*button) == widget::Reason::Invalid)
                this->canvas().focusFirstError();
        });
    }

    void mirror(const page::Node&) override { m_button->setGeometry(rect()); }
    QList<QWidget*> stops() const override { return {m_button}; }

private:
    QPushButton* m_button;
};

} // namespace

PageControl* makeButtonControl(PageCanvas& canvas, const page::Node& node, QWidget* parent)
{
    return new ButtonControl(canvas, node, parent);
}

} // namespace drawbridge::ui
