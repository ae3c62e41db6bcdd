#pragma once

#include "ui/approvals/shownrequest.h"
#include "ui/kit/surface.h"

class QPushButton;

namespace drawbridge::ui {

class Banner;
class NoteBox;
class ToolButton;

/// Under the conversation of a waiting request: writes to its visitor, or stops its agent.
/// A draft stays with the request that it was typed for, and so cannot reach another visitor.
class VisitorComposer : public Surface
{
    Q_OBJECT

public:
    explicit VisitorComposer(operators::OperatorClient& client, QWidget* parent = nullptr);

    /// It is hidden unless the request waits.
    void present(const ShownRequest* shown);

signals:
    void stopRequested();
    /// It held the focus, and no longer needs it.
    void focusReleased();

private:
    void send();
    void refresh();

    operators::OperatorClient& m_client;
    /// Empty while it is hidden.
    QString m_key;
    /// Of the other waiting requests, by key.
    QHash<QString, QString> m_drafts;
    bool m_sending = false;
    Banner* m_problem;
    NoteBox* m_note;
    ToolButton* m_stop;
    QPushButton* m_send;
};

} // namespace drawbridge::ui
