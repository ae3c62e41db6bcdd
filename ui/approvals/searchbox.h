#pragma once

#include <QLineEdit>

namespace drawbridge::ui {

/// The one search box over Waiting and History. Esc empties it.
class SearchBox : public QLineEdit
{
    Q_OBJECT

public:
    explicit SearchBox(QWidget* parent = nullptr);

signals:
    /// Enter or Down was pressed.
    void listWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace drawbridge::ui
