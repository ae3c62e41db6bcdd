#pragma once

#include "ui/debug/page/pagelook.h"

#include <QWidget>

class QLabel;

namespace drawbridge::page {
struct Node;
}

namespace drawbridge::ui {

class PageCanvas;
class PageControl;

/// One element: its caption, its control and its validation message. Its object name is the element's id.
class ElementView : public QWidget
{
    Q_OBJECT

public:
    ElementView(PageCanvas& canvas, const page::Node& node, QWidget* parent);

    /// Takes on the node's place and state.
    void mirror(const page::Node& node);
    QList<QWidget*> stops() const;
    /// See PageControl::content().
    QWidget* content() const;

private:
    QLabel* addLabel(const QFont& font, Color role);
    void showError(const QString& error);

    Zoom m_zoom;
    QLabel* m_caption = nullptr;
    PageControl* m_control = nullptr;
    QLabel* m_message = nullptr;
};

} // namespace drawbridge::ui
