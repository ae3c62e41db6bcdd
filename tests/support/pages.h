#pragma once

#include "lib/model/page/bridge.h"
#include "lib/model/page/page.h"
#include "tests/support/testing.h"

namespace drawbridge::testing {

inline page::Description pageFromFile(const QString& path)
{
    const Result<page::Description> description = page::loadDescription(path);
    if (!description)
        qFatal("%s", qPrintable(description.error().message));
    return *description;
}

inline page::Description pageFromYaml(const QByteArray& yaml)
{
    return pageFromFile(writeFile("page.yaml", yaml));
}

/// One section of inputs f0, f1 and so on.
inline page::Description longPage(int inputs)
{
    QByteArray yaml = "sections:\n- id: all\n  elements:\n";
    for (int at = 0; at < inputs; ++at)
        yaml += "  - {id: f" + QByteArray::number(at) + ", kind: input, label: Field " + QByteArray::number(at) + "}\n";
    return pageFromYaml(yaml);
}

/// The page's reply to a frame written as for json().
inline Json ask(page::Page& page, const QByteArray& frame)
{
    return page::answer(page, json(frame)).value_or(Json());
}

/// Applies steps written as "fill name Ann; click send". What follows the target is JSON when it starts with a brace.
inline widget::PageDone act(page::Page& page, const QString& script)
{
    widget::PageDo request{"r1"};
    for (const QString& line : script.split("; ")) {
        const QString value = line.section(' ', 2);
        request.steps.append({line.section(' ', 0, 0), line.section(' ', 1, 1),
                              value.startsWith('{') ? json(value.toUtf8()) : Json(value)});
    }
    return *decode<widget::PageDone>(
        page::answer(page, widget::frameJson(widget::ServerFrame(request))).value_or(Json()));
}

/// The manifest's entry for an id or an address; one with no id when there is none.
inline widget::Element entryOf(const page::Page& page, const QString& target)
{
    const page::Node* node = page.find(target);
    for (const widget::Element& element : page.manifest()) {
        if (node && element.id == node->id)
            return element;
    }
    return {};
}

inline QString valueOf(const page::Page& page, const QString& target)
{
    return encode(entryOf(page, target).value).text();
}

} // namespace drawbridge::testing
