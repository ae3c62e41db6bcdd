#pragma once

#include "lib/client/simulator/bridgedpage.h"

namespace drawbridge::page {
class Page;
}

namespace drawbridge::demo {

/// A page_do that is carried out one step at a time, for an audience.
class StepRun
{
public:
    static std::shared_ptr<StepRun> on(page::Page& simulated, const Json& request);
    static std::shared_ptr<StepRun> on(client::BridgedPage& real, const Json& request);
    virtual ~StepRun() = default;

    virtual QList<widget::Step> steps() const = 0;
    /// How many have been applied.
    virtual int position() const = 0;
    virtual bool atEnd() const = 0;
    /// Of the element that the next step aims at. Empty when there is none, or that cannot be told yet.
    virtual QString nextId() const = 0;

    // Each calls `then` at once or later, unless the page is gone by then.
    virtual void applyNext(std::function<void(const widget::StepResult& result)> then) = 0;
    virtual void finish(std::function<void(const Json& reply)> then) = 0;
};

} // namespace drawbridge::demo
