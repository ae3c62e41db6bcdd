#include "lib/trace/lint/bridgemachine.h"

#include "lib/base/json/jsoncursor.h"

#include <algorithm>

namespace drawbridge::lint {
namespace {

qint64 deadlineOf(bool prefetch)
{
    return std::chrono::microseconds(prefetch ? widget::prefetchDeadline : widget::bridgeDeadline).count();
}

bool isPrefetch(const Frame& frame)
{
    return frame.type == FrameType::PageElementsRequest &&
           frame.json["reason"].string() == nameOf(widget::ReadReason::Prefetch);
}

/// A server's timer starts before the trace sees its request, and frames that it sent together may be seen apart.
constexpr qint64 timingSlack = 100'000;

} // namespace

void BridgeMachine::beginTurn(const widget::Message* message)
{
    m_offerKnown = message != nullptr;
    m_offer = message ? message->page : std::nullopt;
    m_exchanges = 0;
    m_firstEntry = none;
    m_silent = false;
    m_page.beginTurn(message ? message->pageUrl : QString(),
                     widget::submitPolicyFrom(m_offer ? m_offer->submitPolicy : std::nullopt));
}

void BridgeMachine::checkBinding(const Frame& frame)
{
    const widget::PageOffer offer = m_offer.value_or(widget::PageOffer());
    const bool acts = frame.type == FrameType::PageDo;
    const bool reads = frame.type == FrameType::PageElementsRequest;
    const bool bound = (offer.readable && !acts) || (offer.actionable && !reads);
    m_journal.check(Rule::BridgeUnbound, frame.place, bound, [&] {
        const char* needed = "page";
        if (m_offer)
            needed = acts ? "page.actionable" : "page.readable";
        return tr("%1 was sent, though the message did not have %2").arg(typeName(frame.type), needed);
    });
}

void BridgeMachine::requested(const Frame& frame, Facts& facts, bool streamed)
{
    const Place& place = frame.place;
    const QString reqId = frame.id("req_id");
    if (m_offerKnown)
        checkBinding(frame);
    if (isPrefetch(frame))
        m_journal.check(Rule::PrefetchFirst, place, !streamed && m_exchanges == 0,
                        [] { return tr("A prefetch in the middle of a turn"); });
    if (m_exchanges == 0)
        m_firstEntry = place.entry;
    ++m_exchanges;
    m_journal.check(Rule::TooManyExchanges, place, m_exchanges <= widget::maxExchangesPerTurn,
                    [&] { return tr("This is exchange %1 of its turn").arg(m_exchanges); });
    m_journal.check(Rule::BridgeAfterSilence, place, !m_silent,
                    [] { return tr("An earlier request of this turn went unanswered"); });
    const bool reused = std::ranges::any_of(
        m_open, [&](const OpenRequest& open) { return m_journal.exchange(open.exchange).reqId == reqId; });
    m_journal.check(Rule::RequestIdReused, place, !reused,
                    [&] { return tr("A request with req_id %1 is still open").arg(quoted(reqId)); });
    if (frame.type == FrameType::PageDo) {
        const qsizetype steps = frame.json["steps"].items().size();
        m_journal.check(Rule::TooManySteps, place, steps <= widget::maxStepsPerBatch,
                        [&] { return tr("The batch has %1 steps").arg(steps); });
    }
    checkRepetition(frame);
    awaitReply(frame, facts);
}

/// A server that asks again has stopped waiting, and the page may well do both.
void BridgeMachine::checkRepetition(const Frame& request)
{
    if (m_unsettled == 0)
        return;
    const OpenRequest& open = m_open.back();
    const qint64 waited = request.place.time - open.place.time;
    Json asBefore = request.json;
    asBefore.set("req_id", open.json["req_id"]);
    if (asBefore != open.json || waited < timingSlack || !isAwaited(open, request.place.time))
        return;
    m_journal.report(Rule::GaveUpEarly, request.place,
                     tr("This repeats frame #%1 after %2, though its reply had %3 to come")
                         .arg(open.place.frame)
                         .arg(durationText(waited), durationText(m_journal.exchange(open.exchange).deadline)));
}

void BridgeMachine::awaitReply(const Frame& frame, Facts& facts)
{
    const Place& place = frame.place;
    const bool prefetch = isPrefetch(frame);
    if (frame.type == FrameType::PageDo)
        m_page.batchSent(frame);
    m_latest = m_journal.addExchange({.type = frame.type,
                                      .prefetch = prefetch,
                                      .turn = facts.turn,
                                      .previous = m_latest,
                                      .reqId = frame.id("req_id"),
                                      .request = place.entry,
                                      .start = place.time,
                                      .deadline = deadlineOf(prefetch)});
    facts.exchange = m_latest;
    if (m_open.size() == maxOpenRequests) {
        if (!m_open.front().settled)
            --m_unsettled;
        m_open.pop_front();
    }
    m_open.push_back({m_latest, place, frame.json});
    ++m_unsettled;
}

void BridgeMachine::replied(const Frame& frame, Facts& facts, bool mayBeUnseen)
{
    const Place& place = frame.place;
    const QString reqId = frame.id("req_id");
    m_page.checkSecrets(frame);
    // The newest first: a server that counts from 1 in each turn may have an older, unanswered request of that id.
    const auto found = std::find_if(m_open.rbegin(), m_open.rend(), [&](const OpenRequest& open) {
        return m_journal.exchange(open.exchange).reqId == reqId;
    });
    if (found == m_open.rend()) {
        m_journal.check(Rule::UnmatchedReply, place, mayBeUnseen,
                        [&] { return tr("No open request has req_id %1").arg(quoted(reqId)); });
        return;
    }
    const OpenRequest open = std::move(*found);
    m_open.erase(std::next(found).base());
    if (open.reportedAsUnanswered)
        m_journal.retract(Rule::NoReply, open.place.entry);
    if (!open.settled)
        --m_unsettled;

    Exchange& exchange = m_journal.exchange(open.exchange);
    exchange.reply = place.entry;
    exchange.latency = std::max<qint64>(0, place.time - exchange.start);
    facts.exchange = open.exchange;
    facts.request = exchange.request;
    facts.latency = exchange.latency;
    facts.turn = exchange.turn;
    facts.conversation = exchange.turn == none ? none : m_journal.turn(exchange.turn).conversation;

    for (const Rule rule : {Rule::NoReply, Rule::GaveUpEarly, Rule::EarlyAnswer})
        m_journal.exercise(rule);
    m_journal.check(Rule::LateReply, place, !exchange.isLate(), [&] {
        return tr("Late reply, dropped: %1 past the deadline").arg(durationText(exchange.latency - exchange.deadline));
    });
    const FrameType wanted = replyTypeOf(exchange.type);
    const bool hasWantedType = m_journal.check(Rule::UnmatchedReply, place, frame.type == wanted, [&] {
        return tr("%1 calls for %2, not %3").arg(typeName(exchange.type), typeName(wanted), typeName(frame.type));
    });
    if (!hasWantedType)
        return;
    // The server never saw a late manifest, but a late batch has changed the page all the same.
    if (frame.type == FrameType::PageElements && !exchange.isLate())
        m_page.manifestCame(frame);
    else if (frame.type == FrameType::PageDone)
        m_page.batchDone(open.json, frame);
}

void BridgeMachine::settle(OpenRequest& open)
{
    open.settled = true;
    --m_unsettled;
}

void BridgeMachine::reportSilence(OpenRequest& open)
{
    if (open.settled)
        return;
    settle(open);
    open.reportedAsUnanswered = true;
    if (isOfThisTurn(open))
        m_silent = true;
    m_journal.report(Rule::NoReply, open.place.blamingReceiver(),
                     tr("No reply within %1").arg(durationText(m_journal.exchange(open.exchange).deadline)));
}

void BridgeMachine::restartDeadlines(qint64 time)
{
    for (const OpenRequest& open : m_open) {
        Exchange& exchange = m_journal.exchange(open.exchange);
        if (!open.settled)
            exchange.deadline = time - exchange.start + deadlineOf(exchange.prefetch);
    }
}

void BridgeMachine::advance(qint64 time)
{
    for (auto open = m_open.rbegin(); m_unsettled > 0 && open != m_open.rend(); ++open) {
        if (time - open->place.time > m_journal.exchange(open->exchange).deadline)
            reportSilence(*open);
    }
}

bool BridgeMachine::isOfThisTurn(const OpenRequest& open) const
{
    return !open.place.isInjected && m_firstEntry != none && open.place.entry >= m_firstEntry;
}

bool BridgeMachine::isAwaited(const OpenRequest& open, qint64 time)
{
    const qint64 waited = time - open.place.time;
    return !open.settled && isOfThisTurn(open) && waited < m_journal.exchange(open.exchange).deadline - timingSlack;
}

void BridgeMachine::answerGoesOn(const Frame& token)
{
    if (m_unsettled == 0 || token.place.isInjected)
        return;
    OpenRequest& open = m_open.back();
    const qint64 waited = token.place.time - open.place.time;
    if (open.earlyToken != none || waited < timingSlack || !isAwaited(open, token.place.time))
        return;
    // An aside is not the agent speaking.
    if (!memberOf(token.bytes, "aside").isNull())
        return;
    open.earlyToken = token.place.entry;
    m_journal.report(Rule::EarlyAnswer, token.place,
                     tr("The answer went on %1 after frame #%2, which had no reply yet")
                         .arg(durationText(waited))
                         .arg(open.place.frame));
}

void BridgeMachine::turnEnded(const Frame& last)
{
    for (auto open = m_open.rbegin(); m_unsettled > 0 && open != m_open.rend(); ++open) {
        if (open->place.isInjected)
            continue;
        if (!isAwaited(*open, last.place.time)) {
            reportSilence(*open);
            continue;
        }
        settle(*open);
        if (open->earlyToken != none)
            m_journal.retract(Rule::EarlyAnswer, open->earlyToken);
        m_journal.report(Rule::GaveUpEarly, last.place,
                         tr("The turn ended %1 after frame #%2, whose reply had %3 to come")
                             .arg(durationText(last.place.time - open->place.time))
                             .arg(open->place.frame)
                             .arg(durationText(m_journal.exchange(open->exchange).deadline)));
    }
}

} // namespace drawbridge::lint
