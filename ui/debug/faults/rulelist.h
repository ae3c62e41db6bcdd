#pragma once

#include "lib/trace/tap/faults.h"

#include <QWidget>
#include <map>

class QBoxLayout;
class QStackedWidget;

namespace drawbridge::ui {

class ToolButton;

/// The presets, and a row for each fault. It shows what it is given, and only asks for changes.
class RuleList : public QWidget
{
    Q_OBJECT
public:
    explicit RuleList(QWidget* parent = nullptr);

    void setFaults(const QList<tap::Fault>& faults);
    void setCanSave(bool canSave);

signals:
    void presetChosen(const drawbridge::workspace::FaultRule& rule);
    void editRequested(const drawbridge::tap::Fault& fault);
    void armRequested(int id, bool armed);
    void removeRequested(int id);
    void saveRequested();
    void copyRequested();

private:
    class Row;

    QLayout* makePresets();
    QWidget* makeFooter();

    QStackedWidget* m_pages;
    QBoxLayout* m_column = nullptr;
    ToolButton* m_save;
    ToolButton* m_copy;
    std::map<int, Row*> m_rows;
};

} // namespace drawbridge::ui
