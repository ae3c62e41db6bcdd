#pragma once

#include "lib/server/agents/orderplan.h"
#include "lib/server/agents/seenpage.h"

namespace drawbridge::agents {

/// Follows the orders of one message through the page tools, and stops at the first that fails or is held.
class OrderRun
{
public:
    /// Nothing when the message gives no orders. `mayAct` says whether the turn has do_page_action.
    static std::optional<OrderRun> of(const QString& message, bool mayAct);

    /// Nothing once the run is over.
    std::optional<PlannedCall> nextCall(SeenPage& seen);
    /// Takes the result of the latest call.
    void take(const engine::ToolResult& result);
    /// What was done and what was not, as Markdown.
    QString report() const { return m_paragraphs.join("\n\n"); }

private:
    void planNextCall(const LabelledPage& page);
    PlannedCall callForPlans() const;
    void takeScrollResult(const OrderPlan& plan, const Json& content);
    void takeStepResults(const QList<OrderPlan>& plans, const Json& content);
    bool planSecondTry(const OrderPlan& plan, const widget::StepResult& result);
    /// `ordersDropped` counts those that were planned after the one that is the reason.
    void stop(const QString& why, qsizetype ordersDropped = 0);

    /// Those that have not been planned yet.
    QList<Order> m_orders;
    /// What the next or the latest call does. It is empty while the page is read.
    QList<OrderPlan> m_plans;
    QStringList m_paragraphs;
    bool m_mayAct = false;
};

} // namespace drawbridge::agents
