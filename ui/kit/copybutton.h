#pragma once

#include "ui/kit/toolbutton.h"

#include <functional>

namespace drawbridge::ui {

/// Copies what `source` gives at the time of the click, and shows a tick for a moment.
class CopyButton : public ToolButton
{
public:
    CopyButton(const QString& text, std::function<QString()> source, Look look = Look::IconOnly);
};

} // namespace drawbridge::ui
