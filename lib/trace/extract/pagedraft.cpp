#include "lib/trace/extract/pagedraft.h"

#include "lib/model/page/inputtypes.h"
#include "lib/trace/entries/entry.h"

#include <algorithm>

namespace drawbridge::extract {
namespace {

using Kind = widget::ElementKind;

bool isListCell(const widget::Element& element)
{
    return !element.list.isEmpty() && !element.field.isEmpty() &&
           (widget::isControl(element.kind) || element.kind == Kind::Text);
}

QString effectKey(const widget::Element& element)
{
    return isListCell(element) ? widget::RowAddress{element.list, 0, element.field}.column() : element.id;
}

/// A page file lists each label once, while a real page may repeat one.
void addOptions(page::ElementSpec& described, const QList<widget::Option>& options)
{
    const QStringList labels = described.optionLabels();
    QSet<QString> known(labels.begin(), labels.end());
    for (const widget::Option& option : options) {
        if (known.contains(option.label))
            continue;
        known.insert(option.label);
        described.options.append(option);
    }
}

/// Gives the element the manifest's value, and the options or languages that it takes to hold it.
void takeValue(page::ElementSpec& described, const widget::Element& element)
{
    const widget::FieldValue value = element.value.value_or(widget::FieldValue());
    if (described.takesChoice()) {
        addOptions(described, element.options);
        // A closed dropdown may show what is chosen and list no options.
        if (!value.text.isEmpty() && described.indexOfOption(value.text) < 0)
            described.options.append({value.text, value.text});
    } else if (described.takesText()) {
        described.languages += element.languages + (value.byLanguage ? value.byLanguage->keys() : QStringList());
        described.languages.removeDuplicates();
        // A spin button made with ARIA calls itself a number, and may show "1,000".
        if (described.type && !page::fitsType(*described.type, value.text, page::EntryMode::Whole))
            described.type.reset();
    }
    const bool holdsIt =
        described.takesText() || (!value.byLanguage && (described.takesChoice() || described.kind == Kind::Text));
    const bool given =
        holdsIt && !element.sensitive && value != widget::FieldValue() && value.text != trace::maskedText;
    described.value = given ? std::optional(value) : std::nullopt;
    described.checked = described.kind == Kind::Checkbox && element.checked.value_or(false);
}

} // namespace

PageDraft::PageDraft(const lint::Manifest& manifest)
{
    for (const widget::Element& element : manifest.elements)
        add(element, false);
}

void PageDraft::add(const widget::Element& element, bool hidden)
{
    if (isListCell(element)) {
        add({.id = element.list, .kind = Kind::List, .section = element.section}, hidden);
        m_cells[element.list].append(element);
        if (hidden)
            m_cells[element.list].last().row.reset();
    } else if (!m_ids.contains(element.id)) {
        m_ids.insert(element.id);
        m_elements.append(element);
        if (hidden)
            m_hidden.insert(element.id);
    }
}

void PageDraft::learnOptions(const lint::StepReport& report, const lint::Manifest& before)
{
    const widget::Element* field = before.find(report.id);
    if (!field || !widget::takesChoice(field->kind) || field->sensitive)
        return;
    QList<widget::Option>& learnt = m_learntOptions[effectKey(*field)];
    if (const auto result = decode<widget::StepResult>(report.rawResult, Keys::Forgiving))
        learnt += result->options;
    const QString chosen = report.readBack ? report.readBack->text : QString();
    const bool listsNoOptions = field->options.isEmpty();
    if (listsNoOptions && !chosen.isEmpty() && chosen != trace::maskedText)
        learnt.append(widget::Option{chosen, chosen});
}

void PageDraft::learn(const lint::BatchReport& batch, const lint::Manifest& before)
{
    QList<const widget::Element*> pressed;
    for (const lint::StepReport& report : batch.steps) {
        learnOptions(report, before);
        if (report.outcome == lint::StepReport::Outcome::Ok && !report.setsValue())
            pressed.append(before.find(report.id));
    }
    pressed.removeAll(nullptr);
    const auto onlyPressed = [&](bool checkbox) {
        const auto fits = [&](const widget::Element* element) { return (element->kind == Kind::Checkbox) == checkbox; };
        return std::ranges::count_if(pressed, fits) == 1 ? *std::ranges::find_if(pressed, fits) : nullptr;
    };
    // A row is added or removed by a button. Where a checkbox was set too, the rest is taken for its doing.
    const widget::Element* button = onlyPressed(false);
    const widget::Element* revealer = pressed.size() == 1 ? pressed.first() : onlyPressed(true);
    const bool opensDialog = std::ranges::count(batch.added.elements, Kind::Dialog, &widget::Element::kind) > 0;
    const bool closesDialog = std::ranges::count(batch.removed.elements, Kind::Dialog, &widget::Element::kind) > 0;
    for (const widget::Element& element : batch.added.elements) {
        add(element, true);
        if (isListCell(element) && button && !closesDialog)
            m_effects[effectKey(*button)].addsRow = element.list;
        else if (!isListCell(element) && revealer && !closesDialog)
            m_effects[effectKey(*revealer)].shows.append(element.id);
    }
    // What a dialog covers has not been hidden.
    if (opensDialog)
        return;
    for (const widget::Element& element : batch.removed.elements) {
        if (isListCell(element) && button && button->list == element.list)
            m_effects[effectKey(*button)].removesRow = true;
        else if (m_ids.contains(element.id) && revealer && revealer->kind != Kind::Checkbox)
            m_effects[effectKey(*revealer)].hides.append(element.id);
    }
}

void PageDraft::addEffect(page::ElementSpec& described, const widget::Element& element) const
{
    const Effect effect = m_effects.value(effectKey(element));
    if (described.takesPress() || described.kind == Kind::Checkbox) {
        described.shows = effect.shows;
        described.hides = effect.hides;
        described.shows.removeDuplicates();
        described.hides.removeDuplicates();
    }
    if (described.takesPress()) {
        described.addsRow = effect.addsRow;
        described.removesRow = effect.removesRow;
    }
}

page::ElementSpec PageDraft::describe(const widget::Element& element) const
{
    page::ElementSpec described{.id = element.id, .kind = element.kind, .label = element.label};
    described.hidden = m_hidden.contains(element.id);
    described.disabled = element.disabled;
    described.readonly = element.readonly;
    described.sensitive = element.sensitive && (described.takesText() || described.takesChoice());
    described.required = element.required && described.isControl() && !described.takesPress();
    described.submit = element.submit && described.takesPress();
    if (element.kind == Kind::Input)
        described.type = enumFromName<page::InputType>(element.type);
    takeValue(described, element);
    addOptions(described, m_learntOptions.value(effectKey(element)));
    addEffect(described, element);
    return described;
}

page::ElementSpec PageDraft::describeList(const widget::Element& list) const
{
    page::ElementSpec described = describe(list);
    QMap<int, page::RowValues> rows;
    for (const widget::Element& cell : m_cells.value(list.id)) {
        auto field = std::ranges::find(described.fields, cell.field, &page::ElementSpec::id);
        if (field == described.fields.end()) {
            field = described.fields.insert(field, describe(cell));
            field->id = cell.field;
        }
        takeValue(*field, cell);
        // The value belongs to the row, so it is taken out of the field's description.
        const bool checked = std::exchange(field->checked, false);
        const std::optional<widget::FieldValue> value = std::exchange(field->value, std::nullopt);
        if (!cell.row)
            continue;
        page::RowValues& row = rows[*cell.row];
        if (value || checked)
            row.insert(cell.field, value.value_or(widget::FieldValue{"true"}));
    }
    described.values = rows.values();
    return described;
}

QList<page::Section> PageDraft::sections() const
{
    QList<page::Section> sections;
    QHash<QString, qsizetype> places;
    const auto sectionNamed = [&](const QString& id) -> page::Section& {
        if (!places.contains(id)) {
            places.insert(id, sections.size());
            page::Section& section = sections.emplaceBack();
            section.id = id.trimmed().isEmpty() ? QStringLiteral("page") : id;
            while (m_ids.contains(section.id))
                section.id += u'_';
        }
        return sections[places[id]];
    };
    // A manifest is flat. What follows a dialog in its section, and appeared with it, is taken to be inside.
    const widget::Element* dialog = nullptr;
    for (const widget::Element& element : m_elements) {
        if (element.kind == Kind::Section) {
            page::Section& section = sectionNamed(element.id);
            section.id = element.id;
            section.label = element.label;
            section.hidden = m_hidden.contains(element.id);
            continue;
        }
        const bool inDialog = dialog && element.kind != Kind::Dialog && dialog->section == element.section &&
                              m_hidden.contains(dialog->id) == m_hidden.contains(element.id);
        if (element.kind == Kind::Dialog)
            dialog = &element;
        else if (!inDialog)
            dialog = nullptr;
        QList<page::ElementSpec>& ofSection = sectionNamed(element.section).elements;
        QList<page::ElementSpec>& siblings = inDialog ? ofSection.last().elements : ofSection;
        siblings.append(element.kind == Kind::List ? describeList(element) : describe(element));
    }
    return sections;
}

} // namespace drawbridge::extract
