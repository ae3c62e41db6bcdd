#include "ui/debug/faults/remoteelements.h"

#include "lib/trace/inspect/latestmanifest.h"
#include "lib/trace/masking/remasking.h"
#include "lib/trace/recording/recording.h"

#include <QKeyEvent>

namespace drawbridge::ui {
namespace {

Result<QList<widget::Element>> readRemoteElements(const QString& path, trace::ConnectionId connection,
                                                  const widget::Dialect& dialect)
{
    // A picked field's value goes into the composer, and the recording may be older than the dialect that hides it.
    const auto recording = trace::Recording::open(path, std::make_shared<trace::Remasking>(dialect));
    if (!recording)
        return recording.error();
    const Result<lint::Manifest> manifest = inspect::latestManifest(**recording, connection, dialect);
    if (!manifest)
        return manifest.error();
    return manifest->elements;
}

} // namespace

RemoteElements::RemoteElements(QWidget* parent) : QListWidget(parent)
{
    setAccessibleName(tr("The controls of that client’s page"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) { pick(index.row()); });
}

void RemoteElements::setSource(const QString& recordingPath, const widget::Dialect& dialect)
{
    m_recordingPath = recordingPath;
    m_dialect = dialect;
}

void RemoteElements::load(trace::ConnectionId connection)
{
    showOnly(tr("Looking for that client’s last manifest…"));
    // Replacing the job cancels an earlier reading, whose answer is no longer wanted.
    m_reading = std::make_unique<BackgroundJob>();
    connect(m_reading.get(), &BackgroundJob::failed, this, &RemoteElements::showOnly);
    const auto elements = std::make_shared<QList<widget::Element>>();
    const auto read = [elements, connection, path = m_recordingPath,
                       dialect = m_dialect](const BackgroundJob::ReportProgress&) -> Result<void> {
        const Result<QList<widget::Element>> found = readRemoteElements(path, connection, dialect);
        if (!found)
            return found.error();
        *elements = *found;
        return {};
    };
    m_reading->start(read, [this, elements] { display(*elements); });
}

void RemoteElements::display(const QList<widget::Element>& elements)
{
    m_controls = elements;
    m_controls.removeIf([](const widget::Element& element) { return !widget::isControl(element.kind); });
    if (m_controls.isEmpty()) {
        showOnly(tr("That client has listed no control yet. Send it a page_elements_request, and pick again."));
        return;
    }
    setWordWrap(false);
    clear();
    for (const widget::Element& control : std::as_const(m_controls))
        addItem(QStringList{control.label.simplified(), nameOf(control.kind), widget::addressOf(control)}.join(" · "));
}

void RemoteElements::showOnly(const QString& message)
{
    m_controls.clear();
    setWordWrap(true);
    clear();
    addItem(message);
    item(0)->setFlags(Qt::ItemIsEnabled);
}

void RemoteElements::pick(int row)
{
    if (row >= 0 && row < m_controls.size())
        emit picked(widget::addressOf(m_controls[row]), m_controls[row]);
}

void RemoteElements::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        pick(currentRow());
    else
        QListWidget::keyPressEvent(event);
}

} // namespace drawbridge::ui
