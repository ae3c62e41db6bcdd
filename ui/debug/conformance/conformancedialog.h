#pragma once

#include "lib/base/core/backgroundjob.h"
#include "lib/client/conformance/report.h"
#include "lib/client/conformance/target.h"
#include "lib/protocol/dialect/dialect.h"
#include "lib/protocol/protocol.h"
#include "ui/debug/chat/chatprofile.h"

#include <QDialog>
#include <optional>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QSpinBox;
class QStackedWidget;

namespace drawbridge::transport {
class Dialer;
}

namespace drawbridge::ui {

class Banner;
class EmptyState;
class Form;
class ReportView;
class ToolButton;

/// Runs a check of a server or of a widget, or a replay, on a thread of its own, and shows the report. It is not modal.
class ConformanceDialog : public QDialog
{
    Q_OBJECT

public:
    /// `dialer` must outlive this and work from any thread, as a DirectDialer and a ThreadDialer do.
    explicit ConformanceDialog(transport::Dialer& dialer, QWidget* parent = nullptr);
    ~ConformanceDialog() override;

    /// The server that is tested while the address is left empty. Its key and token never go to another.
    void setOwnServer(const QUrl& url, const QString& widgetKey, std::function<QString()> token);
    /// Fills in the chat's server and credentials, unless the user has typed others here.
    void followChat(const ChatProfile& chat);
    /// The recording that is replayed while no file is chosen.
    void setRecording(const QString& path) { m_recording = path; }

    /// The workspace's. It tells which values of a recording are secrets, and a replay never sends those.
    void setDialect(const widget::Dialect& dialect) { m_dialect = dialect; }

    void showCheck();
    void showWidgetCheck();
    void showReplay();

signals:
    /// This frame of the test's own recording is to be shown. `notice` says which recording that is.
    void frameRequested(const QString& recording, const QString& notice, qint64 frame);

private:
    /// A check or a replay. It holds copies of all that it needs, because it runs on another thread.
    using Test = std::function<Result<conformance::Report>(const conformance::StepCounter&)>;

    QWidget* makeForm();
    void showAs(ToolButton& way);
    void followAddress();
    void refresh();
    void refreshExplanation();
    void startOrCancel();
    conformance::Target target() const;
    Test makeCheck() const;
    Test makeWidgetCheck();
    Test makeReplay() const;
    Protocol protocol() const;
    void showOutcome();
    void requestFrame(qint64 frame);

    transport::Dialer& m_dialer;
    QUrl m_ownUrl;
    QString m_ownKey;
    std::function<QString()> m_ownToken;
    QString m_recording;
    widget::Dialect m_dialect;
    ChatProfile m_chat;
    /// The recording of the report that is on show.
    QString m_reportedTrace;
    /// The job's thread writes it, and it is read once the job has ended.
    std::optional<Result<conformance::Report>> m_outcome;
    BackgroundJob m_job;

    ToolButton* m_checking;
    ToolButton* m_checkingWidget;
    ToolButton* m_replaying;
    QWidget* m_fields;
    Form* m_form;
    QLineEdit* m_address;
    QComboBox* m_protocol;
    QLineEdit* m_key;
    QLineEdit* m_token;
    QLineEdit* m_origin;
    QLineEdit* m_caFile;
    QLineEdit* m_cases;
    QLineEdit* m_trace;
    QSpinBox* m_port;
    QCheckBox* m_strict;
    QCheckBox* m_values;
    QWidget* m_listening;
    QLineEdit* m_widgetAddress;
    QPushButton* m_run;
    QProgressBar* m_progress;
    Banner* m_problem;
    QStackedWidget* m_results;
    EmptyState* m_empty;
    ReportView* m_report;
};

} // namespace drawbridge::ui
