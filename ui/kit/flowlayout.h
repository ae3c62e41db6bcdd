#pragma once

#include <QLayout>

namespace drawbridge::ui {

/// Places widgets side by side, and starts a new line where the next one does not fit.
class FlowLayout : public QLayout
{
public:
    explicit FlowLayout(QWidget* parent = nullptr, int gap = 8);
    ~FlowLayout() override;

    void addItem(QLayoutItem* item) override { m_items.append(item); }
    int count() const override { return int(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override;

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSize() const override;
    void setGeometry(const QRect& area) override;

private:
    struct Arrangement {
        QList<std::pair<QLayoutItem*, QRect>> places;
        QSize size;
    };
    Arrangement arrange(int width) const;

    QList<QLayoutItem*> m_items;
};

} // namespace drawbridge::ui
