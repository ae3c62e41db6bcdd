#include "lib/model/page/bridge.h"

#include "lib/model/page/batch.h"

namespace drawbridge::page {
namespace {

using widget::PageScrolled;

/// How much of the viewport `page_scroll_by` moves; the rest stays in sight.
constexpr int strideInPercent = 80;

/// Adds where the page now stands.
PageScrolled withPosition(const Page& page, PageScrolled reply)
{
    const Node& root = page.root();
    reply.atTop = root.scroll == 0;
    reply.atBottom = root.scroll == root.maxScroll();
    for (const std::unique_ptr<Node>& section : root.children) {
        if (section->hidden)
            continue;
        if (!reply.section.isEmpty()) {
            reply.next = section->id;
            break;
        }
        const bool isAboveViewport = section->geometry.box.bottom() < root.scroll;
        if (!isAboveViewport)
            reply.section = section->id;
    }
    return reply;
}

const Node* findByLabel(const Node& within, const QString& label)
{
    // Simplified, since a label copied from a site may hold no-break spaces.
    const QString wanted = label.simplified();
    if (wanted.isEmpty())
        return nullptr;
    const Node* found = nullptr;
    forEachShown(within, [&](const Node& node) {
        if (found || node.role != Node::Role::Element)
            return;
        if (node.element->label.simplified().compare(wanted, Qt::CaseInsensitive) == 0)
            found = &node;
    });
    return found;
}

bool isLeftToHost(const Node& node)
{
    if (node.element->hostScroll)
        return true;
    // A dialog floats above the section that it is written in.
    return node.parent && !node.is(Kind::Dialog) && isLeftToHost(*node.parent);
}

PageScrolled scrollTo(Page& page, const QString& target)
{
    const Node* node = page.find(target);
    if (!node)
        node = findByLabel(page.scope(), target);
    // A label behind a dialog is looked for too, so that the answer is `covered` and not `not_found`.
    if (!node)
        node = findByLabel(page.root(), target);
    if (!node)
        return {.reason = widget::Reason::NotFound};
    if (!node->isWithin(page.scope()))
        return {.reason = widget::Reason::Covered};
    if (isLeftToHost(*node))
        return withPosition(page, {.ok = true, .moved = false, .handledByHost = true});
    emit page.requestStarted();
    const bool moved = page.reveal(*node);
    emit page.touched(node->id, true);
    return withPosition(page, {.ok = true, .moved = moved});
}

PageScrolled scrollBy(Page& page, std::optional<widget::Direction> direction)
{
    if (!direction)
        return {.reason = widget::Reason::BadRequest};
    const Node& root = page.root();
    const bool toEnd = direction == widget::Direction::Top || direction == widget::Direction::Bottom;
    const bool up = direction == widget::Direction::Top || direction == widget::Direction::Up;
    const int distance = toEnd ? root.maxScroll() : root.geometry.control.height() * strideInPercent / 100;
    const bool moved = page.setScroll(root, root.scroll + (up ? -distance : distance));
    return withPosition(page, {.ok = true, .moved = moved});
}

} // namespace

std::optional<Json> answer(Page& page, const Json& frame)
{
    const QString& type = frame["type"].string();
    if (type == widget::PageElementsRequest::type)
        return replyTo(frame, widget::PageElements{{}, page.manifest()});
    if (type == widget::PageDo::type)
        return Batch(page, frame).finish();
    if (type == widget::PageScroll::type)
        return replyTo(frame, scrollTo(page, frame["target"].string()));
    if (type == widget::PageScrollBy::type)
        return replyTo(frame, scrollBy(page, enumFromName<widget::Direction>(frame["direction"].string())));
    return std::nullopt;
}

Json replyTo(const Json& request, const widget::ClientFrame& reply)
{
    Json frame = widget::frameJson(reply);
    frame.set("req_id", request["req_id"]);
    return frame;
}

QList<widget::StepResult> resultsOf(const Json& reply)
{
    if (const auto frame = widget::readClientFrame(reply, Keys::Forgiving)) {
        if (const auto* done = std::get_if<widget::PageDone>(&*frame))
            return done->results;
        if (const auto* scrolled = std::get_if<widget::PageScrolled>(&*frame))
            return {{scrolled->ok, {}, scrolled->reason}};
    }
    return {};
}

} // namespace drawbridge::page
