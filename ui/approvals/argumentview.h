#pragma once

#include "lib/model/desk/valuesview.h"
#include "ui/kit/surface.h"

namespace drawbridge::ui {

/// The card that both the view and the form are laid out in: a label and a value on each row.
class ArgumentCard : public Surface
{
    Q_OBJECT

public:
    explicit ArgumentCard(QWidget* parent = nullptr);

    /// Smaller type and tighter rows, from the next row on.
    void setCompact(bool compact) { m_compact = compact; }
    bool isCompact() const { return m_compact; }
    QFont rowFont(QFont::Weight weight = QFont::Normal) const;
    void clear();
    /// A warning marks the row and is written under the value, or above a tall one.
    void addRow(const QString& label, QWidget* value, const QString& warning);
    /// Its label, if it has one, stands above it.
    void addWideRow(const QString& label, QWidget* content, const QString& warning = {});

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QHBoxLayout* startRow(bool marked);
    int labelWidth() const;

    bool m_compact = false;
    QList<QWidget*> m_labels;
};

/// A call's arguments, read-only, with nothing left out.
class ArgumentView : public ArgumentCard
{
    Q_OBJECT

public:
    using ArgumentCard::ArgumentCard;

    void present(const operators::ValuesView& values);

private:
    void addValue(const operators::ValueRow& row, bool isWritten);
};

} // namespace drawbridge::ui
