#include "lib/server/agents/seenpage.h"

#include "lib/server/agents/pagewords.h"

namespace drawbridge::agents {

void SeenPage::take(const QString& tool, const engine::ToolResult& result)
{
    if (tool == widget::actOnPageTool) {
        m_isOutdated = m_reading.has_value();
    } else if (tool == widget::readPageTool) {
        m_reading = result;
        m_page.reset();
        m_isOutdated = false;
    }
}

Result<const LabelledPage*> SeenPage::page()
{
    if (!m_reading)
        return Error{"I cannot see a page from this chat. That takes a widget on /ws which lets me read its page."};
    if (!m_page) {
        const auto manifest = decode<widget::PageElements>(contentOf(*m_reading), Keys::Forgiving);
        if (!m_reading->ok || !manifest)
            return Error{"I could not read the page: " + inQuotes(m_reading->content)};
        m_page.emplace(manifest->elements);
    }
    return &*m_page;
}

Json contentOf(const engine::ToolResult& result)
{
    const Result<Json> content = Json::parse(result.content.toUtf8());
    return content && content->isObject() ? *content : Json();
}

} // namespace drawbridge::agents
