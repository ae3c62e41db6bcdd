#pragma once

#include <QScrollArea>

class QVBoxLayout;

namespace drawbridge::inspect {
struct Inspection;
}

namespace drawbridge::ui {

class StepList;

/// Beside the JSON: the frame's request or reply, and what each of its fields is for.
class SidePanel : public QScrollArea
{
    Q_OBJECT
public:
    explicit SidePanel(QWidget* parent = nullptr);

    void setInspection(const inspect::Inspection& inspection);
    StepList* steps() const { return m_steps; }

signals:
    void entryRequested(qint64 entry);

private:
    /// What stands in place of the fields, for an entry whose fields cannot be explained. Empty for any other.
    static QString describeEntry(const inspect::Inspection& inspection);
    static QString describeClose(int code);
    static QString timingText(const inspect::Inspection& inspection);
    void addPartner(QVBoxLayout* column, const inspect::Inspection& inspection);
    void addReplyFacts(QVBoxLayout* column, const inspect::Inspection& inspection);
    void addFields(QVBoxLayout* column, const inspect::Inspection& inspection);

    QVBoxLayout* m_column;
    StepList* m_steps;
    /// These hold what stands above and below the steps, and are made anew for each frame.
    QWidget* m_above = nullptr;
    QWidget* m_below = nullptr;
};

} // namespace drawbridge::ui
