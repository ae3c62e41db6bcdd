#include "lib/client/conformance/widgettrial.h"

#include "lib/protocol/dialect/pagereader.h"

namespace drawbridge::conformance {

bool WidgetTrial::readPage(const QString& reason)
{
    const Json reply = server.ask(widget::PageElementsRequest{.reason = reason});
    if (reply.isNull())
        return false;
    manifestFrame = reply;
    page = lint::Manifest::read(widget::inOurWords(reply, dialect)["elements"]);
    return true;
}

bool WidgetTrial::readSettledPage()
{
    idleFor(settling);
    return readPage();
}

std::optional<QList<lint::StepReport>> WidgetTrial::perform(const QList<widget::Step>& steps)
{
    const widget::PageDo request{.steps = steps, .submitPolicy = nameOf(widget::SubmitPolicy::Confirm)};
    const Json reply = server.ask(request);
    if (reply.isNull())
        return std::nullopt;
    return lint::BatchReport::read(widget::frameJson(request), widget::inOurWords(reply, dialect), page).steps;
}

QList<widget::PageItem> WidgetTrial::secretFields() const
{
    QList<widget::PageItem> fields = widget::PageReader(dialect).read(manifestFrame).elements;
    // A link or a checkbox may be named after a password, and holds none.
    fields.removeIf([](const widget::PageItem& item) {
        return !item.isSensitive() || (item.kind && !widget::takesText(*item.kind));
    });
    return fields;
}

QList<widget::Element> WidgetTrial::fieldsThatTake(widget::Takes what) const
{
    QSet<QString> secretIds;
    for (const widget::PageItem& item : secretFields())
        secretIds.insert(item.id);
    QList<widget::Element> fields = page.elements;
    fields.removeIf([&](const widget::Element& element) {
        const bool isLocked = element.disabled || element.readonly || element.sensitive || element.submit;
        const bool takesAnyText = element.type.isEmpty() || element.type == u"text" || element.type == u"search" ||
                                  element.kind == widget::ElementKind::Textarea;
        return widget::whatItTakes(element.kind) != what || isLocked || secretIds.contains(element.id) ||
               (what == widget::Takes::Text && !takesAnyText);
    });
    return fields;
}

} // namespace drawbridge::conformance
