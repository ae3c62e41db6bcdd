#pragma once

#include "lib/server/agents/labelledpage.h"
#include "lib/server/agents/orders.h"

namespace drawbridge::agents {

/// What one order comes to on one page.
struct OrderPlan {
    /// It may differ from the order's: "fill" on a dropdown is a choice.
    Verb verb = Verb::Look;
    LabelledPage::Entry target;
    /// The text to fill in, or the option to choose.
    QString value;
    /// For a scroll with no target.
    std::optional<widget::Direction> direction;
    /// The option is spelt as the page showed it when the first try failed.
    bool isSecondTry = false;
};

/// Joins the first order to the next, or divides it in two, where the page's labels show that this was meant.
void regroupFirstOrder(QList<Order>& orders, const LabelledPage& page);

/// For any order but Look. The error tells the visitor why the order is unclear or cannot be followed.
Result<OrderPlan> planOrder(const Order& order, const LabelledPage& page);

/// The options that `words` may mean: those that match most closely.
QList<widget::Option> optionsMeantBy(const QString& words, const QList<widget::Option>& options);

} // namespace drawbridge::agents
