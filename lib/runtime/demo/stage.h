#pragma once

#include "lib/protocol/operators/records.h"
#include "lib/runtime/demo/sequence.h"

namespace drawbridge::demo {

/// Where a showing is, and what its speaker needs there.
struct Prompt {
    /// Counted from 1; 0 while the title shows.
    int scene = 0;
    int sceneCount = 0;
    QString notes;
    /// The caption of the scene that follows. Empty when there is none, or it is not known.
    QString next;

    /// As in "2 / 4". It has no words, so it stands beside a caption in any language.
    QString counter() const { return scene == 0 ? QString() : QString("%1 / %2").arg(scene).arg(sceneCount); }
};

/// The pointer that shows who acts, and on what.
struct Pointer {
    enum class Hand { Nobody, Agent, Visitor, Operator };

    /// How long it takes to get anywhere.
    static constexpr std::chrono::milliseconds travelTime{700};

    Hand hand = Hand::Nobody;
    /// For the agent, an element's id. For an operator, an argument's name. Empty for a decision's button.
    QString target;
    /// For a decision: whether it points at the button that says yes.
    bool agrees = true;
};

/// A call as the operator sees it.
struct Review {
    enum class State { Waiting, Sent, Ended };

    ApprovalRequest request;
    /// The request's own, until they are edited.
    Json args;
    State state = State::Waiting;
    std::optional<AuditRecord> record;
};

/// What the audience sees beside the page and the chat.
class Stage : public QObject
{
    Q_OBJECT
public:
    Sequence& sequence() { return m_sequence; }
    /// Plain text, but for **emphasis**. Off the script it is empty.
    const QString& caption() const { return m_caption; }
    const Prompt& prompt() const { return m_prompt; }
    bool isOffScript() const { return m_isOffScript; }
    const Pointer& pointer() const { return m_pointer; }
    const std::optional<Review>& review() const { return m_review; }
    const std::optional<lint::Finding>& finding() const { return m_finding; }

    void setCaption(const QString& caption);
    void setPrompt(Prompt prompt);
    /// For good: any caption might be false from now on, so none is shown.
    void leaveScript();
    void setPointer(Pointer pointer);
    void setReview(std::optional<Review> review);
    void setFinding(std::optional<lint::Finding> finding);

signals:
    /// Also for the prompt, and on leaving the script.
    void captionChanged();
    void pointerChanged();
    void reviewChanged();
    void findingChanged();
    /// The audience should see this element of the page, which has just appeared or waits to be pressed.
    void revealRequested(const QString& id);
    /// What the visitor has typed and not sent.
    void draftChanged(const QString& text);

private:
    Sequence m_sequence;
    QString m_caption;
    Prompt m_prompt;
    bool m_isOffScript = false;
    Pointer m_pointer;
    std::optional<Review> m_review;
    std::optional<lint::Finding> m_finding;
};

} // namespace drawbridge::demo
