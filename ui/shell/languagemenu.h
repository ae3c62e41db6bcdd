#pragma once

#include <QMenu>

namespace drawbridge::ui {

class Banner;
class MainWindow;

/// Chooses the language of the next window, and offers in a notice of this one to reopen it at once.
class LanguageMenu : public QMenu
{
    Q_OBJECT

public:
    explicit LanguageMenu(MainWindow& window);

private:
    void choose(const QString& code);

    Banner* m_offer;
};

} // namespace drawbridge::ui
