#pragma once

#include "lib/protocol/operators/invitation.h"
#include "ui/kit/surface.h"

class QCheckBox;
class QLineEdit;
class QVBoxLayout;

namespace drawbridge::ui {

class Banner;

/// Takes an invitation, or one of the servers used before.
class ConnectForm : public Surface
{
    Q_OBJECT

public:
    explicit ConnectForm(QWidget* parent = nullptr);

    /// Empties the field, and lists the known servers afresh.
    void reset();
    Banner* notice() const { return m_notice; }

signals:
    /// The token is empty for a known server or a bare address.
    void chosen(const drawbridge::operators::Invitation& invitation, bool keepToken);
    void forgetRequested(const QUrl& server);

private:
    void submit();
    QWidget* makeServerRow(const operators::Invitation& known);

    QLineEdit* m_field;
    QCheckBox* m_keep;
    Banner* m_notice;
    QVBoxLayout* m_servers;
};

} // namespace drawbridge::ui
