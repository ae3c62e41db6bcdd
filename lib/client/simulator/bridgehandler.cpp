#include "lib/client/simulator/bridgehandler.h"

#include "lib/client/simulator/captions.h"
#include "lib/client/simulator/notices.h"
#include "lib/model/page/bridge.h"

#include <QPointer>

namespace drawbridge::client {
namespace {

/// The empty result that a request gets when the message did not offer to answer it. Absent when it did.
std::optional<widget::ClientFrame> replyIfNotOffered(const widget::ServerFrame& frame, const Settings& offer)
{
    if (std::holds_alternative<widget::PageElementsRequest>(frame)) {
        if (offer.readable)
            return std::nullopt;
        return widget::PageElements();
    }
    if (const auto* batch = std::get_if<widget::PageDo>(&frame)) {
        if (offer.actionable)
            return std::nullopt;
        return widget::PageDone{.results = {{false, batch->steps.value(0).target, widget::Reason::Disabled}},
                                .stoppedAt = 0,
                                .plannedSteps = int(batch->steps.size())};
    }
    // What is left is scrolling, which serves both reading and acting.
    if (offer.readable || offer.actionable)
        return std::nullopt;
    return widget::PageScrolled{.reason = widget::Reason::Disabled};
}

} // namespace

BridgeHandler::BridgeHandler(BridgedPage& page, Transcript& transcript, ReconnectingSocket& connection)
    : m_page(&page), m_transcript(transcript), m_connection(connection)
{}

void BridgeHandler::handle(const widget::ServerFrame& frame, Json request, const Settings& offer)
{
    const TaskRange range = show(captionsOf(frame));
    // A page may answer much later, when this handler or the socket that asked is gone.
    const auto isLive = [self = QPointer(this), generation = m_generation] {
        return self && self->m_generation == generation;
    };
    const auto reply = [this, isLive, range](const Json& answer) {
        if (!isLive())
            return;
        m_connection.send(answer.compact());
        if (range.count > 0)
            showReply(range, answer);
    };
    if (const std::optional<widget::ClientFrame> empty = replyIfNotOffered(frame, offer))
        return reply(page::replyTo(request, *empty));

    const auto* batch = std::get_if<widget::PageDo>(&frame);
    if (batch)
        request = withPolicy(request, offer.submitPolicy.value_or(m_page->submitPolicy()));
    const QList<widget::Step> steps = batch ? batch->steps : QList<widget::Step>();
    const auto beginStep = [this, isLive, range, steps](int index, const QString& elementId) {
        if (!isLive() || index < 0 || index >= std::min(range.count, steps.size()))
            return;
        widget::Step step = steps[index];
        if (!elementId.isEmpty())
            step.target = elementId;
        showStep(range, index, captionOf(*m_page, step));
    };
    const auto fail = [this, isLive, range](const QString& problem) {
        if (isLive())
            showFailure(range, problem);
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
                              // A prefetch comes with every message, and is nothing that the agent chose to do.
                              const bool isPrefetch = read.reason == nameOf(widget::ReadReason::Prefetch);
                              return isPrefetch ? QStringList() : QStringList{tr("Read the page")};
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

BridgeHandler::TaskRange BridgeHandler::show(const QStringList& captions)
{
    if (captions.isEmpty())
        return {};
    const auto* current = m_transcript.get<Activity>(m_activity);
    if (!current || current->tasks.size() + captions.size() > Activity::maxTasks) {
        endTurn();
        m_activity = m_transcript.add(Activity());
    }
    TaskRange range{m_activity, 0, captions.size()};
    m_transcript.edit<Activity>(m_activity, [&](Activity& activity) {
        range.first = activity.tasks.size();
        for (const QString& caption : captions)
            activity.tasks.append({caption});
        activity.tasks[range.first].progress = WorkState::Running;
    });
    return range;
}

void BridgeHandler::showStep(const TaskRange& range, int index, const QString& caption)
{
    m_transcript.edit<Activity>(range.activity, [&](Activity& activity) {
        for (int done = 0; done < index; ++done)
            activity.tasks[range.first + done].progress = WorkState::Succeeded;
        activity.tasks[range.first + index] = {caption, WorkState::Running};
    });
}

void BridgeHandler::showReply(const TaskRange& range, const Json& reply)
{
    QList<widget::StepResult> results = page::resultsOf(reply);
    // A manifest has no results of its own.
    if (reply["type"].string() == widget::PageElements::type)
        results = {{true}};
    m_transcript.edit<Activity>(range.activity, [&](Activity& activity) {
        for (qsizetype index = 0; index < range.count; ++index) {
            Task& task = activity.tasks[range.first + index];
            if (index >= results.size()) {
                task.progress = WorkState::Skipped;
                continue;
            }
            const widget::StepResult& result = results[index];
            task.progress = result.ok ? WorkState::Succeeded : WorkState::Failed;
            if (result.reason)
                task.problem = notices::forReason(*result.reason);
        }
    });
}

void BridgeHandler::showFailure(const TaskRange& range, const QString& problem)
{
    m_transcript.edit<Activity>(range.activity, [&](Activity& activity) {
        for (qsizetype index = 0; index < range.count; ++index)
            activity.tasks[range.first + index].progress = index == 0 ? WorkState::Failed : WorkState::Skipped;
        activity.tasks[range.first].problem = problem;
    });
}

void BridgeHandler::endTurn()
{
    const ItemId ended = std::exchange(m_activity, 0);
    m_transcript.edit<Activity>(ended, [](Activity& activity) { activity.finish(); });
}

} // namespace drawbridge::client
