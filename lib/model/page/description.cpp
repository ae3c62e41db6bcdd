#include "lib/model/page/description.h"

#include "lib/base/files/yamlfile.h"
#include "lib/model/page/fields.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace drawbridge::page {
namespace {

struct PageFile {
    Q_DECLARE_TR_FUNCTIONS(PageFile)
};

Mismatch misplacedKey(const ElementSpec& element)
{
    const Kind kind = element.kind;
    const bool acts = element.takesPress() || kind == Kind::Checkbox;
    const bool holdsValue = element.takesText() || element.takesChoice() || kind == Kind::Text;
    const bool contains = kind == Kind::Section || kind == Kind::Scroll || kind == Kind::Dialog;
    const struct {
        const char* key;
        bool given;
        bool fits;
    } keys[] = {
        {"height", element.height.has_value(), kind == Kind::Scroll || kind == Kind::Textarea},
        {"type", element.type.has_value(), kind == Kind::Input},
        {"value", element.value.has_value(), holdsValue},
        {"placeholder", !element.placeholder.isEmpty(), element.takesText() || kind == Kind::Select},
        {"max_length", element.maxLength.has_value(), element.takesText()},
        {"languages", !element.languages.isEmpty(), element.takesText()},
        {"options", !element.options.isEmpty(), element.takesChoice()},
        {"checked", element.checked, kind == Kind::Checkbox},
        {"required", element.required, element.isControl() && !element.takesPress()},
        {"notice", element.notice, kind == Kind::Text},
        {"shows", !element.shows.isEmpty(), acts},
        {"hides", !element.hides.isEmpty(), acts},
        {"adds_row", !element.addsRow.isEmpty(), element.takesPress()},
        {"removes_row", element.removesRow, element.takesPress()},
        {"submit", element.submit, element.takesPress()},
        {"url", !element.url.isEmpty(), element.takesPress()},
        {"fields", !element.fields.isEmpty(), kind == Kind::List},
        {"rows", element.rows != 0, kind == Kind::List},
        {"values", !element.values.isEmpty(), kind == Kind::List},
        {"min_height", element.minHeight != 0, kind == Kind::Section},
        {"host_scroll", element.hostScroll, kind == Kind::Section},
        {"elements", !element.elements.isEmpty(), contains},
    };
    for (const auto& entry : keys) {
        if (entry.given && !entry.fits)
            return DecodeError{{entry.key}, PageFile::tr("does not apply to the kind \"%1\"").arg(nameOf(kind))};
    }
    return {};
}

Mismatch numberOutOfRange(const ElementSpec& element)
{
    const struct {
        const char* key;
        std::optional<int> value;
        int least;
        int most;
    } numbers[] = {
        {"width", element.width, 24, maxPixels},         {"height", element.height, 24, maxPixels},
        {"min_height", element.minHeight, 0, maxPixels}, {"max_length", element.maxLength, 0, maxTextLength},
        {"rows", element.rows, 0, maxElements},
    };
    for (const auto& number : numbers) {
        qint64 unused = 0;
        const Json value = number.value.value_or(number.least);
        if (Mismatch mismatch = codec::readInteger(value, unused, number.least, number.most))
            return codec::within(number.key, std::move(mismatch));
    }
    return {};
}

Mismatch badChoices(const char* key, const QStringList& choices)
{
    if (choices.size() > maxChoices)
        return DecodeError{{key}, PageFile::tr("may have at most %1 entries").arg(maxChoices)};
    QSet<QString> seen;
    for (qsizetype index = 0; index < choices.size(); ++index) {
        const QString& choice = choices[index];
        if (seen.contains(choice))
            return DecodeError{{key, QString::number(index)}, PageFile::tr("\"%1\" is listed twice").arg(choice)};
        seen.insert(choice);
    }
    return {};
}

Mismatch badValue(const ElementSpec& element, const widget::FieldValue& value)
{
    if (element.kind == Kind::Checkbox) {
        const QStringList words{"true", "false"};
        return words.contains(value.text) ? Mismatch() : codec::notOneOf(value.text, words);
    }
    const QStringList named = value.byLanguage ? value.byLanguage->keys() : QStringList();
    for (const QString& language : named) {
        if (!element.languages.contains(language))
            return DecodeError{{language}, PageFile::tr("is not among this element's languages")};
    }
    const QStringList texts = value.byLanguage ? value.byLanguage->values() : QStringList{value.text};
    for (const QString& text : texts) {
        if (text.isEmpty() || holds(element, text))
            continue;
        if (element.takesChoice())
            return codec::notOneOf(text, element.optionLabels());
        return DecodeError{{}, PageFile::tr("does not fit this field's type or length")};
    }
    return {};
}

const ElementSpec* fieldOf(const ElementSpec& list, const QString& id)
{
    const auto field = std::ranges::find(list.fields, id, &ElementSpec::id);
    return field == list.fields.end() ? nullptr : &*field;
}

/// Gives the first mismatch among a list's items, with the path to it.
Mismatch firstIn(const char* key, const auto& items, const auto& check)
{
    for (qsizetype at = 0; at < items.size(); ++at) {
        if (Mismatch mismatch = check(items[at]))
            return codec::within(key, codec::within(QString::number(at), std::move(mismatch)));
    }
    return {};
}

Mismatch badRows(const ElementSpec& list)
{
    if (list.fields.size() > maxChoices)
        return DecodeError{{"fields"}, PageFile::tr("may have at most %1 entries").arg(maxChoices)};
    const auto badField = [&](const ElementSpec& field) -> Mismatch {
        if (!field.isControl() && field.kind != Kind::Text)
            return DecodeError{{"kind"}, PageFile::tr("a row cannot hold the kind \"%1\"").arg(nameOf(field.kind))};
        if (fieldOf(list, field.id) != &field)
            return DecodeError{{"id"}, PageFile::tr("\"%1\" is already a field of this list").arg(field.id)};
        return {};
    };
    const auto badRow = [&](const RowValues& row) -> Mismatch {
        for (auto cell = row.begin(); cell != row.end(); ++cell) {
            const ElementSpec* field = fieldOf(list, cell.key());
            if (!field)
                return DecodeError{{cell.key()}, PageFile::tr("is not a field of this list")};
            if (Mismatch inner = badValue(*field, cell.value()))
                return codec::within(cell.key(), std::move(inner));
        }
        return {};
    };
    if (Mismatch mismatch = firstIn("fields", list.fields, badField))
        return mismatch;
    return firstIn("values", list.values, badRow);
}

/// What counts towards a page's limits.
struct Bulk {
    qint64 elements = 0;
    qint64 characters = 0;
};

/// With its rows, but not the elements inside it. A field counts once for each of its languages.
Bulk bulkOf(const ElementSpec& element)
{
    Bulk bulk;
    bulk.elements = std::max<qint64>(1, element.languages.size());
    bulk.characters = element.label.size() + encode(element.value).text().size();
    for (const widget::Option& option : element.options)
        bulk.characters += std::max(option.label.size(), option.value.size());
    for (const ElementSpec& field : element.fields) {
        const Bulk one = bulkOf(field);
        bulk.elements += one.elements * element.firstRows();
        bulk.characters += one.characters * element.firstRows();
    }
    return bulk;
}

/// Checks what no element can check by itself: that ids are unique, that references lead somewhere, and the page's
/// size.
class WholePageCheck
{
public:
    /// The first pass, which learns the ids.
    Mismatch collect(const ElementSpec& element)
    {
        if (m_kinds.contains(element.id))
            return DecodeError{{"id"}, PageFile::tr("\"%1\" is already the id of another element").arg(element.id)};
        m_kinds.insert(element.id, element.kind);
        const Bulk bulk = bulkOf(element);
        m_total.elements += std::max<qint64>(bulk.elements, element.firstRows());
        m_total.characters += bulk.characters;
        if (m_total.characters > maxPageText)
            return DecodeError{{"id"}, PageFile::tr("a page may have at most %1 characters of text").arg(maxPageText)};
        if (m_total.elements > maxElements)
            return DecodeError{{"id"}, PageFile::tr("a page may have at most %1 elements").arg(maxElements)};
        return firstIn("elements", element.elements, [this](const ElementSpec& inner) { return collect(inner); });
    }

    /// The second pass. `list` is the list that the element is a field of, if any.
    Mismatch checkReferences(const ElementSpec& element, const ElementSpec* list = nullptr) const
    {
        const auto dangling = [&](const QString& id) -> Mismatch {
            if (m_kinds.contains(id) || (list && fieldOf(*list, id)))
                return {};
            return DecodeError{{}, PageFile::tr("no element has the id \"%1\"").arg(id)};
        };
        if (Mismatch mismatch = firstIn("shows", element.shows, dangling))
            return mismatch;
        if (Mismatch mismatch = firstIn("hides", element.hides, dangling))
            return mismatch;
        if (!element.addsRow.isEmpty() && m_kinds.value(element.addsRow) != Kind::List)
            return DecodeError{{"adds_row"}, PageFile::tr("no list has the id \"%1\"").arg(element.addsRow)};
        if (element.removesRow && !list)
            return DecodeError{{"removes_row"}, PageFile::tr("applies only among the fields of a list")};
        const auto checkField = [&](const ElementSpec& field) { return checkReferences(field, &element); };
        if (Mismatch mismatch = firstIn("fields", element.fields, checkField))
            return mismatch;
        return firstIn("elements", element.elements,
                       [this](const ElementSpec& inner) { return checkReferences(inner); });
    }

private:
    QHash<QString, Kind> m_kinds;
    Bulk m_total;
};

} // namespace

QStringList ElementSpec::optionLabels() const
{
    QStringList labels;
    for (const widget::Option& option : options)
        labels.append(option.label);
    return labels;
}

qsizetype ElementSpec::indexOfOption(const QString& labelOrValue) const
{
    auto found = std::ranges::find(options, labelOrValue, &widget::Option::label);
    if (found == options.end())
        found = std::ranges::find(options, labelOrValue, &widget::Option::value);
    return found == options.end() ? -1 : found - options.begin();
}

Mismatch ElementSpec::validate() const
{
    static const QRegularExpression newTarget(R"(\A\$new(\.\d+)?\z)");
    if (id.trimmed().isEmpty() || newTarget.match(id).hasMatch())
        return DecodeError{{"id"}, PageFile::tr("may be neither blank nor $new")};

    for (const Mismatch& mismatch :
         {misplacedKey(*this), numberOutOfRange(*this), badChoices("options", optionLabels()),
          badChoices("languages", languages), badRows(*this)}) {
        if (mismatch)
            return mismatch;
    }
    return value ? codec::within("value", badValue(*this, *value)) : Mismatch();
}

std::optional<Op> Description::opNamed(const QString& word) const
{
    return opAliases.contains(word) ? opAliases[word] : enumFromName<Op>(word);
}

Mismatch Description::validate() const
{
    WholePageCheck check;
    const auto collect = [&](const Section& section) { return check.collect(section); };
    const auto checkReferences = [&](const Section& section) { return check.checkReferences(section); };
    if (Mismatch mismatch = firstIn("sections", sections, collect))
        return mismatch;
    return firstIn("sections", sections, checkReferences);
}

Result<Description> loadDescription(const QString& path)
{
    return loadFile<Description>(path);
}

} // namespace drawbridge::page
