#include "ui/debug/page/pagecontrol.h"

#include "lib/model/page/layout.h"
#include "lib/model/page/page.h"
#include "ui/debug/page/pagecanvas.h"
#include "ui/kit/painting.h"

#include <QCoreApplication>
#include <QLabel>
#include <QPainter>

namespace drawbridge::ui {
namespace {

/// A line of text, or a notice in a tinted box.
class ProseControl : public PageControl
{
public:
    ProseControl(PageCanvas& canvas, const page::Node& node, QWidget* parent)
        : PageControl(canvas, node, parent), m_notice(node.element->notice), m_label(new QLabel(this))
    {
        m_label->setTextFormat(Qt::PlainText);
        m_label->setText(node.shownText());
        m_label->setWordWrap(true);
        m_label->setMargin(m_notice ? zoom()(page::metrics::noticePadding) : 0);
        m_label->setAlignment(Qt::AlignLeft | (m_notice ? Qt::AlignVCenter : Qt::AlignTop));
        QPalette colors = m_label->palette();
        colors.setColor(QPalette::WindowText, m_notice ? QColor(pageColor::brand) : lightColor(Color::Secondary));
        m_label->setPalette(colors);
    }

    void mirror(const page::Node&) override { m_label->setGeometry(rect()); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        constexpr QRgb noticeFill = 0xE6F3EC;
        if (!m_notice)
            return;
        QPainter painter(this);
        paintBox(painter, rect(), noticeFill);
    }

private:
    bool m_notice;
    QLabel* m_label;
};

/// Draws only the lines between a list's rows, since each field has a view of its own.
class RowLinesControl : public PageControl
{
    Q_DECLARE_TR_FUNCTIONS(RowLinesControl)

public:
    RowLinesControl(PageCanvas& canvas, const page::Node& node, QWidget* parent) : PageControl(canvas, node, parent) {}

    void mirror(const page::Node&) override { update(); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const page::Node* list = node();
        if (!list)
            return;
        QPainter painter(this);
        painter.setPen(lightColor(Color::Secondary));
        if (list->children.empty())
            painter.drawText(rect(), Qt::AlignVCenter, tr("Nothing here yet."));
        const QRect visible = visibleRegion().boundingRect();
        for (const std::unique_ptr<page::Node>& row : list->children) {
            const int y = zoom()(row->geometry.box.bottom() - list->geometry.control.top());
            if (y >= visible.top() && y <= visible.bottom())
                painter.fillRect(0, y, width(), 1, lightColor(Color::Divider));
        }
    }
};

} // namespace

PageControl* PageControl::make(PageCanvas& canvas, const page::Node& node, QWidget* parent)
{
    const page::ElementSpec& element = *node.element;
    if (node.scrolls())
        return makeScrollControl(canvas, node, parent);
    if (element.takesText())
        return makeTextControl(canvas, node, parent);
    if (element.takesPress())
        return makeButtonControl(canvas, node, parent);
    if (element.isControl())
        return makeChoiceControl(canvas, node, parent);
    if (node.is(page::Kind::Text))
        return new ProseControl(canvas, node, parent);
    return node.is(page::Kind::List) ? new RowLinesControl(canvas, node, parent) : nullptr;
}

PageControl::PageControl(PageCanvas& canvas, const page::Node& node, QWidget* parent)
    : QWidget(parent), m_canvas(canvas), m_id(node.id)
{}

page::Page& PageControl::page() const
{
    return m_canvas.page();
}

Zoom PageControl::zoom() const
{
    return m_canvas.zoom();
}

const page::Node* PageControl::node() const
{
    return m_id.isEmpty() ? &page().root() : page().find(m_id);
}

void PageControl::adopt(QWidget* widget, const QString& name)
{
    applyPageStyle(widget);
    widget->setAccessibleName(name);
    // A dropped file is for the pane or the window, and a field would take its address as text.
    widget->setAcceptDrops(false);
    widget->setFocusPolicy(Qt::ClickFocus);
}

} // namespace drawbridge::ui
