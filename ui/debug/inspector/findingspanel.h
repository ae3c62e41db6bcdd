#pragma once

#include <QScrollArea>

class QVBoxLayout;

namespace drawbridge::inspect {
struct Inspection;
}
namespace drawbridge::lint {
struct Finding;
}

namespace drawbridge::ui {

/// The findings on a frame and on its partner: what is wrong, by which rule, and how to mend it.
class FindingsPanel : public QScrollArea
{
    Q_OBJECT
public:
    explicit FindingsPanel(QWidget* parent = nullptr);

    void setInspection(const inspect::Inspection& inspection);

signals:
    void entryRequested(qint64 entry);
    void dialectRequested();

private:
    QWidget* makeCard(const lint::Finding& finding, bool isOnPartner);

    QVBoxLayout* m_column;
    QWidget* m_cards = nullptr;
};

} // namespace drawbridge::ui
