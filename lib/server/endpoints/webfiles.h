#pragma once

#include <QString>
#include <optional>

namespace drawbridge::workspace {
struct Workspace;
}

namespace drawbridge::server {

class HttpCall;

/// The name of the built-in file at this path: of the widget, the web desk, the front page or the demo's sample shop.
std::optional<QString> webFileAt(const QString& path, const workspace::Workspace& workspace);

/// `name` is one that webFileAt() gave.
void answerWithWebFile(HttpCall* call, const QString& name);

} // namespace drawbridge::server
