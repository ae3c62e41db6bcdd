#pragma once

#include "lib/runtime/host/station.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QPushButton;
class QStackedWidget;
class QVBoxLayout;

namespace drawbridge::ui {

class ArgumentEditor;
class Banner;
class Label;

/// Calls one of the workspace's tools with no agent, and shows what was sent and what came back.
class TryToolDialog : public QDialog
{
    Q_OBJECT

public:
    /// The station must outlive it. `user` is whom the audit log names.
    TryToolDialog(host::Station& station, QString user, QWidget* parent = nullptr);

signals:
    /// The call waits, and the user wants to decide it.
    void approvalsWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeCallPane();
    QWidget* makeOutcomePane();
    void listTools(const QList<host::OfferedTool>& tools);
    void showChosenTool();
    QWidget* makeCustomerForm(const QStringList& claims);
    void orderTabs();
    void runOrStop();
    void showWaiting();
    void showResult(const engine::ToolResult& result);
    void addOutcome(const QString& heading, const QString& text);
    void refresh();

    host::Station& m_station;
    QString m_user;
    QList<host::OfferedTool> m_tools;
    /// What the form was made for.
    std::optional<host::OfferedTool> m_shown;
    /// They are kept from one tool to the next.
    QMap<QString, QString> m_claims;
    bool m_isRunning = false;

    QStackedWidget* m_pages;
    QComboBox* m_choice;
    QWidget* m_form = nullptr;
    ArgumentEditor* m_editor = nullptr;
    QPushButton* m_raw;
    QPushButton* m_run;
    Banner* m_status;
    QVBoxLayout* m_outcome = nullptr;
};

} // namespace drawbridge::ui
