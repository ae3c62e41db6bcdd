#pragma once

namespace drawbridge::server {

class Admission;
class HttpCall;

/// POST /conversation: for a widget that comes back, the turns that went on without it.
void answerReturningWidget(HttpCall* call, Admission& admission);

} // namespace drawbridge::server
