#include "lib/client/browser/interruptions.h"

#include "lib/client/browser/address.h"
#include "lib/client/browser/cdptarget.h"
#include "lib/client/browser/tab.h"

namespace drawbridge::browser {
namespace {

/// A note quotes at most this many characters of what a page says.
constexpr qsizetype longestQuotation = 300;

} // namespace

Interruptions::Interruptions(Tab& tab) : m_tab(tab)
{
    DevTools& devTools = tab.devTools();
    connect(&tab, &Tab::attached, this, [&devTools] {
        devTools.send(cdp::SetDownloadBehavior{"deny"});
        devTools.send(cdp::InterceptFileChooser());
        devTools.send(cdp::DiscoverTargets());
    });
    connect(&tab, &Tab::documentLeft, this, [this] { setDialog({}); });

    devTools.listen<cdp::DialogOpening>(this, [this](const Dialog& dialog) {
        // A person or an agent has asked to leave the page, so its question whether to stay is answered for them.
        if (dialog.type == cdp::DialogType::BeforeUnload)
            return m_tab.devTools().send(cdp::HandleDialog{true});
        setDialog(dialog);
        if (!m_dialogsWait)
            dismissDialog();
    });
    devTools.listen<cdp::DialogClosed>(this, [this](const auto&) { setDialog({}); });
    devTools.listen<cdp::TargetCreated>(this, [this](const auto& event) {
        if (event.targetInfo.type == u"page" && event.targetInfo.targetId != m_tab.id())
            m_tab.devTools().send(cdp::CloseTarget{event.targetInfo.targetId});
    });
    devTools.listen<cdp::WindowOpen>(this, [this](const auto& event) {
        const QString address = withoutSecrets(QUrl(event.url)).left(longestQuotation);
        emit noted(tr("The page asked for a new window, which was closed: %1").arg(address));
        emit popUpRefused(event.url);
    });
    devTools.listen<cdp::DownloadWillBegin>(this, [this](const auto& event) {
        emit noted(tr("The download of “%1” was refused.").arg(event.suggestedFilename.left(longestQuotation)));
    });
    devTools.listen<cdp::FileChooserOpened>(
        this, [this](const auto&) { emit noted(tr("The page asked for a file, and was given none.")); });
}

void Interruptions::setDialogsWait(bool wait)
{
    m_dialogsWait = wait;
    if (!wait)
        dismissDialog();
}

void Interruptions::answerDialog(bool accept, const QString& text)
{
    if (!m_dialog)
        return;
    m_tab.devTools().send(cdp::HandleDialog{accept, text});
    setDialog({});
}

void Interruptions::dismissDialog()
{
    if (!m_dialog)
        return;
    const bool isQuestion = m_dialog->type != cdp::DialogType::Alert;
    const QString words =
        isQuestion ? tr("The page asked “%1”, and was answered with Cancel.") : tr("The page said “%1”.");
    const QString line = words.arg(m_dialog->message.left(longestQuotation));
    answerDialog(false);
    emit noted(line);
}

void Interruptions::setDialog(const std::optional<Dialog>& dialog)
{
    if (!dialog && !m_dialog)
        return;
    m_dialog = dialog;
    m_tab.setDialogOpen(dialog.has_value());
    emit dialogChanged();
}

} // namespace drawbridge::browser
