#pragma once

#include "lib/trace/inspect/inspection.h"

#include <QListView>

namespace drawbridge::ui {

/// Lists a page's elements, one a row: on the left as it was before a batch, and on the right as it is after.
class PageChangesView : public QListView
{
    Q_OBJECT
public:
    /// The width of the column between the two pages, where a row says what happened to its element.
    static constexpr int verdictWidth = 104;

    explicit PageChangesView(QWidget* parent = nullptr);

    void setPage(const inspect::Inspection::Page& page, bool changesOnly);

signals:
    void elementChosen(const QString& id);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Model;
    class Delegate;

    Model* m_model;
};

} // namespace drawbridge::ui
