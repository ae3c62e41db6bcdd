#pragma once

#include "lib/base/core/backgroundjob.h"
#include "lib/client/conformance/report.h"
#include "lib/client/conformance/target.h"
#include "lib/protocol/dialect/dialect.h"
#include "lib/protocol/protocol.h"

#include <QDialog>
#include <optional>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QProgressBar;
class QPushButton;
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

/// "Test a server": runs a check or a replay on a thread of its own, and shows the report. It is not modal.
class ConformanceDialog : public QDialog
{
    Q_OBJECT

public:
    /// `dialer` must outlive this and work from any thread, as a DirectDialer and a ThreadDialer do.
    explicit ConformanceDialog(transport::Dialer& dialer, QWidget* parent = nullptr);
    ~ConformanceDialog() override;

    /// The server that is tested while the address is left empty. Its key and token never go to another.
    void setOwnServer(const QUrl& url, const QString& widgetKey, std::function<QString()> token);
    /// The recording that is replayed while no file is chosen.
    void setRecording(const QString& path) { m_recording = path; }

    /// The workspace's. It tells which values of a recording are secrets, and a replay never sends those.
    void setDialect(const widget::Dialect& dialect) { m_dialect = dialect; }

    void showCheck();
    void showReplay();

private:
    /// A check or a replay. It holds copies of all that it needs, because it runs on another thread.
    using Test = std::function<Result<conformance::Report>(const conformance::StepCounter&)>;

    QWidget* makeForm();
    void refresh();
    void startOrCancel();
    conformance::Target target() const;
    Test makeCheck() const;
    Test makeReplay() const;
    Protocol protocol() const;
    void showOutcome();

    transport::Dialer& m_dialer;
    QUrl m_ownUrl;
    QString m_ownKey;
    std::function<QString()> m_ownToken;
    QString m_recording;
    widget::Dialect m_dialect;
    /// The job's thread writes it, and it is read once the job has ended.
    std::optional<Result<conformance::Report>> m_outcome;
    BackgroundJob m_job;

    ToolButton* m_checking;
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
    QCheckBox* m_strict;
    QPushButton* m_run;
    QProgressBar* m_progress;
    Banner* m_problem;
    QStackedWidget* m_results;
    EmptyState* m_empty;
    ReportView* m_report;
};

} // namespace drawbridge::ui
