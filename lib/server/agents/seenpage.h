#pragma once

#include "lib/protocol/widget/pagetoolnames.h"
#include "lib/server/agents/labelledpage.h"
#include "lib/server/engine/tool.h"

namespace drawbridge::agents {

/// A tool call that a script is about to make.
struct PlannedCall {
    QString tool;
    Json args = Json::Object();
};

/// The page as a turn last read it. The manifest is parsed only when it is asked for, which most scripts never do.
class SeenPage
{
public:
    /// `screen` is the reading at the start of the turn, if there was one.
    explicit SeenPage(std::optional<engine::ToolResult> screen) : m_reading(std::move(screen)) {}

    /// Takes the result of any tool.
    void take(const QString& tool, const engine::ToolResult& result);

    /// Whether steps were sent to the page after it was read.
    bool isOutdated() const { return m_isOutdated; }
    /// The error is a sentence for the visitor. The page is valid until the next take().
    Result<const LabelledPage*> page();

private:
    std::optional<engine::ToolResult> m_reading;
    std::optional<LabelledPage> m_page;
    bool m_isOutdated = false;
};

/// A page tool's result as JSON. It is null when the result is words, as after a time-out or an operator's reply.
Json contentOf(const engine::ToolResult& result);

} // namespace drawbridge::agents
