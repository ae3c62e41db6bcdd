#pragma once

#include "desk/arguments.h"
#include "theme/surface.h"

namespace drawbridge::ui {

/// More values than this are shown and edited as JSON, where a row for each would be slow.
constexpr qsizetype maxArgumentRows = 200;

/// The card that both the view and the form are laid out in: a label, a value and its type on each row.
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
    /// A warning marks the row and is written under the value.
    void addRow(const QString& label, QWidget* value, const QString& type, const QString& warning);
    void addWideRow(QWidget* content, const QString& warning = {});

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QHBoxLayout* startRow(bool marked);
    void fitRows();

    bool m_compact = false;
    QList<QWidget*> m_labels;
    QList<QWidget*> m_types;
};

/// A call's arguments, read-only, with nothing left out.
class ArgumentView : public ArgumentCard
{
    Q_OBJECT

public:
    using ArgumentCard::ArgumentCard;

    void showRows(const Json& args, const workspace::Schema& schema);
    void showJson(const Json& args);
};

} // namespace drawbridge::ui
