#include "lib/server/agents/labelledpage.h"

#include "lib/server/agents/pagewords.h"

#include <QHash>
#include <QRegularExpression>

namespace drawbridge::agents {
namespace {

using widget::ElementKind;

/// Elements are numbered only among those that one order could mean, so a search box and its button need no numbers.
enum class Family { TakesValue, TakesClick, Text, Container };

Family familyOf(ElementKind kind)
{
    if (widget::takesText(kind) || widget::takesChoice(kind))
        return Family::TakesValue;
    if (widget::isControl(kind))
        return Family::TakesClick;
    return kind == ElementKind::Text ? Family::Text : Family::Container;
}

/// A label that is nothing but such marks stays as it is.
QString withoutEdgeMarks(const QString& label, QStringView trailingMarks)
{
    QStringView rest = label;
    while (!rest.isEmpty() && trailingMarks.contains(rest.back()))
        rest.chop(1);
    while (rest.startsWith(u'*') || rest.startsWith(u' '))
        rest = rest.sliced(1);
    return rest.isEmpty() ? label : rest.toString();
}

QString nameOfElement(const widget::Element& element)
{
    const QString name = withoutEdgeMarks(element.label.simplified(), u" *:");
    return name.isEmpty() ? element.id : name;
}

/// The words alone, with a space before and after each.
QString spacedWords(const QString& text)
{
    static const QRegularExpression betweenWords(R"([^\p{L}\p{N}\p{M}']+)");
    return ' ' + comparable(text).replace(betweenWords, " ").trimmed() + ' ';
}

} // namespace

QString comparable(const QString& label)
{
    static const QRegularExpression invisible(R"(\p{Cf})");
    QString text = label.normalized(QString::NormalizationForm_KC).toCaseFolded();
    text.remove(invisible);
    text.replace(u'’', u'\'');
    return withoutEdgeMarks(text.simplified(), u" *:.?!");
}

bool hasWords(const QString& text, const QString& words)
{
    const QString wanted = spacedWords(words);
    return !wanted.trimmed().isEmpty() && spacedWords(text).contains(wanted);
}

bool startsWithWords(const QString& text, const QString& words)
{
    return spacedWords(text).startsWith(spacedWords(words));
}

LabelledPage::LabelledPage(const QList<widget::Element>& elements)
{
    using Namesakes = std::pair<int, QString>;
    const auto namesakesOf = [](const Entry& entry) { return Namesakes(int(familyOf(entry.element.kind)), entry.key); };

    QHash<Namesakes, int> totals;
    for (const widget::Element& element : elements) {
        if (element.id.isEmpty())
            continue;
        m_entries.append({element, nameOfElement(element), comparable(element.label)});
        ++totals[namesakesOf(m_entries.last())];
    }

    QHash<Namesakes, int> numbered;
    for (Entry& entry : m_entries) {
        const Namesakes namesakes = namesakesOf(entry);
        if (entry.key.isEmpty() || totals.value(namesakes) == 1)
            continue;
        ++numbered[namesakes];
        entry.name += " #" + QString::number(numbered.value(namesakes));
    }
}

const LabelledPage::Entry* LabelledPage::withTarget(const QString& target) const
{
    const std::optional<widget::RowAddress> address = widget::RowAddress::parse(target);
    for (const Entry& entry : m_entries) {
        const widget::Element& element = entry.element;
        const bool hasAddress =
            address && element.list == address->list && element.row == address->row && element.field == address->field;
        if (element.id == target || hasAddress)
            return &entry;
    }
    return nullptr;
}

LabelledPage::Entries LabelledPage::withLabel(const QString& label, const KindTest& suits) const
{
    const QString wanted = comparable(label);
    const bool mayBeNumbered = wanted.contains(u" #");
    Entries found;
    for (const Entry& entry : m_entries) {
        if (entry.key.isEmpty() || !suits(entry.element.kind))
            continue;
        if (entry.key == wanted || (mayBeNumbered && comparable(entry.name) == wanted))
            found.append(&entry);
    }
    return found;
}

LabelledPage::Entries LabelledPage::withWords(const QString& words, const KindTest& suits) const
{
    const QString wanted = spacedWords(words);
    if (wanted.trimmed().isEmpty())
        return {};
    const QString firstWord = wanted.section(' ', 1, 1);
    Entries found;
    for (const Entry& entry : m_entries) {
        // The test for one word is far cheaper than the full one, and rules out most of a large page.
        if (suits(entry.element.kind) && entry.key.contains(firstWord) && spacedWords(entry.key).contains(wanted))
            found.append(&entry);
    }
    return found;
}

QString LabelledPage::describeCandidates(const Entries& candidates) const
{
    constexpr qsizetype mostNamed = 8;
    QStringList names;
    for (const Entry* candidate : candidates.mid(0, mostNamed)) {
        const widget::Element& element = candidate->element;
        const Entry* section = withTarget(element.section);
        QString name = inQuotes(candidate->name);
        if (element.row)
            name += QString(" (row %1)").arg(qint64(*element.row) + 1);
        else if (section && section != candidate && !section->key.isEmpty())
            name += " (under " + inQuotes(section->name) + ')';
        names.append(name);
    }
    return asList(names, candidates.size(), "or");
}

} // namespace drawbridge::agents
