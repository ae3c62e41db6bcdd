#include "lib/client/simulator/captions.h"

#include "lib/client/simulator/bridgedpage.h"

#include <QCoreApplication>

namespace drawbridge::client {
namespace {

class Captions
{
    Q_DECLARE_TR_FUNCTIONS(Captions)
};

QString shortened(const QString& text)
{
    constexpr qsizetype longest = 80;
    return text.size() > longest ? text.left(longest).simplified() + u'…' : text.simplified();
}

} // namespace

QString labelOf(const BridgedPage& page, const QString& target)
{
    const std::optional<widget::Element> element = page.find(target);
    if (!element || element->label.isEmpty())
        return target.startsWith(u"$new") ? Captions::tr("the new element") : shortened(target);
    const QString label = shortened(element->label);
    return element->row ? Captions::tr("%1 (row %2)").arg(label, QString::number(*element->row + 1)) : label;
}

QString captionOf(const BridgedPage& page, const widget::Step& step)
{
    const QString label = labelOf(page, step.target);
    const std::optional<page::Op> op = page.opNamed(step.op);
    if (!op)
        return Captions::tr("Apply “%1” to %2").arg(shortened(step.op), label);
    if (op == page::Op::Click)
        return Captions::tr("Press “%1”").arg(label);
    if (op == page::Op::Check) {
        const QString caption = step.checked.value_or(true) ? Captions::tr("Tick “%1”") : Captions::tr("Untick “%1”");
        return caption.arg(label);
    }
    const std::optional<widget::Element> element = page.find(step.target);
    const bool mayBeSecret = !element || element->sensitive;
    const bool hasPlainValue = !step.value.isObject() && !step.value.isNull();
    if (mayBeSecret || !hasPlainValue)
        return Captions::tr("Fill in %1").arg(label);
    return Captions::tr("Set %1 to “%2”").arg(label, shortened(step.value.text()));
}

QString captionOf(const BridgedPage& page, const widget::PageScroll& scroll)
{
    return Captions::tr("Scroll to “%1”").arg(labelOf(page, scroll.target));
}

QString captionOf(const widget::PageScrollBy& scroll)
{
    switch (scroll.direction) {
    case widget::Direction::Up:
        return Captions::tr("Scroll up");
    case widget::Direction::Top:
        return Captions::tr("Scroll to the top");
    case widget::Direction::Bottom:
        return Captions::tr("Scroll to the bottom");
    case widget::Direction::Down:
        break;
    }
    return Captions::tr("Scroll down");
}

} // namespace drawbridge::client
