#pragma once

#include "lib/trace/lint/manifest.h"

#include <QTreeWidget>

namespace drawbridge::ui {

/// The steps of a page_do, each beside its result.
class StepList : public QTreeWidget
{
    Q_OBJECT
public:
    enum class Form {
        /// Shows only the target and the outcome, and is exactly as high as its rows.
        Brief,
        Full,
    };

    explicit StepList(Form form, QWidget* parent = nullptr);

    void setSteps(const QList<lint::StepReport>& steps, bool answered);
    /// A negative index selects none. It does not emit stepChosen().
    void selectStep(int index);

signals:
    void stepChosen(int index);

private:
    void addRow(const lint::StepReport& report, bool answered);

    Form m_form;
};

} // namespace drawbridge::ui
