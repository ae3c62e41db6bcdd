#pragma once

#include <QSplitter>

class QTextEdit;
class QVBoxLayout;

namespace drawbridge::inspect {
struct Inspection;
struct WorkView;
} // namespace drawbridge::inspect

namespace drawbridge::ui {

/// A model request's prompt as a conversation, or a tool call. Beside it: where the time went, and the usage.
class WorkPanel : public QSplitter
{
    Q_OBJECT
public:
    explicit WorkPanel(QWidget* parent = nullptr);

    /// The inspection must be of a span.
    void setInspection(const inspect::Inspection& inspection);

private:
    void showPassages(const inspect::WorkView& view);
    void showFigures(const inspect::WorkView& view, const QString& turn);

    QTextEdit* m_text;
    QVBoxLayout* m_side;
    QWidget* m_figures = nullptr;
};

} // namespace drawbridge::ui
