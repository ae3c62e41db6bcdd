#pragma once

// The grammar of plain orders, such as "fill Name with Ada and press Add". Labels and values may have the grammar's own
// words in them, so it gives each possible reading, and the page decides between them.

#include <QList>
#include <QString>
#include <optional>

namespace drawbridge::agents {

constexpr qsizetype maxOrders = 40;
constexpr qsizetype maxOrderCharacters = 10'000;

enum class Verb { Fill, Choose, Press, Check, Uncheck, Scroll, Look };

/// One way to word an order.
struct OrderForm;

struct Order {
    const OrderForm* form = nullptr;
    /// What follows the verb, with its quotes.
    QString words;
    /// The same up to the end of the next order, for a label such as "Save and check out". It is empty for the last.
    QString wordsThroughNext;

    Verb verb() const;
};

/// One way to divide an order's words into a label and a value.
struct OrderReading {
    QString label;
    QString value;
    /// An unquoted value that ends the order, so its last full stop may be the sentence's.
    bool valueEndsSentence = false;
};

/// Empty unless the message begins with an order. It reads no more than maxOrderCharacters.
QList<Order> ordersIn(const QString& message);

/// For an order with a value. They come with the longest label first.
QList<OrderReading> readingsOf(const Order& order);

/// The ways to read it as two orders that share a verb, as in "fill Name with Ada and City with Kyiv".
QList<std::pair<Order, Order>> divisionsOf(const Order& order);

/// The label or option that these words give, without the quotes or the "please" around it.
QString nameIn(const QString& words);

} // namespace drawbridge::agents
