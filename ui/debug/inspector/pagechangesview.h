#pragma once

#include "lib/trace/inspect/inspection.h"

#include <QListView>

namespace drawbridge::ui {

/// A page's elements drawn as they were before a batch and after it, each beside itself.
class PageChangesView : public QListView
{
    Q_OBJECT
public:
    /// Between the two pages, where a row says what happened to it.
    static constexpr int verdictWidth = 104;

    explicit PageChangesView(QWidget* parent = nullptr);

    void setPage(const inspect::Inspection::Page& page, bool changesOnly);

signals:
    void elementChosen(const QString& id);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Rows;
    class Painter;

    Rows* m_rows;
};

} // namespace drawbridge::ui
