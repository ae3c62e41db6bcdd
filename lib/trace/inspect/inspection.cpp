#include "lib/trace/inspect/inspection.h"

#include "lib/protocol/dialect/dialect.h"
#include "lib/trace/inspect/workwords.h"

namespace drawbridge::inspect {
namespace {

Inspection::Reference referenceTo(qint64 entry, const lint::Analysis& analysis, const EntryReader& read)
{
    const std::optional<trace::Entry> found = read(entry);
    return {entry, analysis.frameNumber(entry), found ? QString::fromUtf8(trace::typeOf(*found)).left(80) : QString()};
}

lint::Listing listingOf(const Inspection& inspection, const lint::Facts& facts, const PageHistory& history)
{
    if (inspection.entry.binary)
        return lint::Listing::ofBytes(inspection.bytes);
    const std::optional<Json> json = history.parsed(inspection.self.entry);
    if (!json)
        return lint::Listing::ofText(inspection.bytes);
    const FrameSpec* spec = facts.protocol ? frameSpec(*facts.protocol, inspection.entry.from, facts.type) : nullptr;
    return lint::Listing::ofJson(*json, widget::inOurWords(*json, inspection.dialect), spec);
}

std::optional<Inspection::Partner> partnerOf(qint64 entry, const lint::Facts& facts, const lint::Analysis& analysis,
                                             const EntryReader& read)
{
    if (facts.request != lint::none)
        return Inspection::Partner{referenceTo(facts.request, analysis, read), false, facts.latency};
    if (facts.exchange != lint::none) {
        const lint::Exchange& exchange = analysis.exchanges[facts.exchange];
        if (exchange.reply != lint::none)
            return Inspection::Partner{referenceTo(exchange.reply, analysis, read), true, exchange.latency};
    } else if (facts.turn != lint::none) {
        const lint::TurnSpan& turn = analysis.turns[facts.turn];
        if (turn.firstEntry == entry && turn.lastEntry > entry)
            return Inspection::Partner{referenceTo(turn.lastEntry, analysis, read), true, turn.end - turn.start};
    }
    return std::nullopt;
}

Inspection::Reference manifestAt(qint64 entry, const lint::Analysis& analysis)
{
    return {entry, analysis.frameNumber(entry), typeName(FrameType::PageElements)};
}

Inspection::Page pageAround(int exchange, const PageState& before, const lint::BatchReport& batch,
                            const PageHistory& history, const lint::Analysis& analysis)
{
    Inspection::Page page{.before = manifestAt(before.entry, analysis), .beforeInferred = before.inferred};
    std::optional<PageState> after = history.shownAfter(exchange);
    if (after) {
        const int turn = analysis.exchanges[exchange].turn;
        const qint64 turnEnd = turn == lint::none ? lint::none : analysis.turns[turn].lastEntry;
        page.afterIsOfLaterTurn = turnEnd != lint::none && after->entry > turnEnd;
    } else {
        after = before;
        batch.applyTo(after->manifest);
        after->manifest.unmapped += batch.added.unmapped;
        page.afterInferred = true;
        page.incomplete = !batch.complete;
    }
    page.after = manifestAt(after->entry, analysis);
    page.shortened = before.shortened || after->shortened;
    page.changes = comparePages(before.manifest, after->manifest, batch.steps);
    page.unmappedBefore = before.manifest.unmapped;
    page.unmappedAfter = after->manifest.unmapped;
    return page;
}

void addBridge(Inspection& inspection, int index, const PageHistory& history, const lint::Analysis& analysis,
               const EntryReader& read)
{
    const lint::Exchange& exchange = analysis.exchanges[index];
    Inspection::Bridge bridge{exchange, history.frame(exchange.reply)};
    if (const std::optional<trace::Entry> note = exchange.note == lint::none ? std::nullopt : read(exchange.note))
        bridge.seen = trace::PageNote::read(*note).batch;
    if (exchange.type == FrameType::PageDo) {
        const std::optional<PageState> before = history.before(index);
        const lint::BatchReport batch = history.batch(index, before ? before->manifest : lint::Manifest());
        bridge.steps = batch.steps;
        if (before)
            inspection.page = pageAround(index, *before, batch, history, analysis);
    } else if (std::optional<PageState> shown = history.shown(index)) {
        inspection.page = Inspection::Page{.after = manifestAt(shown->entry, analysis),
                                           .shortened = shown->shortened,
                                           .unmappedAfter = shown->manifest.unmapped};
        inspection.page->changes.reserve(shown->manifest.elements.size());
        for (widget::Element& element : shown->manifest.elements)
            inspection.page->changes.append({.after = std::move(element)});
    }
    inspection.bridge = std::move(bridge);
}

} // namespace

std::shared_ptr<const Inspection> inspect(qint64 entry, const lint::Facts& facts, const lint::Analysis& analysis,
                                          const EntryReader& read, const widget::Dialect& dialect)
{
    const std::optional<trace::Entry> found = read(entry);
    if (!found)
        return nullptr;
    auto inspection = std::make_shared<Inspection>();
    inspection->entry = *found;
    // The entry's data is a view that does not outlast the next read.
    inspection->bytes = found->data.toByteArray();
    inspection->entry.data = {};
    inspection->self = referenceTo(entry, analysis, read);
    inspection->protocol = facts.protocol;
    inspection->conversation = analysis.conversations.value(analysis.conversationOf(facts));
    inspection->dialect = dialect;
    const PageHistory history(analysis, read, dialect);
    inspection->listing = listingOf(*inspection, facts, history);
    inspection->partner = partnerOf(entry, facts, analysis, read);
    if (facts.turn != lint::none)
        inspection->turn = turnText(analysis, facts.turn);
    if (const lint::AgentWork* work = analysis.workAt(entry)) {
        PromptReader reader(analysis, read);
        inspection->work = viewOf(*work, reader, PromptExtent::Whole);
    }
    if (facts.exchange != lint::none)
        addBridge(*inspection, facts.exchange, history, analysis, read);
    for (const qint64 marked : {entry, inspection->partner ? inspection->partner->entry : qint64(lint::none)}) {
        for (const lint::Finding& finding : analysis.findingsOf(marked))
            inspection->findings.append(finding);
    }
    return inspection;
}

} // namespace drawbridge::inspect
