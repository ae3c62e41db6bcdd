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

/// A button, a link or a closing cross, drawn as a web page would draw it.
class WebButton : public QPushButton
{
public:
    WebButton(const page::ElementSpec& element, Zoom zoom, QWidget* parent)
        : QPushButton(withoutMnemonic(element.label), parent), m_label(element.label),
          m_appearance(appearanceOf(element))
    {
        setFont(zoom.font(textSize::body, m_appearance == Appearance::Link ? QFont::Normal : QFont::Medium));
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        if (m_appearance == Appearance::Cross)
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
        paintBackground(painter);

        const QColor ink = m_appearance == Appearance::Primary ? QColor(Qt::white) : QColor(pageColor::brand);
        if (hasFocus()) {
            const int inset = m_appearance == Appearance::Primary ? 2 : 0;
            paintBox(painter, rect().adjusted(inset, inset, -inset, -inset), Qt::transparent, ink,
                     metric::controlRadius, m_appearance == Appearance::Link ? 1 : 2);
        }
        if (m_appearance == Appearance::Cross)
            return paintIcon(painter, rect(), "close", lightColor(Color::Secondary), font().pixelSize());
        QFont face = font();
        face.setUnderline(m_appearance == Appearance::Link);
        painter.setFont(face);
        painter.setPen(ink);
        painter.drawText(rect(), m_appearance == Appearance::Link ? Qt::AlignVCenter : Qt::AlignCenter,
                         fontMetrics().elidedText(m_label, Qt::ElideRight, width()));
    }

private:
    enum class Appearance { Plain, Primary, Link, Cross };

    static Appearance appearanceOf(const page::ElementSpec& element)
    {
        if (element.isCross())
            return Appearance::Cross;
        if (element.kind == page::Kind::Link)
            return Appearance::Link;
        return element.submit ? Appearance::Primary : Appearance::Plain;
    }

    void paintBackground(QPainter& painter) const
    {
        if (m_appearance == Appearance::Link)
            return;
        int brandLightness = 100;
        Color plainFill = Color::Base;
        if (isDown()) {
            brandLightness = 85;
            plainFill = Color::Divider;
        } else if (isEnabled() && underMouse()) {
            brandLightness = 120;
            plainFill = Color::Raised;
        }
        if (m_appearance == Appearance::Primary)
            paintBox(painter, rect(), QColor(pageColor::brand).lighter(brandLightness));
        else if (m_appearance == Appearance::Plain)
            paintBox(painter, rect(), lightColor(plainFill), QColor(pageColor::fieldBorder));
        else
            paintBox(painter, rect(), lightColor(plainFill), Qt::transparent);
    }

    QString m_label;
    Appearance m_appearance;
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
            if (!button)
                return;
            const auto refusal = page().press(*button);
            if (refusal == widget::Reason::Invalid)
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
