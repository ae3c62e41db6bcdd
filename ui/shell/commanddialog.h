#pragma once

#include <QDialog>

namespace drawbridge::ui {

/// Shows the commands that a workspace wants to start, whole. Accepting it allows them; no key does that by accident.
class CommandDialog : public QDialog
{
    Q_OBJECT

public:
    CommandDialog(const QStringList& commands, QWidget* parent);
};

} // namespace drawbridge::ui
