#pragma once

#include "lib/client/operators/operatorclient.h"

#include <QWidget>

namespace drawbridge::ui {

class Label;

/// The status bar of the Approvals screen: who is deciding, and how much there is to decide.
class DeskStatus : public QWidget
{
    Q_OBJECT

public:
    explicit DeskStatus(operators::OperatorClient& client, QWidget* parent = nullptr);

private:
    void refresh();
    void countEnded();

    operators::OperatorClient& m_client;
    Label* m_role;
    Label* m_name;
    Label* m_waiting;
    Label* m_ended;
    QTimer m_recount;
    bool m_counting = false;
};

} // namespace drawbridge::ui
