#pragma once

#include "lib/protocol/protocol.h"

namespace drawbridge::workspace {

/// A message that the chat offers with one click. What it leaves empty comes from the chat's own settings.
struct Suggestion {
    QString text;
    /// Shown in place of the text.
    QString label;
    QString group;
    std::optional<Protocol> protocol;
    QString key;
    QString origin;
    QString widgetCode;
    QString agentCode;
    QString lang;
    /// A built-in page's name or a page file's path, to show first.
    QString page;
    bool spoken = false;
    QStringList contentUrls;

    static void describe(auto& self, auto& field)
    {
        field.required("text", self.text);
        field.optional("label", self.label);
        field.optional("group", self.group);
        field.optional("protocol", self.protocol);
        field.optional("key", self.key);
        field.optional("origin", self.origin);
        field.optional("widget_code", self.widgetCode);
        field.optional("agent_code", self.agentCode);
        field.optional("lang", self.lang);
        field.optional("page", self.page);
        field.optional("spoken", self.spoken);
        field.optional("content_urls", self.contentUrls);
    }
};

} // namespace drawbridge::workspace
