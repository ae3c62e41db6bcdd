#pragma once

#include "ui/debug/page/pagelook.h"

#include <QWidget>

namespace drawbridge::page {
class Page;
struct Node;
} // namespace drawbridge::page

namespace drawbridge::ui {

class PageCanvas;

/// The part of an element that is typed in, pressed, read or scrolled. It holds no state of its own: what the visitor
/// does goes to the page, and comes back through mirror().
class PageControl : public QWidget
{
public:
    /// nullptr for a section, which is only its heading.
    static PageControl* make(PageCanvas& canvas, const page::Node& node, QWidget* parent);

    /// Called with the control already at its size.
    virtual void mirror(const page::Node& node) = 0;
    /// Where Tab stops, in order.
    virtual QList<QWidget*> stops() const { return {}; }
    /// The parent of the widgets that this control scrolls, if it does.
    virtual QWidget* content() const { return nullptr; }

protected:
    PageControl(PageCanvas& canvas, const page::Node& node, QWidget* parent);

    PageCanvas& canvas() const { return m_canvas; }
    page::Page& page() const;
    Zoom zoom() const;
    /// nullptr once the element has left the page.
    const page::Node* node() const;
    /// Gives a widget the page's look, an accessible name, and its place in the canvas's own Tab order.
    static void adopt(QWidget* widget, const QString& name);

private:
    PageCanvas& m_canvas;
    QString m_id;
};

PageControl* makeTextControl(PageCanvas& canvas, const page::Node& node, QWidget* parent);
PageControl* makeChoiceControl(PageCanvas& canvas, const page::Node& node, QWidget* parent);
PageControl* makeButtonControl(PageCanvas& canvas, const page::Node& node, QWidget* parent);
PageControl* makeScrollControl(PageCanvas& canvas, const page::Node& node, QWidget* parent);

} // namespace drawbridge::ui
