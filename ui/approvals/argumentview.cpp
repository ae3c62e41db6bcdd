#include "ui/approvals/argumentview.h"

#include "lib/model/desk/hiddentext.h"
#include "ui/approvals/longtext.h"
#include "ui/approvals/revealedtext.h"
#include "ui/kit/layouts.h"

namespace drawbridge::ui {
namespace {

/// A value of up to this bulk is always shown whole. A larger one may go into a box that scrolls.
constexpr qsizetype roomForAnyValue = 2000;

QString withAdvice(const QString& warning, const LongText& box)
{
    return warning.isEmpty() ? box.advice() : box.advice() + u'\n' + warning;
}

QLayout* withWarning(QWidget* value, const QString& warning)
{
    QVBoxLayout* column = columnOf(nullptr, 6);
    column->addWidget(value);
    if (!warning.isEmpty())
        column->addWidget(iconNote("warning", warning, Color::Warning, textFont()));
    column->addStretch();
    return column;
}

QString warningAbout(const operators::Argument& argument)
{
    const QString inValue = operators::hiddenWarning(argument.value->string());
    return inValue.isEmpty() ? operators::hiddenWarning(argument.label) : inValue;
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
    m_rows.clear();
    emptyLayout(*layout());
}

QHBoxLayout* ArgumentCard::startRow(bool marked)
{
    if (layout()->count() > 0)
        layout()->addWidget(makeDivider(Qt::Horizontal));
    QWidget* row = marked ? new Surface(Color::WarningFill) : new QWidget;
    layout()->addWidget(row);
    return rowOf(row, 12, m_compact ? QMargins(8, 2, 8, 4) : QMargins(16, 12, 16, 15));
}

void ArgumentCard::addRow(const QString& label, QWidget* value, const QString& type, const QString& warning)
{
    auto* name = new RevealedText(label, Color::Secondary, rowFont());
    auto* typeLabel = new Label(type, Color::Secondary, textFont(textSize::small));
    typeLabel->setContentsMargins(0, 4, 0, 0);
    typeLabel->setAlignment(Qt::AlignRight);
    typeLabel->setMinimumWidth(std::max(56, typeLabel->sizeHint().width()));
    value->setAccessibleName(operators::glimpse(label));

    QHBoxLayout* row = startRow(!warning.isEmpty());
    row->addWidget(name, 0, Qt::AlignTop);
    row->addLayout(withWarning(value, warning), 1);
    row->addWidget(typeLabel, 0, Qt::AlignTop);
    m_rows.append({name, typeLabel});
    fit(m_rows.last());
}

void ArgumentCard::addWideRow(QWidget* content, const QString& warning)
{
    startRow(!warning.isEmpty())->addLayout(withWarning(content, warning));
}

void ArgumentCard::resizeEvent(QResizeEvent*)
{
    for (const Row& row : std::as_const(m_rows))
        fit(row);
}

void ArgumentCard::fit(const Row& row)
{
    const bool roomy = width() >= 440;
    row.name->setFixedWidth(roomy ? 140 : 76);
    row.type->setVisible(roomy);
}

std::optional<QList<operators::Argument>> argumentRows(const Json& args, const Schema& schema, operators::Unused unused)
{
    constexpr qsizetype mostRows = 200;
    constexpr qsizetype longestLabel = 400;
    if (!operators::isListable(args, mostRows, longestLabel))
        return std::nullopt;
    const QList<operators::Argument> arguments = operators::listArguments(args, schema, unused);
    qsizetype bulk = 0;
    for (const operators::Argument& argument : arguments) {
        if (bulkOf(argument.label) > longestLabel)
            return std::nullopt;
        bulk += std::min(bulkOf(argument.value.value_or(Json()).string()), roomForAnyValue);
    }
    if (arguments.size() > mostRows || bulk > mostBulk + roomForAnyValue)
        return std::nullopt;
    return arguments;
}

void ArgumentView::showRows(const Json& args, const Schema& schema)
{
    const auto arguments = argumentRows(args, schema, operators::Unused::Skip);
    if (!arguments)
        return showJson(args);
    clear();
    // It is hidden meanwhile, because a visible card would lay all its rows out again for each new one.
    hide();
    for (const operators::Argument& argument : *arguments) {
        const QString words = operators::valueInWords(*argument.value);
        const QString type = operators::typeInWords(*argument.value);
        const QString warning = warningAbout(argument);
        const qsizetype room = std::max(mostBulk / arguments->size(), roomForAnyValue);
        if (words.isEmpty()) {
            addRow(argument.label, new RevealedText(type, Color::Secondary, rowFont()), {}, warning);
        } else if (bulkOf(words) > room) {
            auto* box = new LongText(words, rowFont());
            addRow(argument.label, box, type, withAdvice(warning, *box));
        } else {
            addRow(argument.label, new RevealedText(words, Color::Text, rowFont(QFont::Medium)), type, warning);
        }
    }
    if (arguments->isEmpty())
        addWideRow(wrappedLabel(tr("It uses no values."), Color::Secondary, rowFont()));
    show();
}

void ArgumentView::showJson(const Json& args)
{
    clear();
    QString warning = operators::firstHiddenWarning(args);
    const QString json = QString::fromUtf8(args.pretty());
    const QFont font = monoFont(textSize::body);
    QWidget* text = nullptr;
    if (bulkOf(json) > mostBulk) {
        auto* box = new LongText(json, font);
        warning = withAdvice(warning, *box);
        text = box;
    } else {
        text = new RevealedText(operators::revealedJson(args), Color::Text, font);
    }
    text->setAccessibleName(tr("Values as JSON"));
    addWideRow(text, warning);
}

} // namespace drawbridge::ui
