#include "lib/model/desk/editform.h"

#include "lib/base/core/reader.h"
#include "lib/model/desk/money.h"

#include <QStringTokenizer>

namespace drawbridge::operators {
namespace {

class Editing
{
    DECLARE_READER_TR(Editing)
};

constexpr qsizetype longestLine = 60;
constexpr qsizetype contextOfAChange = 40;

/// A text box lays a whole line out again for each key that is typed in it.
bool isTooLongToEdit(const QString& text)
{
    constexpr qsizetype longestEditableLine = 50'000;
    for (const QStringView line : qTokenize(text, u'\n')) {
        if (line.size() > longestEditableLine)
            return true;
    }
    return false;
}

QString valueOrBlank(const Json& args, const QStringList& path, const Json& value)
{
    const QString words = argumentInWords(args, path, value, Grouping::Always);
    return words.isEmpty() ? blankInWords(value) : words;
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

QString quotedIfText(const Json& value, const QString& words)
{
    return value.string().isEmpty() ? words : u'“' + words + u'”';
}

QString changeInWords(const ArgumentChange& change, const Json& oldArgs, const Json& newArgs)
{
    if (!change.after)
        return Editing::tr("%1: removed").arg(change.label);
    QString after = valueOrBlank(newArgs, change.path, *change.after);
    if (!change.before)
        return Editing::tr("%1: added, as %2").arg(change.label, after);
    QString before = valueOrBlank(oldArgs, change.path, *change.before);
    dropCommonEnds(before, after);
    // Quotes tell the text "7" from the number.
    if (change.before->type() != change.after->type()) {
        before = quotedIfText(*change.before, before);
        after = quotedIfText(*change.after, after);
    }
    return QStringLiteral("%1: %2 → %3").arg(change.label, before, after);
}

bool isChosen(const Argument& argument)
{
    return argument.kind == Argument::Kind::Choice || argument.kind == Argument::Kind::YesNo;
}

/// The present value is always among them.
QList<std::optional<Json>> choicesFor(const Argument& argument)
{
    const Json::Array given = argument.kind == Argument::Kind::YesNo ? Json::Array{true, false} : argument.choices;
    QList<std::optional<Json>> values(given.begin(), given.end());
    if (!values.contains(argument.value))
        values.prepend(argument.value);
    return values;
}

QString choiceInWords(const std::optional<Json>& value)
{
    if (!value)
        return Editing::tr("Not set");
    return glimpse(value->isArray() || value->isObject() ? value->text() : valueOrBlank({}, {}, *value));
}

/// A null is written out only where the schema does not say what else may stand there.
bool isUnset(const Argument& argument)
{
    return !argument.value || (argument.value->isNull() && argument.kind != Argument::Kind::Other);
}

QString textToEdit(const Argument& argument)
{
    if (isUnset(argument))
        return {};
    if (argument.kind == Argument::Kind::Text)
        return escapeHidden(argument.value->string());
    if (argument.kind == Argument::Kind::Number)
        return writeNumber(*argument.value, ReaderLanguage::locale(), Grouping::Never);
    return revealedJson(*argument.value).trimmed();
}

EditField fixedField(const QString& label, const QString& text)
{
    return {.control = Control::Fixed,
            .label = {label},
            .start = text,
            .hint = Editing::tr("This is too long to change here, so it stays as it is.")};
}

EditField fieldFor(const Argument& argument)
{
    EditField field{.label = {argument.label}, .hint = argument.description};
    if (isChosen(argument)) {
        const QList<std::optional<Json>> values = choicesFor(argument);
        field.control = Control::Choice;
        field.start = QString::number(values.indexOf(argument.value));
        for (const std::optional<Json>& value : values)
            field.choices.append(choiceInWords(value));
        return field;
    }
    if (argument.value && isTooLongToEdit(argument.value->text()))
        return fixedField(argument.label, argument.value->text());
    field.start = textToEdit(argument);
    if (field.start.size() > longestLine || field.start.contains(u'\n'))
        field.control = Control::Box;
    else if (argument.kind == Argument::Kind::Number)
        field.control = Control::Number;
    if (isUnset(argument))
        field.placeholder = Editing::tr("Not set");
    return field;
}

EditField writtenField(const Json& args)
{
    const QString label = Editing::tr("Values as written");
    const QString text = QString::fromUtf8(args.pretty());
    if (isTooLongToEdit(text))
        return fixedField(label, text);
    return {.control = Control::Written, .label = {label}, .start = revealedJson(args)};
}

Result<Json> readWritten(const QString& text, const Json& start)
{
    Result<Json> value = Json::parse(text.toUtf8());
    if (!value)
        return Error{
            Editing::tr("This cannot be read. Check its brackets and commas, and put words in double quotes.")};
    if (const Result<void> checked = checkChangedNumbers(start, *value, ReaderLanguage::locale()); !checked)
        return checked.error();
    return value;
}

Result<Json> readField(const QString& text, const Argument& argument)
{
    if (isChosen(argument)) {
        const std::optional<Json> chosen = choicesFor(argument).value(text.toLongLong());
        if (!chosen)
            return Error{Editing::tr("Choose one from the list.")};
        return *chosen;
    }
    if (argument.kind == Argument::Kind::Text)
        return Json(unescapeHidden(text));
    if (argument.kind == Argument::Kind::Number)
        return readNumber(text, ReaderLanguage::locale());
    return readWritten(text, argument.value.value_or(Json()));
}

} // namespace

EditForm::EditForm(Json original, Schema schema) : m_original(std::move(original)), m_schema(std::move(schema))
{
    build(m_original, false);
}

void EditForm::build(const Json& args, bool written)
{
    m_start = args;
    m_arguments.clear();
    m_fields.clear();
    if (!written)
        m_arguments = argumentsForRows(args, m_schema, Unused::Offer).value_or(QList<Argument>());
    for (const Argument& argument : std::as_const(m_arguments))
        m_fields.append(fieldFor(argument));
    if (isWritten())
        m_fields.append(writtenField(args));
}

bool EditForm::setWritten(bool written, const QStringList& typed)
{
    const Result<Json> args = read(typed);
    if (args)
        build(*args, written);
    return bool(args);
}

Result<Json> EditForm::read(const QStringList& typed) const
{
    Json args = m_start;
    for (qsizetype index = 0; index < std::min(m_fields.size(), typed.size()); ++index) {
        const EditField& field = m_fields[index];
        if (field.control == Control::Fixed || typed[index] == field.start)
            continue;
        if (isWritten()) {
            Result<Json> whole = readWritten(typed[index], m_start);
            if (whole && !whole->isObject())
                return Error{Editing::tr("The values must stand between { and }.")};
            return whole;
        }
        const Argument& argument = m_arguments[index];
        const Result<Json> value = readField(typed[index], argument);
        if (!value)
            return Error{glimpse(argument.label) + ": " + value.error().message};
        args = withArgument(args, argument.path, *value);
    }
    return args;
}

EditReview EditForm::review(const QStringList& typed) const
{
    const Result<Json> args = read(typed);
    if (!args)
        return {{Editing::tr("Not known until the error is put right.")}, args.error().message};
    QStringList lines;
    for (const ArgumentChange& change : changesBetween(m_original, *args, m_schema))
        lines.append(changeInWords(change, m_original, *args));
    EditReview review{{lines.isEmpty() ? Editing::tr("Nothing yet.") : lines.join(u'\n')}};
    review.isReadable = true;
    if (const Mismatch mismatch = m_schema.check(*args))
        review.problem = glimpse(mismatch->translated());
    else if (!lines.isEmpty())
        review.args = *args;
    return review;
}

} // namespace drawbridge::operators
