#pragma once

#include "lib/base/core/ids.h"
#include "lib/client/conformance/examination.h"

namespace drawbridge::conformance {

/// A probe's widget, on a page of its own. It answers the bridge, and accepts no action that is held for the visitor.
class WidgetDialogue : public Dialogue
{
public:
    explicit WidgetDialogue(Examination& examination) : WidgetDialogue(examination, examination.target.origin) {}
    WidgetDialogue(Examination& examination, const std::optional<QString>& origin);

    bool answersBridge = true;
    /// What came of each step and each scroll that the server has asked for.
    QList<widget::StepResult> results;

    /// A message that offers no page.
    widget::Message message(const QString& text) const;
    widget::Message message() const { return message(m_examination.cases.message); }
    widget::Message messageWithPage(const QString& text) const;
    widget::ProactiveTick tick() const;

    void send(const widget::ClientFrame& frame) { link().send(widget::serialize(frame)); }
    /// Waits for the end of an answer.
    Heard answer() { return until(endsWidgetAnswer, m_examination.target.timeout); }
    /// The same, for an answer that needs no model.
    Heard promptAnswer() { return until(endsWidgetAnswer, m_examination.target.promptly()); }
    Heard ask(const widget::ClientFrame& frame);

    /// Sends a message, and waits for a bridge request, which stays unanswered. Null when the turn made none.
    Json provokeBridge();
    /// Does nothing for a frame that is no bridge request.
    void answerBridge(const Json& frame);

private:
    client::BridgedPage& m_page;
    QString m_visitor = "check-" + randomUuid();
};

} // namespace drawbridge::conformance
