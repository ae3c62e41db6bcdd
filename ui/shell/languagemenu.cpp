#include "ui/shell/languagemenu.h"

#include "ui/kit/banner.h"
#include "ui/kit/language.h"
#include "ui/shell/mainwindow.h"

#include <QActionGroup>

namespace drawbridge::ui {

LanguageMenu::LanguageMenu(MainWindow& window) : QMenu(tr("&Language"), &window), m_offer(new Banner)
{
    window.addNotice(m_offer);
    auto* group = new QActionGroup(this);
    const QString chosen = Language::choice();
    for (const QString& code : QStringList{QString()} + Language::codes()) {
        const QString title = code.isEmpty() ? tr("As the &system") : Language::nameOf(code);
        QAction* action = addAction(title, this, [this, code] { choose(code); });
        action->setCheckable(true);
        action->setChecked(code == chosen);
        group->addAction(action);
    }
}

void LanguageMenu::choose(const QString& code)
{
    Language::choose(code);
    const QString wanted = Language::wanted();
    if (wanted == Language::shown()) {
        m_offer->hide();
        return;
    }
    // Whoever asks for another language may not read this one.
    const auto inWanted = [&](const char* text) {
        return Language::translate(wanted, metaObject()->className(), text);
    };
    m_offer->showMessage(Banner::Tone::Info,
                         inWanted(QT_TR_NOOP("The language changes when this window next opens. Reopening it now "
                                             "closes its connections and drops what you have not sent.")));
    m_offer->addButton(inWanted(QT_TR_NOOP("Reopen now")), &Language::reopen);
    m_offer->addCloseButton();
}

} // namespace drawbridge::ui
