#include "approvals/argumentview.h"

#include "approvals/revealedtext.h"
#include "desk/hiddentext.h"
#include "theme/layouts.h"

namespace drawbridge::ui {
namespace {

// How much text is laid out in full, as bulkOf() counts it. Laying out takes about a second for each million.
constexpr qsizetype bulkOfACard = 20'000;
constexpr qsizetype leastBulkOfAValue = 2000;
constexpr qsizetype bulkOfALabel = 400;

/// A line break takes the room of a line of characters.
qsizetype bulkOf(const QString& text)
{
    return text.size() + 50 * text.count(u'\n');
}

QString withLengthWarning(const QString& warning, const QString& text)
{
    const QString length =
        ArgumentView::tr("This is very long (characters: %L1). Scroll inside the box to read all of it.")
            .arg(text.size());
    return warning.isEmpty() ? length : length + u'\n' + warning;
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

QString warningAbout(const desk::Argument& argument)
{
    const QString inValue = desk::hiddenWarning(argument.value->string());
    return inValue.isEmpty() ? desk::hiddenWarning(argument.label) : inValue;
}

} // namespace

ArgumentCard::ArgumentCard(QWidget* parent) : Surface(Color::Base, Color::Divider, metric::cardRadius, parent)
{
    columnOf(this, 0, {1, 1, 1, 1});
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

QFont ArgumentCard::rowFont(QFont::Weight weight) const
{
    return textFont(m_compact ? textSize::body : textSize::reading, weight);
}

void ArgumentCard::clear()
{
    m_labels.clear();
    m_types.clear();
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
    m_labels.append(new RevealedText(label, Color::Secondary, rowFont()));
    auto* typeLabel = new Label(type, Color::Secondary, textFont(textSize::small));
    typeLabel->setContentsMargins(0, 4, 0, 0);
    typeLabel->setAlignment(Qt::AlignRight);
    typeLabel->setMinimumWidth(std::max(56, typeLabel->sizeHint().width()));
    m_types.append(typeLabel);
    value->setAccessibleName(desk::glimpse(label));

    QHBoxLayout* row = startRow(!warning.isEmpty());
    row->addWidget(m_labels.last(), 0, Qt::AlignTop);
    row->addLayout(withWarning(value, warning), 1);
    row->addWidget(m_types.last(), 0, Qt::AlignTop);
    fitRows();
}

void ArgumentCard::addWideRow(QWidget* content, const QString& warning)
{
    startRow(!warning.isEmpty())->addLayout(withWarning(content, warning));
}

void ArgumentCard::resizeEvent(QResizeEvent*)
{
    fitRows();
}

void ArgumentCard::fitRows()
{
    const bool roomy = width() >= 440;
    for (QWidget* label : std::as_const(m_labels))
        label->setFixedWidth(roomy ? 140 : 76);
    for (QWidget* type : std::as_const(m_types))
        type->setVisible(roomy);
}

void ArgumentView::showRows(const Json& args, const workspace::Schema& schema)
{
    const QList<desk::Argument> arguments = desk::listArguments(args, schema);
    const auto hasLongLabel = [](const desk::Argument& argument) { return bulkOf(argument.label) > bulkOfALabel; };
    if (arguments.size() > maxArgumentRows || std::ranges::any_of(arguments, hasLongLabel))
        return showJson(args);
    clear();
    for (const desk::Argument& argument : arguments) {
        const QString words = desk::valueInWords(*argument.value);
        const QString type = desk::typeInWords(*argument.value);
        const QString warning = warningAbout(argument);
        if (words.isEmpty())
            addRow(argument.label, new RevealedText(type, Color::Secondary, rowFont()), {}, warning);
        else if (bulkOf(words) > std::max(bulkOfACard / arguments.size(), leastBulkOfAValue))
            addRow(argument.label, makeScrollingText(words, rowFont()), type, withLengthWarning(warning, words));
        else
            addRow(argument.label, new RevealedText(words, Color::Text, rowFont(QFont::Medium)), type, warning);
    }
    if (arguments.isEmpty())
        addWideRow(wrappedLabel(tr("It uses no values."), Color::Secondary, rowFont()));
}

void ArgumentView::showJson(const Json& args)
{
    QString warning;
    for (const desk::Argument& argument : desk::listArguments(args, {})) {
        if (warning.isEmpty())
            warning = warningAbout(argument);
    }
    clear();
    const QString json = desk::revealedJson(args);
    const QFont font = monoFont(textSize::body);
    const bool scrolls = bulkOf(json) > bulkOfACard;
    QWidget* text = scrolls ? makeScrollingText(json, font) : new RevealedText(json, Color::Text, font);
    text->setAccessibleName(tr("Values as JSON"));
    addWideRow(text, scrolls ? withLengthWarning(warning, json) : warning);
}

} // namespace drawbridge::ui
