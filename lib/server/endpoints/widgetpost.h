#pragma once

namespace drawbridge::server {

class Admission;
class HttpCall;

/// POST /message: one turn of the widget protocol, with no streaming and no page.
void answerPostedMessage(HttpCall* call, Admission& admission);

} // namespace drawbridge::server
