#pragma once

#include "lib/client/simulator/pagesource.h"

namespace drawbridge::conformance {

/// What to say to one particular server, so that it shows what it can do.
struct Cases {
    /// Gets a short answer and uses no tool.
    QString message = "Hello";
    /// Gets an answer that lasts long enough to be interrupted. Without one, `message` has to do.
    QString slow;
    /// Each provokes the bridge or an approval.
    QStringList prompts;
    QString agentCode = "default";
    QString widgetCode;
    /// The page file or address, as the cases file names it. loadCases() makes `page` of it.
    QString pageFile;
    client::PageSource page;

    const QString& slowMessage() const { return slow.isEmpty() ? message : slow; }

    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.always("message", self.message);
        field.optional("slow", self.slow);
        field.optional("prompts", self.prompts);
        field.always("agent_code", self.agentCode);
        field.optional("widget_code", self.widgetCode);
        field.optional("page", self.pageFile);
    }
};

/// Loads a page file too. An empty path gives the defaults, with the built-in checkout page.
Result<Cases> loadCases(const QString& path);

} // namespace drawbridge::conformance
