#pragma once

#include "lib/server/agents/seenpage.h"

namespace drawbridge::agents {

/// A script's call of do_page_action, with ids put in place of the labels among its targets. An earlier step may have
/// to bring a label onto the page first, so the batch can take several calls, with the page read between them.
class LabelledBatch
{
public:
    explicit LabelledBatch(Json args) : m_args(std::move(args)) {}

    /// It fails when several elements have the next step's label.
    Result<PlannedCall> nextCall(SeenPage& seen);
    /// Takes the result of the latest call.
    void take(const engine::ToolResult& result);
    bool isFinished() const { return m_isFinished; }

private:
    Json m_args;
    /// How many steps have been sent, those of the latest call included.
    qsizetype m_sent = 0;
    bool m_isReading = false;
    bool m_isFinished = false;
};

} // namespace drawbridge::agents
