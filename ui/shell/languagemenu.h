#pragma once

#include <QMenu>

namespace drawbridge::ui {

class Banner;
class MainWindow;

/// Chooses the language of the next window, and says so in a notice of this one, which may offer to reopen it.
class LanguageMenu : public QMenu
{
    Q_OBJECT

public:
    explicit LanguageMenu(MainWindow& window);

private:
    void choose(const QString& code);

    const MainWindow& m_window;
    Banner* m_offer;
};

} // namespace drawbridge::ui
