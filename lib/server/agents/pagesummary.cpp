#include "lib/server/agents/pagesummary.h"

#include "lib/server/agents/pagewords.h"

namespace drawbridge::agents {
namespace {

constexpr qsizetype mostFieldsListed = 30;
constexpr qsizetype mostButtonsListed = 15;
constexpr qsizetype mostLinksListed = 8;
constexpr qsizetype mostTextsListed = 3;

LabelledPage::Entries entriesOfKind(const LabelledPage& page, const LabelledPage::KindTest& suits)
{
    LabelledPage::Entries found;
    for (const LabelledPage::Entry& entry : page.entries()) {
        if (suits(entry.element.kind))
            found.append(&entry);
    }
    return found;
}

/// When not all can be listed, those in view come first.
LabelledPage::Entries mostVisible(LabelledPage::Entries entries, qsizetype most)
{
    const auto isInView = [](const LabelledPage::Entry* entry) { return entry->element.inView; };
    if (entries.size() > most)
        std::stable_partition(entries.begin(), entries.end(), isInView);
    return entries.mid(0, most);
}

QString describeValue(const widget::Element& field)
{
    if (holdsSecret(field))
        return "private, so I do not read it";
    if (field.kind == widget::ElementKind::Checkbox)
        return field.checked.value_or(false) ? "checked" : "not checked";

    const widget::FieldValue value = field.value.value_or(widget::FieldValue());
    const QMap<QString, QString> byLanguage = value.byLanguage.value_or(QMap<QString, QString>());
    QStringList texts;
    if (!value.text.isEmpty())
        texts.append(inQuotes(value.text));
    for (auto text = byLanguage.begin(); text != byLanguage.end(); ++text) {
        if (!text.value().isEmpty())
            texts.append(inQuotes(text.value()) + " in " + asPlainText(text.key()));
    }
    if (texts.isEmpty())
        return widget::takesChoice(field.kind) ? "nothing chosen" : "empty";
    return asList(texts.mid(0, mostTextsListed), texts.size(), "and");
}

/// What else is worth knowing of a control, in brackets.
QString describeState(const widget::Element& control)
{
    QStringList notes;
    if (control.required)
        notes.append("required");
    if (control.readonly)
        notes.append("read-only");
    if (control.disabled)
        notes.append("disabled");
    if (control.submit)
        notes.append("sends the form");
    // Options and messages can give a secret away.
    if (!holdsSecret(control)) {
        const QString options = listOfOptions(control.options);
        if (!options.isEmpty())
            notes.append("can be " + options);
        if (!control.error.isEmpty())
            notes.append("the page says " + inQuotes(control.error));
    }
    return notes.isEmpty() ? QString() : " (" + notes.join("; ") + ')';
}

QString listOfFields(const LabelledPage::Entries& fields)
{
    QStringList lines;
    for (const LabelledPage::Entry* field : mostVisible(fields, mostFieldsListed)) {
        const QString name = "**" + asPlainText(field->name) + "**";
        lines.append("- " + name + ": " + describeValue(field->element) + describeState(field->element));
    }
    if (fields.size() > mostFieldsListed)
        lines.append(QString("- and %1 more").arg(fields.size() - mostFieldsListed));
    return lines.join('\n');
}

QString listOfNames(const LabelledPage::Entries& entries, qsizetype most)
{
    QStringList names;
    for (const LabelledPage::Entry* entry : mostVisible(entries, most))
        names.append(inQuotes(entry->name) + describeState(entry->element));
    return asList(names, entries.size(), "and");
}

} // namespace

QString summaryOf(const LabelledPage& page)
{
    using enum widget::ElementKind;
    const auto only = [&](widget::ElementKind wanted) {
        return entriesOfKind(page, [wanted](widget::ElementKind kind) { return kind == wanted; });
    };
    const LabelledPage::Entries fields = entriesOfKind(page, widget::isField);
    const LabelledPage::Entries buttons = only(Button);
    const LabelledPage::Entries links = only(Link);
    const LabelledPage::Entries dialogs = only(Dialog);
    const LabelledPage::Entries texts = only(Text);

    QStringList paragraphs;
    if (!dialogs.isEmpty())
        paragraphs.append("The dialog " + inQuotes(dialogs.last()->name) + " is open.");
    if (!fields.isEmpty())
        paragraphs.append("I see these fields:\n\n" + listOfFields(fields));
    else if (!texts.isEmpty())
        paragraphs.append("I see no fields. The page says " + listOfNames(texts, mostTextsListed) + '.');
    else
        paragraphs.append("I see no fields.");
    if (!buttons.isEmpty())
        paragraphs.append("Buttons: " + listOfNames(buttons, mostButtonsListed) + '.');
    if (!links.isEmpty())
        paragraphs.append("Links: " + listOfNames(links, mostLinksListed) + '.');
    return paragraphs.join("\n\n");
}

} // namespace drawbridge::agents
