#include "lib/model/page/fields.h"
#include "lib/model/page/layout.h"
#include "lib/model/page/page.h"
#include "ui/debug/page/pagecontrol.h"
#include "ui/kit/label.h"

#include <QCheckBox>
#include <QComboBox>
#include <QRadioButton>
#include <QWheelEvent>

namespace drawbridge::ui {
namespace {

/// The wheel scrolls the page, and never changes a choice that happens to pass under the pointer.
class WheelProofComboBox : public QComboBox
{
public:
    using QComboBox::QComboBox;

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// The canvas decides where Tab goes. Qt makes a radio button a stop of the window's too once it has had the focus,
/// which would bring Tab back here each time it left the page.
class PageRadioButton : public QRadioButton
{
public:
    using QRadioButton::QRadioButton;

protected:
    void focusInEvent(QFocusEvent* event) override
    {
        QRadioButton::focusInEvent(event);
        setFocusPolicy(Qt::ClickFocus);
    }
};

class SelectControl : public PageControl
{
public:
    SelectControl(PageCanvas& canvas, const page::Node& node, QWidget* parent)
        : PageControl(canvas, node, parent), m_box(new WheelProofComboBox(this))
    {
        adopt(m_box, node.element->label);
        m_box->setPlaceholderText(node.placeholder());
        m_box->addItems(node.element->optionLabels());
        for (int at = 0; at < m_box->count(); ++at)
            m_box->setItemData(at, QSize(0, zoom()(page::metrics::optionHeight)), Qt::SizeHintRole);
        connect(m_box, &QComboBox::activated, this, [this](int index) {
            if (const page::Node* field = this->node())
                page().setTexts(*field, {page::textOfChosen(field->element->options.value(index))});
        });
    }

    void mirror(const page::Node& node) override
    {
        m_box->setGeometry(rect());
        m_box->setEnabled(!node.element->readonly);
        m_box->setCurrentIndex(int(node.element->indexOfOption(node.texts.first())));
    }

    QList<QWidget*> stops() const override { return {m_box}; }

private:
    QComboBox* m_box;
};

class RadioControl : public PageControl
{
public:
    RadioControl(PageCanvas& canvas, const page::Node& node, QWidget* parent) : PageControl(canvas, node, parent)
    {
        setAccessibleName(node.element->label);
        for (const widget::Option& option : node.element->options) {
            auto* button = new PageRadioButton(withoutMnemonic(option.label), this);
            adopt(button, option.label);
            button->setEnabled(!node.element->readonly);
            // Not clicked(), which the arrow keys do not send.
            connect(button, &QRadioButton::toggled, this, [this, text = page::textOfChosen(option)](bool on) {
                const page::Node* field = this->node();
                if (on && field && field->texts.first() != text)
                    page().setTexts(*field, {text});
            });
            m_buttons.append(button);
        }
    }

    void mirror(const page::Node& node) override
    {
        for (int at = 0; at < m_buttons.size(); ++at) {
            const QRect line = zoom()(QRect(0, at * page::metrics::optionHeight, 1, page::metrics::optionHeight));
            m_buttons[at]->setGeometry(0, line.y(), width(), line.height());
        }
        if (QRadioButton* chosen = m_buttons.value(node.element->indexOfOption(node.texts.first())))
            chosen->setChecked(true);
    }

    /// One stop, as in a browser; the arrow keys reach the rest.
    QList<QWidget*> stops() const override
    {
        const auto chosen = std::ranges::find_if(m_buttons, &QRadioButton::isChecked);
        if (m_buttons.isEmpty())
            return {};
        return {chosen == m_buttons.end() ? m_buttons.first() : *chosen};
    }

private:
    QList<QRadioButton*> m_buttons;
};

class CheckControl : public PageControl
{
public:
    CheckControl(PageCanvas& canvas, const page::Node& node, QWidget* parent)
        : PageControl(canvas, node, parent), m_box(new QCheckBox(this))
    {
        adopt(m_box, node.element->label);
        m_box->setEnabled(!node.element->readonly);
        connect(m_box, &QCheckBox::clicked, this, [this](bool checked) {
            if (const page::Node* box = this->node())
                page().setChecked(*box, checked);
        });
    }

    void mirror(const page::Node& node) override
    {
        const QString& label = node.element->label;
        const QString shown = fontMetrics().elidedText(label, Qt::ElideRight, width() - zoom()(24));
        m_box->setGeometry(rect());
        m_box->setText(withoutMnemonic(shown));
        m_box->setToolTip(shown == label ? QString() : plainToolTip(label));
        m_box->setChecked(node.checked);
    }

    QList<QWidget*> stops() const override { return {m_box}; }

private:
    QCheckBox* m_box;
};

} // namespace

PageControl* makeChoiceControl(PageCanvas& canvas, const page::Node& node, QWidget* parent)
{
    if (node.is(page::Kind::Select))
        return new SelectControl(canvas, node, parent);
    if (node.is(page::Kind::Radio))
        return new RadioControl(canvas, node, parent);
    return new CheckControl(canvas, node, parent);
}

} // namespace drawbridge::ui
