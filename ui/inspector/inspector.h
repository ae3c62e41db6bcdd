#pragma once

#include <QWidget>
#include <memory>

namespace drawbridge::analysis {
struct Inspection;
}

namespace drawbridge::ui {

/// Shows one entry of a trace: its JSON, its fields explained, its steps, the page around it, and its findings.
class Inspector : public QWidget
{
    Q_OBJECT
public:
    explicit Inspector(QWidget* parent = nullptr);

    /// Takes what analysis::inspect() made, or nullptr when nothing is selected. Given the same entry again, as when
    /// its reply or a finding has come, it keeps the user's place.
    void setInspection(std::shared_ptr<const analysis::Inspection> inspection);
    /// The recording on show, from which "Save as scenario" reads the conversation.
    void setRecordingPath(const QString& path);

signals:
    /// The user followed a link to another entry.
    void entryRequested(qint64 entry);
    /// A step was selected. `id` is the element that `target` led to, where the trace tells. Both are empty once no
    /// step is selected.
    void targetSelected(const QString& target, const QString& id);
};

} // namespace drawbridge::ui
