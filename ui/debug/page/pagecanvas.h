#pragma once

#include "ui/debug/page/pagelook.h"

#include <QHash>
#include <QWidget>
#include <functional>

namespace drawbridge::page {
class Page;
struct Node;
} // namespace drawbridge::page

namespace drawbridge::ui {

class ElementView;

/// The page's viewport. Only elements in sight, and the one with the focus, have widgets, so a long page costs no
/// more than a short one; the canvas therefore keeps the Tab order itself.
class PageCanvas : public QWidget
{
    Q_OBJECT

public:
    explicit PageCanvas(page::Page& page, QWidget* parent = nullptr);

    page::Page& page() const { return m_page; }
    Zoom zoom() const { return m_zoom; }
    void setZoom(Zoom zoom);
    void focusFirstError();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void fitViewport();
    void mirror();
    /// Makes, updates and drops views, so that those in sight and the focused one exist.
    void mirrorElements(const QString& focusedId);
    /// Makes the view if there is none.
    ElementView* viewOf(const page::Node& node);
    void drop(ElementView* view);
    void dropAll();
    void followScope();
    bool holdsFocus() const;
    ElementView* focusedView() const;
    // Each of these four gives whether an element took the focus.
    bool moveFocusInPage(bool forward);
    bool focusOn(const page::Node& node, bool forward);
    /// Starts after the element with the id `from`, or at the end of the page when no element has it.
    bool focusBeyond(const QString& from, bool forward);
    bool focusFirstWhere(const std::function<bool(const page::Node&)>& wanted);

    page::Page& m_page;
    Zoom m_zoom;
    /// By id; the page's own is under the empty one.
    QHash<QString, ElementView*> m_views;
    /// Shades the page behind a dialog.
    QWidget* m_scrim;
    /// The id of the open dialog, or empty.
    QString m_scope;
    /// What had the focus before a dialog took it.
    QString m_opener;
};

} // namespace drawbridge::ui
