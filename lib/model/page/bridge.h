#pragma once

#include "lib/protocol/widget/widget.h"

namespace drawbridge::page {

class Page;

/// Carries out a bridge request as it came off the wire, well-formed or not, and gives the whole frame that answers
/// it. Empty only for a frame that is no bridge request.
std::optional<Json> answer(Page& page, const Json& frame);

/// `reply` with the request's own `req_id`, whatever its JSON type.
Json replyTo(const Json& request, const widget::ClientFrame& reply);

/// The results of a page_done, or the one of a page_scrolled.
QList<widget::StepResult> resultsOf(const Json& reply);

} // namespace drawbridge::page
