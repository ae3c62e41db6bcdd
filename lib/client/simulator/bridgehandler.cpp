#include "lib/client/simulator/bridgehandler.h"

#include "lib/client/simulator/captions.h"
#include "lib/client/simulator/notices.h"
#include "lib/model/page/bridge.h"

#include <QPointer>

namespace drawbridge::client {
namespace {

/// The empty result, for a request that the message did not offer to answer.
std::optional<widget::ClientFrame> unoffered(const widget::ServerFrame& frame, const Settings& offer)
{
    if (std::holds_alternative<widget::PageElementsRequest>(frame))
        return offer.readable ? std::nullopt : std::optional(widget::PageElements());
    if (const auto* batch = std::get_if<widget::PageDo>(&frame)) {
        const widget::PageDone refusal{.results = {{false, batch->steps.value(0).target, widget::Reason::Disabled}},
                                       .stoppedAt = 0,
                                       .plannedSteps = int(batch->steps.size())};
        return offer.actionable ? std::nullopt : std::optional(refusal);
    }
    if (offer.readable || offer.actionable)
        return {};
    return widget::PageScrolled{.reason = widget::Reason::Disabled};
}

QList<widget::StepResult> resultsOf(const Json& reply)
{
    const auto frame = widget::readClientFrame(reply, Keys::Forgiving);
    if (const auto* done = frame ? std::get_if<widget::PageDone>(&*frame) : nullptr)
        return done->results;
    if (const auto* scrolled = frame ? std::get_if<widget::PageScrolled>(&*frame) : nullptr)
        return {{scrolled->ok, {}, scrolled->reason}};
    return {{true}};
}

} // namespace

BridgeHandler::BridgeHandler(BridgedPage& page, Transcript& transcript, ReconnectingSocket& connection)
    : m_page(&page), m_transcript(transcript), m_connection(connection)
{}

void BridgeHandler::handle(const widget::ServerFrame& frame, Json request, const Settings& offer)
{
    const Span span = show(captionsOf(frame));
    const auto isLive = [self = QPointer(this), generation = m_generation] {
        return self && self->m_generation == generation;
    };
    const auto reply = [this, isLive, span](const Json& answer) {
        if (!isLive())
            return;
        m_connection.send(answer.compact());
        if (span.count > 0)
            showReply(span, answer);
    };
    if (const std::optional<widget::ClientFrame> empty = unoffered(frame, offer))
        return reply(page::replyTo(request, *empty));

    const auto* batch = std::get_if<widget::PageDo>(&frame);
    if (batch)
        request = withPolicy(request, offer.submitPolicy.value_or(m_page->submitPolicy()));
    const auto beginStep = [this, isLive, span,
                            steps = batch ? batch->steps : QList<widget::Step>()](int index, const QString& elementId) {
        if (!isLive() || index < 0 || index >= std::min(span.count, steps.size()))
            return;
        widget::Step step = steps[index];
        if (!elementId.isEmpty())
            step.target = elementId;
        showStep(span, index, captionOf(*m_page, step));
    };
    const auto fail = [this, isLive, span](const QString& problem) {
        if (isLive())
            showFailure(span, problem);
    };
    const BridgeCall call{std::move(request), beginStep, reply, fail};
    if (m_responder)
        m_responder(call);
    else
        m_page->answer(call);
}

QStringList BridgeHandler::captionsOf(const widget::ServerFrame& frame) const
{
    return std::visit(Overloaded{
                          [](const widget::PageElementsRequest& read) {
                              return read.reason == nameOf(widget::ReadReason::Prefetch)
                                         ? QStringList()
                                         : QStringList{tr("Read the page")};
                          },
                          [&](const widget::PageDo& batch) {
                              QStringList captions;
                              for (const widget::Step& step : batch.steps.mid(0, widget::maxStepsPerBatch))
                                  captions.append(captionOf(*m_page, step));
                              return captions;
                          },
                          [&](const widget::PageScroll& scroll) { return QStringList{captionOf(*m_page, scroll)}; },
                          [](const widget::PageScrollBy& scroll) { return QStringList{captionOf(scroll)}; },
                          [](const auto&) { return QStringList(); },
                      },
                      frame);
}

BridgeHandler::Span BridgeHandler::show(const QStringList& captions)
{
    if (captions.isEmpty())
        return {};
    const auto* current = m_transcript.get<Activity>(m_activity);
    if (!current || current->tasks.size() + captions.size() > Activity::maxTasks) {
        endTurn();
        m_activity = m_transcript.add(Activity());
    }
    Span span{m_activity, 0, captions.size()};
    m_transcript.edit<Activity>(m_activity, [&](Activity& activity) {
        span.first = activity.tasks.size();
        for (const QString& caption : captions)
            activity.tasks.append({caption});
        activity.tasks[span.first].progress = WorkState::Running;
    });
    return span;
}

void BridgeHandler::showStep(const Span& span, int index, const QString& caption)
{
    m_transcript.edit<Activity>(span.activity, [&](Activity& activity) {
        for (int done = 0; done < index; ++done)
            activity.tasks[span.first + done].progress = WorkState::Succeeded;
        activity.tasks[span.first + index] = {caption, WorkState::Running};
    });
}

void BridgeHandler::showReply(const Span& span, const Json& reply)
{
    const QList<widget::StepResult> results = resultsOf(reply);
    m_transcript.edit<Activity>(span.activity, [&](Activity& activity) {
        for (qsizetype index = 0; index < span.count; ++index) {
            Task& task = activity.tasks[span.first + index];
            const widget::StepResult result = results.value(index);
            task.progress = result.ok                ? WorkState::Succeeded
                            : index < results.size() ? WorkState::Failed
                                                     : WorkState::Skipped;
            if (result.reason)
                task.problem = notices::forReason(*result.reason);
        }
    });
}

void BridgeHandler::showFailure(const Span& span, const QString& problem)
{
    m_transcript.edit<Activity>(span.activity, [&](Activity& activity) {
        for (qsizetype index = 0; index < span.count; ++index)
            activity.tasks[span.first + index].progress = index == 0 ? WorkState::Failed : WorkState::Skipped;
        activity.tasks[span.first].problem = problem;
    });
}

void BridgeHandler::endTurn()
{
    m_transcript.edit<Activity>(std::exchange(m_activity, 0), [](Activity& activity) { activity.finish(); });
}

} // namespace drawbridge::client
