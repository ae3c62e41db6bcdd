#include "ui/kit/savedialog.h"

namespace drawbridge::ui {

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName, const QString& filter,
                       QFileDialog::Options options)
{
    QFileDialog dialog(parent, title, suggestedName, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOptions(options);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace drawbridge::ui
