#pragma once

namespace drawbridge::server {

class Admission;
class HttpCall;

/// Sees to CORS and the method. Gives false when that has answered the call.
bool expectWidgetsPost(HttpCall& call, Admission& admission);

/// POST /message: one turn of the widget protocol, with no streaming and no page.
void answerPostedMessage(HttpCall* call, Admission& admission);

} // namespace drawbridge::server
