#include "lib/trace/inspect/pagehistory.h"

#include "lib/base/json/jsoncursor.h"
#include "lib/model/page/description.h"
#include "lib/protocol/dialect/dialect.h"
#include "lib/trace/entries/entry.h"

#include <QHash>

namespace drawbridge::inspect {
namespace {

/// How many exchanges away a manifest may be, and still be read.
constexpr int maxDistance = 200;

bool looksTheSame(const widget::Element& before, widget::Element after)
{
    after.inView = before.inView;
    return before == after;
}

/// Parses a frame without the elements past page::maxElements, which nothing shows and which are slow to parse. One of
/// them is kept, so that the caller can tell that there were too many.
Result<Json> parseShownPart(QByteArrayView frame)
{
    QByteArrayView rest;
    JsonCursor cursor(frame);
    cursor.member("elements", [&] {
        int count = 0;
        const char* lastKept = nullptr;
        cursor.items([&] {
            const char* end = cursor.value().end();
            if (count <= page::maxElements)
                lastKept = end;
            else
                rest = {lastKept, end};
            ++count;
        });
    });
    if (rest.isEmpty() || !cursor.isFinished())
        return Json::parse(frame);
    return Json::parse(
        QByteArrayView(frame.begin(), rest.begin()).toByteArray().append(QByteArrayView(rest.end(), frame.end())));
}

} // namespace

QList<PageChange> comparePages(const lint::Manifest& before, const lint::Manifest& after,
                               const QList<lint::StepReport>& steps)
{
    const auto placesIn = [](const lint::Manifest& manifest) {
        QHash<QString, qsizetype> places;
        for (qsizetype at = 0; at < manifest.elements.size(); ++at)
            places.insert(manifest.elements[at].id, at);
        return places;
    };
    const QHash<QString, qsizetype> oldPlaces = placesIn(before);
    const QHash<QString, qsizetype> newPlaces = placesIn(after);
    QList<PageChange> changes;
    qsizetype passed = 0;
    const auto passRemoved = [&](qsizetype end) {
        for (; passed < end; ++passed) {
            if (!newPlaces.contains(before.elements[passed].id))
                changes.append({PageChange::Kind::Removed, before.elements[passed], std::nullopt});
        }
    };
    for (const widget::Element& element : after.elements) {
        const qsizetype place = oldPlaces.value(element.id, lint::none);
        if (place == lint::none) {
            changes.append({PageChange::Kind::Added, std::nullopt, element});
            continue;
        }
        passRemoved(place);
        const widget::Element& old = before.elements[place];
        changes.append({looksTheSame(old, element) ? PageChange::Kind::Same : PageChange::Kind::Changed, old, element});
    }
    passRemoved(before.elements.size());

    QHash<QString, int> stepAt;
    for (int index = 0; index < steps.size(); ++index)
        stepAt.insert(steps[index].id, index);
    for (PageChange& change : changes)
        change.step = stepAt.value(change.element().id, lint::none);
    return changes;
}

std::optional<Json> PageHistory::parsed(qint64 entry) const
{
    if (m_parsedEntry != entry) {
        m_parsedEntry = entry;
        const std::optional<trace::Entry> found = entry == lint::none ? std::nullopt : m_read(entry);
        const Result<Json> json = found ? parseShownPart(found->data) : Error();
        m_parsed = json ? std::optional(*json) : std::nullopt;
        const bool hasImpliedType = m_parsed && m_parsed->isObject() && found->implied != trace::Implied::None;
        m_impliedType = hasImpliedType ? QString::fromUtf8(trace::typeOf(*found)) : QString();
    }
    return m_parsed;
}

Json PageHistory::frame(qint64 entry) const
{
    Json json = parsed(entry).value_or(Json());
    if (!m_impliedType.isEmpty())
        json.set("type", m_impliedType);
    return widget::inOurWords(json, m_dialect);
}

lint::BatchReport PageHistory::batch(int exchange, const lint::Manifest& before) const
{
    const lint::Exchange& both = m_analysis.exchanges[exchange];
    const Json request = parsed(both.request).value_or(Json());
    const Json reply = parsed(both.reply).value_or(Json());
    const Json ourReply = widget::inOurWords(reply, m_dialect);
    lint::BatchReport report = lint::BatchReport::read(widget::inOurWords(request, m_dialect), ourReply, before);

    const Json withTheirOps = widget::inOurWords(request, {.step = m_dialect.step});
    for (qsizetype at = 0; at < report.steps.size(); ++at) {
        lint::StepReport& step = report.steps[at];
        step.stepAsSent = request["steps"].items()[at];
        step.resultAsSent = reply["results"].items().value(at);
        step.opAsSent = withTheirOps["steps"].items()[at]["op"].string();
    }
    if (!report.added.unmapped.isEmpty()) {
        const qsizetype listed = report.added.elements.size() + report.added.unmapped.size();
        report.added = lint::Manifest::read(ourReply["added"].items().mid(0, listed), reply["added"]);
    }
    return report;
}

std::optional<PageState> PageHistory::shown(int exchange) const
{
    const lint::Exchange& both = m_analysis.exchanges[exchange];
    if (both.type != FrameType::PageElementsRequest)
        return std::nullopt;
    const Json elements = frame(both.reply)["elements"];
    if (elements.items().isEmpty())
        return std::nullopt;
    const Json asSent = parsed(both.reply).value_or(Json())["elements"];
    return PageState{.manifest = lint::Manifest::read(elements.items().mid(0, page::maxElements), asSent),
                     .entry = both.reply,
                     .shortened = elements.items().size() > page::maxElements};
}

std::optional<PageState> PageHistory::before(int exchange) const
{
    QList<int> batches;
    for (int distance = 0; distance < maxDistance; ++distance) {
        exchange = m_analysis.exchanges[exchange].previous;
        if (exchange == lint::none)
            break;
        if (m_analysis.exchanges[exchange].type == FrameType::PageDo)
            batches.prepend(exchange);
        if (std::optional<PageState> page = shown(exchange)) {
            for (const int applied : std::as_const(batches))
                batch(applied, page->manifest).applyTo(page->manifest);
            page->inferred = !batches.isEmpty();
            return page;
        }
    }
    return std::nullopt;
}

std::optional<PageState> PageHistory::shownAfter(int exchange) const
{
    for (int distance = 0; distance < maxDistance; ++distance) {
        exchange = next(exchange);
        if (exchange == lint::none || m_analysis.exchanges[exchange].type == FrameType::PageDo)
            break;
        if (std::optional<PageState> page = shown(exchange))
            return page;
    }
    return std::nullopt;
}

int PageHistory::next(int exchange) const
{
    for (int later = exchange + 1; later < m_analysis.exchanges.size(); ++later) {
        if (m_analysis.exchanges[later].previous == exchange)
            return later;
    }
    return lint::none;
}

} // namespace drawbridge::inspect
