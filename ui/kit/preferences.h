#pragma once

#include <QSettings>

namespace drawbridge::ui {

/// What the windows remember between runs: theme, layout and recent files. It never holds a secret.
class Preferences : public QSettings
{
public:
    Preferences() : QSettings(IniFormat, UserScope, "drawbridge", "console") {}
};

} // namespace drawbridge::ui
