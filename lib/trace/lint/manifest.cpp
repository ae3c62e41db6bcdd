#include "lib/trace/lint/manifest.h"

#include "lib/protocol/dialect/pagereader.h"

#include <QSet>
#include <algorithm>

namespace drawbridge::lint {
namespace {

using widget::Element;
using widget::ElementKind;

std::optional<Element> elementFrom(const Json& item)
{
    const widget::PageItem read = widget::PageReader().readElement(item);
    if (!read.kind)
        return std::nullopt;
    // The reader also knows kinds such as "password", which stand for one of ours and a flag.
    Json known = item;
    if (const QString kind = nameOf(*read.kind); item["kind"].string() != kind)
        known.set("kind", kind);
    auto element = decode<Element>(known, Keys::Forgiving);
    if (!element || element->id.isEmpty())
        return std::nullopt;
    element->sensitive = read.isSensitive();
    if (item["kind"].string().toLower() == u"password")
        element->type = "password";
    element->submit = read.isSubmit();
    return std::move(*element);
}

StepReport readStep(const Json& step, const Json* result)
{
    StepReport report{.rawStep = step};
    if (const auto decoded = decode<widget::Step>(step, Keys::Forgiving))
        report.step = *decoded;
    if (!result)
        return report;
    report.rawResult = *result;
    const Json& ok = (*result)["ok"];
    using enum StepReport::Outcome;
    if (ok.isBool())
        report.outcome = ok.toBool() ? Ok : Failed;
    else
        report.outcome = Unmapped;
    report.reason = (*result)["reason"].string();
    if (const Json& value = (*result)["value"]; !value.isNull()) {
        if (const auto decoded = decode<widget::FieldValue>(value))
            report.readBack = *decoded;
    }
    return report;
}

QString idOfCell(const widget::RowAddress& cell, const Manifest& manifest)
{
    const auto found = std::ranges::find_if(manifest.elements, [&](const Element& element) {
        return element.row == cell.row && element.list == cell.list && element.field == cell.field;
    });
    return found == manifest.elements.end() ? QString() : found->id;
}

QString idOfNew(int toSkip, const Manifest& added)
{
    for (const Element& element : added.elements) {
        if (!widget::isControl(element.kind))
            continue;
        if (toSkip == 0)
            return element.id;
        --toSkip;
    }
    return {};
}

/// `presses` counts the earlier steps that may have added or removed something.
QString resolveTarget(const StepReport& report, const BatchReport& batch, const Manifest& before, int presses,
                      int allPresses)
{
    const QString& target = report.step.target;
    if (const QString& told = report.rawResult["target"].string();
        told != target && (before.find(told) || batch.added.find(told)))
        return told;
    if (const std::optional<int> index = widget::newIndexOf(target))
        return presses == 1 && allPresses == 1 ? idOfNew(*index, batch.added) : QString();
    const std::optional<widget::RowAddress> cell = widget::RowAddress::parse(target);
    if (!cell || before.find(target))
        return target;
    const bool rowsMayHaveMoved =
        !batch.complete || std::ranges::count(batch.removed.elements, cell->list, &Element::list) > 0;
    if (presses > 0 && rowsMayHaveMoved)
        return {};
    const QString added = presses > 0 ? idOfCell(*cell, batch.added) : QString();
    return added.isEmpty() ? idOfCell(*cell, before) : added;
}

void removeFrom(QList<Element>& elements, const QList<Element>& removed)
{
    QSet<QString> ids;
    for (const Element& element : removed)
        ids.insert(element.id);
    QSet<std::pair<QString, int>> emptiedRows;
    for (const Element& element : std::as_const(elements)) {
        if (element.row && ids.contains(element.id))
            emptiedRows.insert({element.list, *element.row});
    }
    elements.removeIf([&](const Element& element) { return ids.contains(element.id); });
    for (const Element& element : std::as_const(elements))
        emptiedRows.remove({element.list, element.row.value_or(-1)});
    for (Element& element : elements) {
        if (const std::optional<int> row = element.row)
            element.row = *row - std::ranges::count_if(emptiedRows, [&](const auto& gone) {
                return gone.first == element.list && gone.second < row;
            });
    }
}

void insertInto(QList<Element>& elements, const Element& added)
{
    const auto isNeighbour = [&](const Element& element) {
        return added.list.isEmpty() ? element.section == added.section
                                    : element.list == added.list || element.id == added.list;
    };
    const auto last = std::find_if(elements.crbegin(), elements.crend(), isNeighbour);
    elements.insert(last == elements.crend() ? elements.size() : elements.crend() - last, added);
}

void applyStep(const StepReport& report, Element& element)
{
    if (report.setsValue()) {
        if (report.readBack)
            element.value = report.readBack;
        else if (const auto sent = decode<widget::FieldValue>(report.step.value); sent && !element.sensitive)
            element.value = *sent;
        element.error.clear();
    } else if (report.step.op == u"check") {
        element.checked = report.step.checked.value_or(true);
    } else if (report.step.op == u"click" && element.kind == ElementKind::Checkbox) {
        element.checked = !element.checked.value_or(false);
    }
}

} // namespace

Manifest Manifest::read(const Json& list, const Json& asSent)
{
    Manifest manifest;
    manifest.elements.reserve(list.items().size());
    for (qsizetype at = 0; at < list.items().size(); ++at) {
        const Json& item = list.items()[at];
        if (std::optional<Element> element = elementFrom(item))
            manifest.elements.append(std::move(*element));
        else
            manifest.unmapped.append(asSent.items().value(at, item));
    }
    return manifest;
}

const Element* Manifest::find(const QString& id) const
{
    const auto found = std::ranges::find(elements, id, &Element::id);
    return found == elements.end() ? nullptr : &*found;
}

BatchReport BatchReport::read(const Json& request, const Json& reply, const Manifest& before)
{
    // Far more steps and changes than a batch may have, and few enough to look each one up in a manifest.
    constexpr qsizetype most = 200;
    BatchReport batch;
    batch.added = Manifest::read(reply["added"].items().mid(0, most));
    batch.removed = Manifest::read(reply["removed"].items().mid(0, most));
    batch.complete = reply["addedTotal"].toInteger() == batch.added.elements.size() &&
                     reply["removedTotal"].toInteger() == batch.removed.elements.size();

    const Json::Array& steps = request["steps"].items();
    const Json::Array& results = reply["results"].items();
    for (qsizetype at = 0; at < std::min(steps.size(), most); ++at)
        batch.steps.append(readStep(steps[at], at < results.size() ? &results[at] : nullptr));
    const auto isPress = [](const StepReport& report) { return !report.setsValue(); };
    const auto allPresses = static_cast<int>(std::ranges::count_if(batch.steps, isPress));
    int presses = 0;
    for (StepReport& report : batch.steps) {
        report.id = resolveTarget(report, batch, before, presses, allPresses);
        if (isPress(report))
            ++presses;
    }
    return batch;
}

void BatchReport::applyTo(Manifest& page) const
{
    removeFrom(page.elements, removed.elements);
    for (const StepReport& report : steps) {
        const auto element = std::ranges::find(page.elements, report.id, &Element::id);
        if (report.outcome == StepReport::Outcome::Ok && element != page.elements.end())
            applyStep(report, *element);
    }
    // What was added is listed as it stood at the end of the batch.
    for (const Element& element : added.elements) {
        page.elements.removeIf([&](const Element& old) { return old.id == element.id; });
        insertInto(page.elements, element);
    }
}

} // namespace drawbridge::lint
