#include "ui/approvals/argumentview.h"

#include "ui/approvals/longtext.h"
#include "ui/approvals/revealedtext.h"
#include "ui/approvals/valuegrid.h"
#include "ui/kit/layouts.h"

namespace drawbridge::ui {
namespace {

QVBoxLayout* withWarning(QWidget* value, const QString& warning)
{
    QVBoxLayout* column = columnOf(nullptr, 6);
    column->addWidget(value);
    if (!warning.isEmpty()) {
        // Like the value, it fixes its own height, so that no layout can squeeze the one over the other.
        auto* words = new RevealedText(warning, Color::Warning, textFont());
        auto* sign = new IconLabel("warning", Color::Warning);
        sign->setFixedHeight(21);
        QHBoxLayout* row = rowOf(nullptr, 6);
        row->addWidget(sign, 0, Qt::AlignTop);
        row->addWidget(words, 1, Qt::AlignTop);
        // Under a tall value it would be out of sight.
        constexpr qsizetype mostBulkAboveWarning = 400;
        const auto* text = qobject_cast<RevealedText*>(value);
        const bool isTall =
            qobject_cast<LongText*>(value) || (text && operators::bulkOf(text->text()) > mostBulkAboveWarning);
        column->insertLayout(isTall ? 0 : 1, row);
    }
    column->addStretch();
    return column;
}

} // namespace

ArgumentCard::ArgumentCard(QWidget* parent) : Surface(Color::Base, Color::Divider, metric::cardRadius, parent)
{
    columnOf(this, 0, {1, 1, 1, 1});
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

QFont ArgumentCard::rowFont(QFont::Weight weight) const
{
    return withoutLigatures(textFont(m_compact ? textSize::body : textSize::reading, weight));
}

void ArgumentCard::clear()
{
    m_labels.clear();
    emptyLayout(*layout());
}

QHBoxLayout* ArgumentCard::startRow(bool marked)
{
    if (layout()->count() > 0)
        layout()->addWidget(makeDivider(Qt::Horizontal));
    QWidget* row = marked ? new Surface(Color::WarningFill) : new QWidget;
    layout()->addWidget(row);
    return rowOf(row, 12, m_compact ? QMargins(8, 2, 8, 4) : QMargins(16, 9, 16, 12));
}

void ArgumentCard::addRow(const QString& label, QWidget* value, const QString& warning)
{
    auto* name = new RevealedText(label, Color::Secondary, rowFont());
    name->setFixedWidth(labelWidth());
    m_labels.append(name);
    value->setAccessibleName(operators::glimpse(label));

    QHBoxLayout* row = startRow(!warning.isEmpty());
    row->addWidget(name, 0, Qt::AlignTop);
    row->addLayout(withWarning(value, warning), 1);
}

void ArgumentCard::addWideRow(const QString& label, QWidget* content, const QString& warning)
{
    QVBoxLayout* column = withWarning(content, warning);
    if (!label.isEmpty()) {
        column->insertWidget(0, new RevealedText(label, Color::Secondary, rowFont()));
        content->setAccessibleName(operators::glimpse(label));
    }
    startRow(!warning.isEmpty())->addLayout(column);
}

void ArgumentCard::resizeEvent(QResizeEvent*)
{
    for (QWidget* label : std::as_const(m_labels))
        label->setFixedWidth(labelWidth());
}

int ArgumentCard::labelWidth() const
{
    const bool isRoomy = width() >= 440;
    return isRoomy ? 140 : 76;
}

void ArgumentView::present(const operators::ValuesView& values)
{
    clear();
    // It is hidden meanwhile, because a visible card would lay all its rows out again for each new one.
    hide();
    for (const operators::ValueRow& row : values.rows)
        addValue(row, values.isWritten);
    if (values.rows.isEmpty())
        addWideRow({}, wrappedLabel(tr("It uses no values."), Color::Secondary, rowFont()));
    show();
}

void ArgumentView::addValue(const operators::ValueRow& row, bool isWritten)
{
    if (row.table) {
        addWideRow(row.label.text, new ValueGrid(*row.table, rowFont(QFont::Medium)), row.warning);
        return;
    }
    const QString& words = row.value.text.text;
    const QFont plainFont = isWritten ? monoFont(textSize::body) : rowFont();
    QString warning = row.warning;
    QWidget* value = nullptr;
    if (row.isLong) {
        auto* box = new LongText(words, plainFont);
        warning = (box->advice() + u'\n' + warning).trimmed();
        value = box;
    } else if (row.value.isBlank) {
        value = new RevealedText(words, Color::Secondary, plainFont);
    } else {
        value = new RevealedText(words, Color::Text, isWritten ? plainFont : rowFont(QFont::Medium));
    }
    if (isWritten) {
        value->setAccessibleName(tr("Values as written"));
        addWideRow({}, value, warning);
    } else {
        addRow(row.label.text, value, warning);
    }
}

} // namespace drawbridge::ui
