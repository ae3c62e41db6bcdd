#pragma once

// The tools by which an agent uses the bridge.

#include <QString>

namespace drawbridge::widget {

constexpr QLatin1String readPageTool("read_page");
constexpr QLatin1String actOnPageTool("do_page_action");
constexpr QLatin1String scrollPageTool("scroll_page");

inline bool isPageTool(const QString& name)
{
    return name == readPageTool || name == actOnPageTool || name == scrollPageTool;
}

} // namespace drawbridge::widget
