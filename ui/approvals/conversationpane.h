#pragma once

#include "approvals/queuemodel.h"
#include "theme/surface.h"

class QScrollArea;
class QVBoxLayout;

namespace drawbridge::ui {

class IconLabel;
class Label;
class ToolButton;

/// What the visitor and the agent have said around a request.
class ConversationPane : public Surface
{
    Q_OBJECT

public:
    explicit ConversationPane(desk::OperatorClient& client, QWidget* parent = nullptr);

    /// Nullptr empties the pane.
    void present(const ShownRequest* shown);
    /// Asks the server again, and changes only what differs.
    void reload();

signals:
    void stopRequested();

private:
    void fill(const desk::Transcript& transcript);
    void addSpeech(const desk::Line& line);
    void addWaitingCard();
    void showPresence(std::optional<bool> connected);

    desk::OperatorClient& m_client;
    std::optional<ShownRequest> m_shown;
    std::optional<QList<desk::Line>> m_lines;
    bool m_reloading = false;
    IconLabel* m_presenceIcon;
    Label* m_presence;
    QWidget* m_unverified;
    QScrollArea* m_scroll;
    QVBoxLayout* m_column;
    ToolButton* m_stop;
};

} // namespace drawbridge::ui
