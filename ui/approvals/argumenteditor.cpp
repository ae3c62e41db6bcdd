#include "ui/approvals/argumenteditor.h"

#include "lib/model/desk/hiddentext.h"
#include "ui/approvals/argumentview.h"
#include "ui/approvals/longtext.h"
#include "ui/approvals/revealedtext.h"
#include "ui/kit/banner.h"
#include "ui/kit/layouts.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QStringTokenizer>

namespace drawbridge::ui {
namespace {

using Kind = operators::Argument::Kind;

constexpr qsizetype longestLineEdit = 60;
constexpr qsizetype contextOfAChange = 40;

/// Qt lays a whole line out again for each key that is typed in it.
bool isTooLongToEdit(const QString& text)
{
    constexpr qsizetype longestEditableLine = 50'000;
    for (const QStringView line : qTokenize(text, u'\n')) {
        if (line.size() > longestEditableLine)
            return true;
    }
    return false;
}

QString valueOrItsType(const Json& value)
{
    const QString words = operators::valueInWords(value, operators::Grouping::Always);
    return words.isEmpty() ? operators::typeInWords(value) : words;
}

/// Leaves out most of what two long texts have in common at either end, so that the difference can be found.
void dropCommonEnds(QString& before, QString& after)
{
    const qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    if (head > contextOfAChange) {
        before.replace(0, head - contextOfAChange, u'…');
        after.replace(0, head - contextOfAChange, u'…');
    }
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    if (tail > 2 * contextOfAChange) {
        before = before.chopped(tail - contextOfAChange) + u'…';
        after = after.chopped(tail - contextOfAChange) + u'…';
    }
}

QString changeInWords(const operators::ArgumentChange& change)
{
    if (!change.before)
        return ArgumentEditor::tr("%1: added, as %2").arg(change.label, valueOrItsType(*change.after));
    if (!change.after)
        return ArgumentEditor::tr("%1: removed").arg(change.label);
    QString before = valueOrItsType(*change.before);
    QString after = valueOrItsType(*change.after);
    dropCommonEnds(before, after);
    if (change.before->type() == change.after->type())
        return QStringLiteral("%1: %2 → %3").arg(change.label, before, after);
    return QStringLiteral("%1: %2 (%3) → %4 (%5)")
        .arg(change.label, before, operators::typeInWords(*change.before), after,
             operators::typeInWords(*change.after));
}

QString textToEdit(const operators::Argument& argument)
{
    if (!argument.value)
        return {};
    if (argument.kind == Kind::Text)
        return operators::escapeHidden(argument.value->string());
    if (argument.kind == Kind::Number)
        return operators::writeNumber(*argument.value, QLocale(), operators::Grouping::Never);
    return operators::revealedJson(*argument.value).trimmed();
}

Result<std::optional<Json>> readTyped(const QString& text, const operators::Argument& argument)
{
    if (argument.kind == Kind::Text)
        return std::optional<Json>(operators::unescapeHidden(text));
    const QString label = operators::glimpse(argument.label);
    const auto labelled = [&](const Error& error) { return Error{label + ": " + error.message}; };
    if (argument.kind == Kind::Number) {
        const Result<Json> number = operators::readNumber(text, QLocale());
        if (!number)
            return labelled(number.error());
        return std::optional(*number);
    }
    const Result<Json> value = Json::parse(text.toUtf8());
    if (!value)
        return Error{ArgumentEditor::tr("%1 must be JSON, with any text in double quotes.").arg(label)};
    const Result<void> checked = operators::checkChangedNumbers(argument.value.value_or(Json()), *value, QLocale());
    if (!checked)
        return labelled(checked.error());
    return std::optional(*value);
}

QString kindInWords(Kind kind)
{
    switch (kind) {
    case Kind::Text:
        return ArgumentEditor::tr("Text");
    case Kind::Number:
        return ArgumentEditor::tr("Number");
    case Kind::Other:
        return ArgumentEditor::tr("JSON");
    default:
        return {};
    }
}

} // namespace

ArgumentEditor::ArgumentEditor(Json original, Schema schema, bool compact, QWidget* parent)
    : QWidget(parent), m_original(std::move(original)), m_schema(std::move(schema)), m_card(new ArgumentCard),
      m_problem(new Banner), m_changesHeading(new Label(tr("What changed"))), m_changes(new RevealedText)
{
    m_card->setCompact(compact);
    m_changes->setAccessibleName(tr("What changed"));
    QVBoxLayout* column = columnOf(this, 8);
    column->addWidget(m_card);
    column->addWidget(m_problem);
    column->addSpacing(8);
    m_changesHeading->setFont(m_card->rowFont(QFont::DemiBold));
    column->addWidget(m_changesHeading);
    column->addWidget(m_changes);
    build(m_original, false);
}

void ArgumentEditor::setPurpose(Purpose purpose)
{
    m_purpose = purpose;
    m_changesHeading->setVisible(purpose == Purpose::Change);
    m_changes->setVisible(purpose == Purpose::Change);
    review();
}

void ArgumentEditor::setRaw(bool raw)
{
    if (const Result<Json> args = typed()) {
        build(*args, raw);
        setFocus();
    }
}

void ArgumentEditor::build(const Json& args, bool raw)
{
    m_start = args;
    m_fields.clear();
    m_raw = nullptr;
    m_card->clear();

    const auto arguments = raw ? std::nullopt : argumentRows(args, m_schema, operators::Unused::Offer);
    m_isRaw = !arguments || arguments->isEmpty();
    QList<QWidget*> controls;
    if (m_isRaw) {
        controls.append(addJsonBox(args));
    } else {
        for (const operators::Argument& argument : *arguments)
            controls.append(addField(argument));
    }
    setFocusProxy(controls.first());
    review();
}

QWidget* ArgumentEditor::addField(const operators::Argument& argument)
{
    const bool isTooLong = argument.kind != Kind::Choice && argument.value && isTooLongToEdit(argument.value->text());
    if (isTooLong)
        return addReadOnly(argument.label, argument.value->text(), m_card->rowFont());
    QWidget* control = nullptr;
    if (argument.kind == Kind::Choice)
        control = makeChoice(argument, argument.choices);
    else if (argument.kind == Kind::YesNo)
        control = makeChoice(argument, {true, false});
    else
        control = makeTextField(argument);
    control->setToolTip(plainToolTip(argument.description));
    m_card->addRow(argument.label, control, kindInWords(argument.kind), {});
    return control;
}

QWidget* ArgumentEditor::addJsonBox(const Json& args)
{
    const QString json = QString::fromUtf8(args.pretty());
    if (isTooLongToEdit(json))
        return addReadOnly(tr("JSON"), json, monoFont(textSize::body));
    m_raw = makeTextBox(operators::revealedJson(args), 240);
    m_raw->setFont(monoFont(textSize::body));
    m_raw->setAccessibleName(tr("Values as JSON"));
    m_card->addWideRow(m_raw);
    return m_raw;
}

QWidget* ArgumentEditor::addReadOnly(const QString& label, const QString& text, const QFont& font)
{
    auto* box = new LongText(text, font);
    m_card->addRow(label, box, {}, tr("This is too long to change here, so it stays as it is."));
    return box;
}

QWidget* ArgumentEditor::makeChoice(const operators::Argument& argument, const Json::Array& choices)
{
    QList<std::optional<Json>> values(choices.begin(), choices.end());
    if (!values.contains(argument.value))
        values.prepend(argument.value);
    const qsizetype start = values.indexOf(argument.value);

    auto* box = new QComboBox;
    box->setFont(m_card->rowFont());
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const std::optional<Json>& value : std::as_const(values)) {
        if (!value)
            box->addItem(tr("Not set"));
        else if (value->isArray() || value->isObject())
            box->addItem(operators::glimpse(value->text()));
        else
            box->addItem(operators::glimpse(valueOrItsType(*value)));
    }
    box->setCurrentIndex(int(start));
    connect(box, &QComboBox::currentIndexChanged, this, &ArgumentEditor::review);
    const auto read = [box, start, values]() -> Result<std::optional<Json>> {
        return box->currentIndex() == start ? std::nullopt : values[box->currentIndex()];
    };
    m_fields.append({argument.path, read});
    return box;
}

QWidget* ArgumentEditor::makeTextField(const operators::Argument& argument)
{
    const QString start = textToEdit(argument);
    QWidget* control = nullptr;
    std::function<QString()> text;
    if (start.size() > longestLineEdit || start.contains(u'\n')) {
        QPlainTextEdit* box = makeTextBox(start, 110);
        text = [box] { return box->toPlainText(); };
        control = box;
    } else {
        auto* line = new QLineEdit(start);
        line->setMaxLength(std::numeric_limits<int>::max());
        line->setPlaceholderText(argument.value ? QString() : tr("Not set"));
        connect(line, &QLineEdit::textChanged, this, &ArgumentEditor::review);
        text = [line] { return line->text(); };
        control = line;
    }
    control->setFont(m_card->rowFont());
    const auto read = [text, start, argument] {
        return text() == start ? std::optional<Json>() : readTyped(text(), argument);
    };
    m_fields.append({argument.path, read});
    return control;
}

QPlainTextEdit* ArgumentEditor::makeTextBox(const QString& text, int height)
{
    auto* box = new QPlainTextEdit(text);
    box->setTabChangesFocus(true);
    box->setFixedHeight(height);
    connect(box, &QPlainTextEdit::textChanged, this, &ArgumentEditor::review);
    return box;
}

Result<Json> ArgumentEditor::typed() const
{
    if (m_raw) {
        Result<Json> args = Json::parse(m_raw->toPlainText().toUtf8());
        if (!args)
            return args;
        if (!args->isObject())
            return Error{tr("The values must be one JSON object, between { and }.")};
        const Result<void> checked = operators::checkChangedNumbers(m_start, *args, QLocale());
        if (!checked)
            return checked.error();
        return args;
    }
    Json args = m_start;
    for (const Field& field : m_fields) {
        const Result<std::optional<Json>> value = field.read();
        if (!value)
            return value.error();
        if (*value)
            args = operators::withArgument(args, field.path, **value);
    }
    return args;
}

void ArgumentEditor::review()
{
    m_result.reset();
    const Result<Json> args = typed();
    QString problem;
    if (args) {
        QStringList lines;
        for (const operators::ArgumentChange& change : operators::changesBetween(m_original, *args, m_schema))
            lines.append(changeInWords(change));
        m_changes->reveal(lines.isEmpty() ? tr("Nothing yet.") : lines.join(u'\n'));
        if (const Mismatch mismatch = m_schema.check(*args))
            problem = operators::glimpse(mismatch->translated());
        else if (!lines.isEmpty() || m_purpose == Purpose::Fill)
            m_result = *args;
    } else {
        problem = args.error().message;
        m_changes->reveal(tr("Not known until the error above is put right."));
    }
    // A form that is still being filled in is not wrong yet.
    const bool isUnfinished = args && m_purpose == Purpose::Fill;
    if (problem.isEmpty())
        m_problem->hide();
    else
        m_problem->showMessage(isUnfinished ? Banner::Tone::Info : Banner::Tone::Error, problem);
    emit changed();
}

} // namespace drawbridge::ui
