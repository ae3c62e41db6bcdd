#pragma once

#include "lib/protocol/operators/records.h"
#include "lib/runtime/demo/sequence.h"

namespace drawbridge::demo {

struct Caption {
    /// As in "Step 2 of 4".
    QString badge;
    /// Plain text, but for **emphasis**.
    QString text;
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
    const Caption& caption() const { return m_caption; }
    const Pointer& pointer() const { return m_pointer; }
    const std::optional<Review>& review() const { return m_review; }
    const std::optional<lint::Finding>& finding() const { return m_finding; }

    void setCaption(Caption caption);
    void setPointer(Pointer pointer);
    void setReview(std::optional<Review> review);
    void setFinding(std::optional<lint::Finding> finding);

signals:
    void captionChanged();
    void pointerChanged();
    void reviewChanged();
    void findingChanged();
    /// What the visitor has typed and not sent.
    void draftChanged(const QString& text);

private:
    Sequence m_sequence;
    Caption m_caption;
    Pointer m_pointer;
    std::optional<Review> m_review;
    std::optional<lint::Finding> m_finding;
};

} // namespace drawbridge::demo
