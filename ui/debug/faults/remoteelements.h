#pragma once

#include "lib/base/core/backgroundjob.h"
#include "lib/protocol/dialect/dialect.h"
#include "lib/protocol/widget/bridge.h"
#include "lib/trace/entries/entry.h"

#include <QListWidget>
#include <memory>

namespace drawbridge::ui {

/// Lists the controls of a page that the console does not show, from the last manifest that its widget sent.
class RemoteElements : public QListWidget
{
    Q_OBJECT
public:
    explicit RemoteElements(QWidget* parent = nullptr);

    /// This run's recording, and the words that its widgets use.
    void setSource(const QString& recordingPath, const widget::Dialect& dialect);
    /// Reads the list on a thread of its own.
    void load(trace::ConnectionId connection);

signals:
    void picked(const QString& target, const drawbridge::widget::Element& element);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void display(const QList<widget::Element>& elements);
    void showOnly(const QString& message);
    void pick(int row);

    QString m_recordingPath;
    widget::Dialect m_dialect;
    std::unique_ptr<BackgroundJob> m_reading;
    QList<widget::Element> m_controls;
};

} // namespace drawbridge::ui
