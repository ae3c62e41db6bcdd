#pragma once

#include "lib/client/browser/script.h"

#include <QListWidget>

namespace drawbridge::ui {

/// The list that a real page's native select drops down. It deletes itself when it closes.
class SelectList : public QListWidget
{
    Q_OBJECT

public:
    SelectList(const browser::script::DroppedDown& list, QWidget* parent);

    /// `select` is in the screen's coordinates. With no room under it, the list goes above.
    void showUnder(const QRect& select);

signals:
    /// Among all of the select's options.
    void chosen(int index);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(const QListWidgetItem* item);
};

} // namespace drawbridge::ui
