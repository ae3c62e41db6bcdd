#pragma once

#include "lib/base/core/backgroundjob.h"
#include "lib/protocol/dialect/dialect.h"

#include <QDialog>
#include <QTemporaryDir>

class QLineEdit;
class QProgressBar;
class QPushButton;
class QStackedWidget;

namespace drawbridge::ui {

class Banner;
class DiffView;
class EmptyState;

/// "Compare traces": aligns two traces on a thread of its own, and shows them side by side. It is not modal.
class DiffDialog : public QDialog
{
    Q_OBJECT

public:
    explicit DiffDialog(QWidget* parent = nullptr);

    /// The recording that is B while no file is chosen for that.
    void setRecording(const QString& path) { m_recording = path; }
    void setDialect(const widget::Dialect& dialect) { m_dialect = dialect; }

signals:
    /// The user wants to see this frame of a recording. `notice` says which trace that is.
    void frameRequested(const QString& recording, const QString& notice, qint64 frame);

private:
    /// One of the two traces.
    struct Source {
        QString file;
        /// The file itself if it is a recording, and else where it is imported to.
        QString recording;
    };

    QWidget* makeForm();
    Source sourceFor(const QString& file) const;
    void startOrCancel();
    void refresh();

    QString m_recording;
    widget::Dialect m_dialect;
    /// The imports stay as long as the dialog does, since the trace pane may be showing one.
    QTemporaryDir m_imports;
    /// Those of the comparison that is on show.
    Source m_a;
    Source m_b;
    BackgroundJob m_job;

    QWidget* m_fields;
    QLineEdit* m_fileA;
    QLineEdit* m_fileB;
    QPushButton* m_run;
    QProgressBar* m_progress;
    Banner* m_problem;
    QStackedWidget* m_results;
    EmptyState* m_empty;
    DiffView* m_view;
};

} // namespace drawbridge::ui
