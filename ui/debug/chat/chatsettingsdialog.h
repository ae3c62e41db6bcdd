#pragma once

#include "ui/debug/chat/chatprofile.h"

#include <QDialog>

namespace drawbridge::ui {

class Form;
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
    Form* makeServerForm(const QString& embeddedKey);
    Form* makeVisitorForm();
    Form* makePageForm();
    Result<void> check() const;

    ChatProfile m_profile;
    Label* m_problem;
};

} // namespace drawbridge::ui
