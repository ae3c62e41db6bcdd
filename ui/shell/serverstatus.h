#pragma once

#include <QUrl>
#include <QWidget>

namespace drawbridge::ui {

class IconLabel;
class Label;
class ToolButton;

/// Says where the embedded server or the proxy listens, and copies the address.
class ServerStatus : public QWidget
{
    Q_OBJECT

public:
    explicit ServerStatus(QString listeningText, QWidget* parent = nullptr);

    /// Empty while it is not listening.
    void setAddress(const QUrl& address);

private:
    QString m_listeningText;
    IconLabel* m_light;
    Label* m_state;
    Label* m_address;
    ToolButton* m_copy;
};

} // namespace drawbridge::ui
