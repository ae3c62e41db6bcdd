#pragma once

#include "ui/approvals/shownrequest.h"
#include "ui/kit/surface.h"

class QScrollArea;
class QVBoxLayout;

namespace drawbridge::ui {

class CustomerCard;
class IconLabel;
class Label;
class VisitorComposer;

/// Who the visitor is, and what they, the agent and the team have said around a request.
class ConversationPane : public Surface
{
    Q_OBJECT

public:
    explicit ConversationPane(operators::OperatorClient& client, QWidget* parent = nullptr);

    /// Nullptr empties the pane.
    void present(const ShownRequest* shown);
    /// Asks the server again, and changes only what differs.
    void reload();

signals:
    void stopRequested();
    /// The pane held the focus, and no longer needs it.
    void focusReleased();

private:
    void takeReply(const Result<operators::ConversationReply, operators::ErrorFrame>& reply);
    void fill(const operators::TranscriptTail& transcript);
    void clear();
    /// Adds a few at a time, from the newest back, as laying out a long conversation at once would hold the window.
    void showEarlierLines();
    static QWidget* makeToolLine(const operators::TranscriptLine& line);
    QWidget* makeMessage(const operators::TranscriptLine& line) const;
    void addWaitingCard();
    void showPresence(std::optional<bool> connected);

    operators::OperatorClient& m_client;
    std::optional<ShownRequest> m_shown;
    std::optional<QList<operators::TranscriptLine>> m_lines;
    /// The start of m_lines, which has no widgets yet.
    QList<operators::TranscriptLine> m_unshown;
    /// Where in m_column the earliest line goes.
    int m_firstLineAt = 0;
    QTimer m_nextBatch;
    bool m_reloading = false;
    IconLabel* m_presenceIcon;
    Label* m_presence;
    CustomerCard* m_customer;
    QScrollArea* m_scroll;
    QVBoxLayout* m_column;
    VisitorComposer* m_composer;
};

} // namespace drawbridge::ui
