#include "lib/server/agents/orders.h"

#include "lib/base/text/characters.h"

#include <QRegularExpression>

namespace drawbridge::agents {

struct OrderForm {
    enum class First { Label, Value };

    Verb verb;
    /// The verb and the space after it.
    QRegularExpression opening;
    /// The word between the label and the value. Its pattern is empty for an order with no value.
    QRegularExpression joint;
    First first = First::Label;
};

namespace {

/// Each reading costs a search of the page, and no real label has this many joints.
constexpr qsizetype mostReadings = 16;

QRegularExpression orderPattern(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

const QList<OrderForm>& orderForms()
{
    using First = OrderForm::First;
    const auto verb = [](const QString& words) { return orderPattern("(?:" + words + R"()\h+(?=\S))"); };
    // "Fill in the form" and "set it up" are no orders, so these verbs count only when their joint follows.
    const auto verbBefore = [](const QString& words, const QString& joint) {
        return orderPattern("(?:" + words + R"()\h+(?=\S.*?\h(?:)" + joint + R"():?\s+\S))");
    };
    const auto joint = [](const QString& words) { return orderPattern(R"(\h(?:)" + words + R"():?(?=\s))"); };

    static const QList<OrderForm> forms{
        {Verb::Fill, verbBefore(R"(fill(?:\h+(?:in|out))?)", "with"), joint("with")},
        {Verb::Fill, verbBefore("set", "to"), joint("to")},
        {Verb::Fill, verbBefore("type", "into|in"), joint("into|in"), First::Value},
        {Verb::Choose, verb("choose|select"), joint("for|in|from|as"), First::Value},
        {Verb::Press, verb(R"(press|(?:click|tap)(?:\h+on)?)")},
        {Verb::Check, verb("check|tick")},
        {Verb::Uncheck, verb("uncheck|untick")},
        {Verb::Scroll, verb(R"(scroll(?:\h+(?:back|down|up))*\h+to)")},
        {Verb::Scroll, orderPattern(R"(scroll\h+(?=(?:down|up)\b))")},
        {Verb::Look, orderPattern(R"((?:what (?:do|can) you see|(?:say|tell me) what you see|)"
                                  R"((?:describe|read|what is on|what['’]s on) th(?:e|is) page)\b)")},
    };
    return forms;
}

/// The text with all that is in quotes blanked, so that no verb or joint is found there. Positions stay as they are.
QString withQuotesBlanked(const QString& text)
{
    // A quote opens only at the start of a word and closes at the end of one, which tells it from an apostrophe. The
    // search for its end stops at the next opening quote, so that a text with many unclosed ones is still read once.
    static const QRegularExpression quotation =
        orderPattern(R"re((?<!\S)(?:"[^"]*"|“[^“”]*”|«[^«»]*»|`[^`]*`|'(?:(?!\s'\w).)*?'(?!\w)|‘[^‘\n]*?’(?!\w)))re");
    QString blanked = text;
    for (const QRegularExpressionMatch& match : quotation.globalMatch(text))
        blanked.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), u'\uFFFC'));
    return blanked;
}

/// What is inside the quotes, when the words are one quotation with at most a closing mark after it.
std::optional<QString> quotationIn(const QString& words)
{
    static const QRegularExpression oneQuotation(R"(\A(\x{FFFC}{2,})[.,;!?]*\z)");
    const QRegularExpressionMatch match = oneQuotation.match(withQuotesBlanked(words));
    if (!match.hasMatch())
        return std::nullopt;
    return words.sliced(1, match.capturedLength(1) - 2);
}

/// The text must be valid UTF-16. To check that here would go through the whole text at each of many places.
QRegularExpressionMatch matchAt(const QRegularExpression& pattern, const QString& text, qsizetype at)
{
    const auto options =
        QRegularExpression::AnchorAtOffsetMatchOption | QRegularExpression::DontCheckSubjectStringMatchOption;
    return pattern.match(text, at, QRegularExpression::NormalMatch, options);
}

/// Each place where the order's words may be divided into a label and a value.
QList<QRegularExpressionMatch> jointsOf(const Order& order)
{
    QList<QRegularExpressionMatch> joints;
    if (order.form->joint.pattern().isEmpty())
        return joints;
    const QString blanked = withQuotesBlanked(order.words);
    for (const QRegularExpressionMatch& joint : order.form->joint.globalMatch(blanked))
        joints.append(joint);
    return joints;
}

struct OrderStart {
    const OrderForm* form = nullptr;
    /// Where the order before it ends.
    qsizetype boundary = 0;
    qsizetype wordsStart = 0;
};

/// The order that begins at `at`, after any words of courtesy and the mark of a list's item.
std::optional<OrderStart> orderAt(const QString& blanked, qsizetype at)
{
    static const QRegularExpression leadIn = orderPattern(
        R"((?:[\s,;.!•*-]|\d+[.)]\h|(?:and|then|also|now|please|finally|hi|hello|ok|(?:can|could) you)\b){0,40})");
    const qsizetype verbStart = matchAt(leadIn, blanked, at).capturedEnd();
    for (const OrderForm& form : orderForms()) {
        const QRegularExpressionMatch opening = matchAt(form.opening, blanked, verbStart);
        if (opening.hasMatch())
            return OrderStart{&form, at, opening.capturedEnd()};
    }
    return std::nullopt;
}

/// Where one order may end and another begin.
const QRegularExpression& orderBoundary()
{
    static const QRegularExpression boundary = orderPattern(R"([\n;]|,(?:\h+and\h)?|(?<=[.!?])\h|\h(?:and|then)\h)");
    return boundary;
}

QString withoutClosingPlease(QString words)
{
    static const QRegularExpression please = orderPattern(R"(,\h?please[.!?]?\z)");
    return words.remove(please);
}

} // namespace

Verb Order::verb() const
{
    return form->verb;
}

QList<Order> ordersIn(const QString& message)
{
    const QString text = message.left(characterStart(message, maxOrderCharacters));
    if (!text.isValidUtf16())
        return {};
    const QString blanked = withQuotesBlanked(text);
    const std::optional<OrderStart> first = orderAt(blanked, 0);
    if (!first)
        return {};

    QList<OrderStart> starts{*first};
    for (const QRegularExpressionMatch& boundary : orderBoundary().globalMatch(blanked)) {
        if (boundary.capturedStart() < starts.last().wordsStart)
            continue;
        if (const std::optional<OrderStart> next = orderAt(blanked, boundary.capturedStart()))
            starts.append(*next);
    }

    const auto wordsUpTo = [&](const OrderStart& start, qsizetype nextIndex) {
        const qsizetype end = nextIndex < starts.size() ? starts[nextIndex].boundary : text.size();
        return withoutClosingPlease(text.sliced(start.wordsStart, end - start.wordsStart).trimmed());
    };
    QList<Order> orders;
    for (qsizetype index = 0; index < starts.size(); ++index) {
        Order order{starts[index].form, wordsUpTo(starts[index], index + 1)};
        if (index + 1 < starts.size())
            order.wordsThroughNext = wordsUpTo(starts[index], index + 2);
        orders.append(order);
    }
    return orders;
}

QList<OrderReading> readingsOf(const Order& order)
{
    const bool labelIsFirst = order.form->first == OrderForm::First::Label;
    // The joints that count are those nearest the label's end of the order, as a value may be a long text.
    QList<QRegularExpressionMatch> joints = jointsOf(order);
    const qsizetype count = std::min(joints.size(), mostReadings);
    joints = labelIsFirst ? joints.first(count) : joints.last(count);
    if (labelIsFirst)
        std::reverse(joints.begin(), joints.end());

    QList<OrderReading> readings;
    for (const QRegularExpressionMatch& joint : std::as_const(joints)) {
        const QString before = order.words.first(joint.capturedStart()).trimmed();
        const QString after = order.words.sliced(joint.capturedEnd()).trimmed();
        const QString& value = labelIsFirst ? after : before;
        const std::optional<QString> quotation = quotationIn(value);
        readings.append({nameIn(labelIsFirst ? before : after), quotation.value_or(value), labelIsFirst && !quotation});
    }
    return readings;
}

QList<std::pair<Order, Order>> divisionsOf(const Order& order)
{
    const QList<QRegularExpressionMatch> joints = jointsOf(order);
    if (joints.isEmpty())
        return {};
    const QString blanked = withQuotesBlanked(order.words);
    QList<std::pair<Order, Order>> divisions;
    for (const QRegularExpressionMatch& boundary : orderBoundary().globalMatch(blanked)) {
        const qsizetype firstEnd = boundary.capturedStart();
        const qsizetype secondStart = boundary.capturedEnd();
        const bool eachHasJoint =
            joints.first().capturedEnd() < firstEnd && secondStart < joints.last().capturedStart();
        if (!eachHasJoint)
            continue;
        const Order first{order.form, order.words.first(firstEnd).trimmed()};
        const Order second{order.form, order.words.sliced(secondStart).trimmed()};
        divisions.append({first, second});
        if (divisions.size() == mostReadings)
            break;
    }
    return divisions;
}

QString nameIn(const QString& words)
{
    static const QRegularExpression courtesy = orderPattern(R"([,.]?\h(?:please|thanks|thank you)[.!?]?\z)");
    // As in: the "Add item" button.
    static const QRegularExpression aroundQuotation = orderPattern(R"(\A(?:the\h)?(\x{FFFC}{2,})(?:\h\w+)?[.,;!?]*\z)");
    QString name = words.trimmed();
    name.remove(courtesy);
    const QRegularExpressionMatch match = aroundQuotation.match(withQuotesBlanked(name));
    if (match.hasMatch())
        return name.sliced(match.capturedStart(1) + 1, match.capturedLength(1) - 2);
    if (name.endsWith('.'))
        name.chop(1);
    return name;
}

} // namespace drawbridge::agents
