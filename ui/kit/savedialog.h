#pragma once

#include <QFileDialog>

namespace drawbridge::ui {

/// Asks where to save, and gives an empty path when the user cancels. A name typed with no suffix gets that of
/// `suggestedName`, so that the same filter finds the file again.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName, const QString& filter,
                       QFileDialog::Options options = {});

} // namespace drawbridge::ui
