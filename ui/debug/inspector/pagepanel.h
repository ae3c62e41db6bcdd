#pragma once

#include "lib/trace/inspect/inspection.h"

#include <QWidget>

namespace drawbridge::ui {

class Label;
class PageChangesView;
class ToolButton;

/// The page before and after a batch, with where each comes from and how far it can be trusted.
class PagePanel : public QWidget
{
    Q_OBJECT
public:
    explicit PagePanel(QWidget* parent = nullptr);

    void setPage(const inspect::Inspection::Page& page);
    PageChangesView* view() const { return m_view; }

private:
    void showRows();
    /// False when a manifest is shown on its own.
    bool hasBefore() const { return m_page.before.entry != lint::none; }
    QString beforeHeading() const;
    QString afterHeading() const;
    QString caveat() const;

    inspect::Inspection::Page m_page;
    Label* m_before;
    Label* m_after;
    ToolButton* m_changesOnly;
    Label* m_caveat;
    PageChangesView* m_view;
};

} // namespace drawbridge::ui
