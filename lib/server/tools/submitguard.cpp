#include "lib/server/tools/submitguard.h"

#include <QRegularExpression>
#include <QSet>

namespace drawbridge::tools {
namespace {

using widget::PageItem;

/// Of a step's value, which may have a text for each language.
bool anyTextMatches(const Json& value, const QRegularExpression& pattern)
{
    const auto matches = [&](const Json& inner) { return anyTextMatches(inner, pattern); };
    return value.string().contains(pattern) || std::ranges::any_of(value.items(), matches) ||
           std::ranges::any_of(value.members(), matches, &Json::Member::value);
}

/// A widget that types key by key presses Enter for each of these, and Enter in a one-line field submits its form.
bool typesEnter(const widget::Step& step)
{
    static const QRegularExpression enter(R"([\r\n\x{E006}\x{E007}]|\{enter\})",
                                          QRegularExpression::CaseInsensitiveOption);
    return anyTextMatches(step.value, enter);
}

/// As with the op `submit` on a field, or `press` with the value "Enter".
bool submitsWhateverItsTarget(const widget::Step& step, const QString& ourOp)
{
    static const QRegularExpression op("submit|(?<!c)enter(?![-_]?(text|value))",
                                       QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression key(R"((^|\+)\s*((numpad)?enter|return)\s*$)",
                                        QRegularExpression::CaseInsensitiveOption);
    return !widget::setsValue(ourOp) && (ourOp.contains(op) || anyTextMatches(step.value, key));
}

bool takesLineBreaks(const PageItem* element)
{
    return element->kind && (element->kind == widget::ElementKind::Textarea || widget::takesChoice(*element->kind));
}

} // namespace

void SubmitGuard::sawManifest(const widget::PageFrame& reply)
{
    m_elements.clear();
    m_isOutdated = false;
    m_hasTooMany = false;
    remember(reply.elements);
}

void SubmitGuard::sawChanges(const widget::PageFrame& reply)
{
    QSet<QString> removed;
    for (const PageItem& element : reply.removed)
        removed.insert(element.id);
    m_elements.removeIf([&](const PageItem& element) { return removed.contains(element.id); });
    m_isOutdated |= reply.hasUnlistedChanges;
    remember(reply.added);
}

void SubmitGuard::remember(const QList<PageItem>& elements)
{
    // Keeping only some would overlook a submit that shares its id with one of them.
    m_hasTooMany |= m_elements.size() + elements.size() > maxElements;
    if (m_hasTooMany) {
        m_elements = {};
        return;
    }
    for (const PageItem& element : elements) {
        m_flagIsUsed |= element.submitFlag.value_or(false);
        // The values point into a frame that will be gone.
        m_elements.emplaceBack(element).values.clear();
    }
}

QList<const PageItem*> SubmitGuard::elementsWhere(const std::function<bool(const PageItem&)>& fits) const
{
    QList<const PageItem*> found;
    for (const PageItem& element : m_elements) {
        if (fits(element))
            found.append(&element);
    }
    return found;
}

SubmitGuard::Candidates SubmitGuard::resolve(const QString& target, bool rowsMayChange) const
{
    // A page reads `$new` before it looks at ids, so an element of that id proves nothing.
    if (target.trimmed().isEmpty() || widget::newIndexOf(target))
        return {};
    Candidates found{elementsWhere([&](const PageItem& element) { return element.hasId(target); })};
    found.areCertain = !found.elements.isEmpty();

    // Rows move, so an address is judged by its field in all of them.
    if (const std::optional<widget::RowAddress> address = widget::RowAddress::parse(target)) {
        const QList<const PageItem*> cells = elementsWhere(
            [&](const PageItem& element) { return element.list == address->list && element.field == address->field; });
        const bool hasRow = address->row < cells.size() ||
                            std::ranges::any_of(cells, [&](const PageItem* cell) { return cell->row == address->row; });
        found.elements += cells;
        found.areCertain |= hasRow && !rowsMayChange && !m_isOutdated;
    }
    if (!found.elements.isEmpty())
        return found;

    const QString wanted = target.simplified();
    found.elements = elementsWhere(
        [&](const PageItem& element) { return element.label.simplified().compare(wanted, Qt::CaseInsensitive) == 0; });
    found.byLabel = true;
    // Such a step is sent with the element's id, which leaves the page no other way to read it.
    found.areCertain = found.elements.size() == 1 && !found.elements.first()->id.isEmpty();
    return found;
}

bool SubmitGuard::hasSubmitLabel(const PageItem& element) const
{
    // A search that is too costly to finish counts as a find.
    const auto isFound = [&](const Pattern& pattern) {
        return pattern.isFoundIn(element.label.simplified()).value_or(true);
    };
    return std::ranges::any_of(m_submitLabels, isFound);
}

bool SubmitGuard::mayPress(const widget::Step& step) const
{
    return !widget::setsValue(m_reader.readStep(encode(step)).op);
}

SubmitGuard::Judgement SubmitGuard::judge(const widget::Step& step, bool rowsMayChange) const
{
    const PageItem read = m_reader.readStep(encode(step));
    const Candidates candidates = resolve(read.id, rowsMayChange);
    const auto judgementOn = [&](Handling handling, const PageItem* element) {
        Judgement judgement{handling, step.target, step.target};
        if (element && candidates.byLabel && !element->id.isEmpty())
            judgement.target = element->id;
        if (element && !element->label.isEmpty())
            judgement.label = element->label;
        return judgement;
    };
    const auto forLackOfKnowledge = [&](Handling handling) {
        Judgement judgement = judgementOn(handling, nullptr);
        judgement.isProvisional = true;
        return judgement;
    };

    const bool presses = !widget::setsValue(read.op);
    for (const PageItem* element : candidates.elements) {
        // A page may give `fill` another meaning, so no op at all may aim at a submit's id.
        const bool aimsAtSubmitById = element->isSubmit() && !candidates.byLabel;
        const bool maySubmit =
            presses ? !element->isNoSubmit(m_flagIsUsed) || hasSubmitLabel(*element) : aimsAtSubmitById;
        if (maySubmit)
            return judgementOn(Handling::Hold, element);
    }
    if (!presses && !typesEnter(step))
        return judgementOn(Handling::Send, nullptr);
    if (!candidates.areCertain)
        return forLackOfKnowledge(presses ? Handling::Hold : Handling::Refuse);

    const bool entersInOneLine = typesEnter(step) && !std::ranges::all_of(candidates.elements, takesLineBreaks);
    const bool submitsOtherwise = entersInOneLine || submitsWhateverItsTarget(step, read.op);
    return judgementOn(submitsOtherwise ? Handling::Refuse : Handling::Send, candidates.elements.first());
}

} // namespace drawbridge::tools
