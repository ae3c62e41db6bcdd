#pragma once

#include "chat/chatprofile.h"

#include <QDialog>

class QFormLayout;
class QLineEdit;

namespace drawbridge::ui {

class Label;

/// Edits a copy of the chat's profile.
class ChatSettingsDialog : public QDialog
{
    Q_OBJECT
public:
    /// `embeddedKey` is what an empty key means on the embedded server.
    ChatSettingsDialog(ChatProfile profile, const QString& embeddedKey, QWidget* parent = nullptr);

    const ChatProfile& profile() const { return m_profile; }
    void accept() override;

private:
    QFormLayout* makeServerForm(const QString& embeddedKey);
    QFormLayout* makeVisitorForm();
    QFormLayout* makePageForm();
    QLineEdit* addText(QFormLayout& form, const QString& label, QString& value, const QString& placeholder);
    void addSwitch(QFormLayout& form, const QString& label, bool& value);
    Failure check() const;

    ChatProfile m_profile;
    Label* m_problem;
};

} // namespace drawbridge::ui
