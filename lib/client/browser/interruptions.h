#pragma once

#include "lib/client/browser/cdppage.h"

namespace drawbridge::browser {

class Tab;

/// Deals with all that would stop a tab to wait for a person, or lead out of it: JavaScript dialogs, pop-ups,
/// downloads and file choosers.
class Interruptions : public QObject
{
    Q_OBJECT
public:
    using Dialog = cdp::DialogOpening;

    /// The tab must outlive this.
    explicit Interruptions(Tab& tab);

    /// Whether a dialog waits for answerDialog(). If not, which is the default, its question is answered with no.
    void setDialogsWait(bool wait);
    /// The dialog that waits.
    const std::optional<Dialog>& dialog() const { return m_dialog; }
    void answerDialog(bool accept, const QString& text = {});

signals:
    void dialogChanged();
    /// Something was refused or dismissed on the page's visitor's behalf.
    void noted(const QString& line);
    /// The page asked for a new window, which was closed. It follows the note about that.
    void popUpRefused(const QString& url);

private:
    void setDialog(const std::optional<Dialog>& dialog);
    void dismissDialog();

    Tab& m_tab;
    std::optional<Dialog> m_dialog;
    bool m_dialogsWait = false;
};

} // namespace drawbridge::browser
