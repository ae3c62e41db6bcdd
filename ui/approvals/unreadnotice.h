#pragma once

#include "ui/approvals/shownrequest.h"
#include "ui/kit/surface.h"

class QScrollArea;
class QVBoxLayout;

namespace drawbridge::ui {

class Label;

/// What the visitor has written behind a request, newest first. It is hidden while there is nothing.
class UnreadNotice : public Surface
{
    Q_OBJECT

public:
    explicit UnreadNotice(QWidget* parent = nullptr);

    void present(const Unread& unread, const operators::RequestView& view);

private:
    void addMessage(const operators::Happening& message);

    QList<UnreadMessage> m_messages;
    Label* m_heading;
    QScrollArea* m_scroll;
    QVBoxLayout* m_rows;
};

} // namespace drawbridge::ui
