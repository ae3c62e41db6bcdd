#pragma once

#include <QSettings>

namespace drawbridge::ui {

/// What the windows remember between runs: theme, layout and recent files. It never holds a secret.
class Settings : public QSettings
{
public:
    Settings() : QSettings(IniFormat, UserScope, "drawbridge", "console") {}
};

} // namespace drawbridge::ui
