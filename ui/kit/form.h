#pragma once

#include <QFormLayout>

class QLineEdit;

namespace drawbridge::ui {

/// Labelled fields, one to a row. Each label is its field's accessible name.
class Form : public QFormLayout
{
    Q_OBJECT

public:
    explicit Form(QWidget* parent = nullptr);

    void addField(const QString& label, QWidget* field);
    /// For an address, a key or a name.
    QLineEdit* addText(const QString& label, const QString& placeholder = {});
    /// With a button to pick an existing file. `filter` is as for QFileDialog.
    QLineEdit* addFile(const QString& label, const QString& filter, const QString& placeholder = {});
    /// Read-only, with a button that copies it.
    QLineEdit* addCopyable(const QString& label);
};

} // namespace drawbridge::ui
