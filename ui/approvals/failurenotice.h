#pragma once

#include "lib/protocol/operators/teamframes.h"
#include "ui/kit/surface.h"

namespace drawbridge::ui {

class Label;

/// Says in red that calls have failed, and why the latest did. It cannot be dismissed: the failures must be seen.
class FailureNotice : public Surface
{
    Q_OBJECT

public:
    explicit FailureNotice(QWidget* parent = nullptr);

    void present(const operators::Failures& failures);

signals:
    void opened();

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    Label* m_heading;
    Label* m_call;
    Label* m_reason;
};

} // namespace drawbridge::ui
