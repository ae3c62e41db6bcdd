#pragma once

#include "lib/model/desk/arguments.h"
#include "ui/kit/surface.h"

namespace drawbridge::ui {

/// The arguments, one for each row. It gives nothing when they must be shown and edited as JSON instead: when they are
/// too many, when too many are long, or when a name is very long.
std::optional<QList<operators::Argument>> argumentRows(const Json& args, const Schema& schema,
                                                       operators::Unused unused);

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
    struct Row {
        QWidget* name;
        QWidget* type;
    };

    QHBoxLayout* startRow(bool marked);
    void fit(const Row& row);

    bool m_compact = false;
    QList<Row> m_rows;
};

/// A call's arguments, read-only, with nothing left out.
class ArgumentView : public ArgumentCard
{
    Q_OBJECT

public:
    using ArgumentCard::ArgumentCard;

    void showRows(const Json& args, const Schema& schema);
    void showJson(const Json& args);
};

} // namespace drawbridge::ui
