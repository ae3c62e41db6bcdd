#include "ui/shell/console.h"

#include "lib/model/page/description.h"
#include "lib/model/workspace/starter.h"
#include "lib/runtime/host/datafolder.h"
#include "ui/kit/banner.h"
#include "ui/kit/filedrop.h"
#include "ui/kit/label.h"
#include "ui/kit/savedialog.h"
#include "ui/kit/toolbutton.h"
#include "ui/shell/recentfiles.h"
#include "ui/shell/workbench.h"

#include <QApplication>
#include <QDesktopServices>
#include <QFileDialog>
#include <QScreen>
#include <cstdlib>

namespace drawbridge::ui {
namespace {

/// Acts when its thread calls exit(), which destroys what is thread-local before anything static.
struct ExitWatch {
    std::function<void()> action;
    ~ExitWatch()
    {
        if (action)
            action();
    }
};

} // namespace

Console::Console(Options options, QWidget* parent)
    : MainWindow(parent), m_options(std::move(options)), m_workspaceButton(new ToolButton({}, tr("No workspace"))),
      m_notice(new Banner)
{
    auto* menu = new QMenu(tr("&Workspace"), this);
    fillWorkspaceMenu(*menu);
    addMenu(menu);
    m_workspaceButton->setAccessibleName(tr("Workspace"));
    m_workspaceButton->setMenu(menu);
    addToToolbar(m_workspaceButton);
    addNotice(m_notice);
    m_reloadShown.setSingleShot(true);
    m_reloadShown.callOnTimeout(this, [this] { m_workspaceButton->setText(windowTitle()); });
    const auto canOpen = [](const QStringList& paths) {
        return isOneFileOf(paths, {"har", "jsonl", "json", "yaml", "yml"});
    };
    acceptDroppedFiles(*this, canOpen, [this](const QStringList& paths) { openDropped(paths.first()); });
}

int Console::run()
{
    // When the display goes away, Qt calls exit() from inside the event loop. That would destroy static objects under
    // the threads that are still using them, and lose what those have yet to write.
    thread_local ExitWatch watch;
    watch.action = [this] {
        if (m_workbench)
            m_workbench->abandon();
        m_temporaryData.reset();
        std::_Exit(EXIT_FAILURE);
    };
    // A window as high as the screen would have its status bar pushed off it by the title bar.
    if (windowState() == Qt::WindowNoState && height() == screen()->availableSize().height())
        setWindowState(Qt::WindowMaximized);
    show();
    const int status = QApplication::exec();
    watch.action = nullptr;
    return status;
}

Console::~Console() = default;

void Console::fillWorkspaceMenu(QMenu& menu)
{
    menu.addAction(tr("&New workspace…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, this, &Console::createWorkspace);
    menu.addAction(tr("&Open a workspace…"), Qt::CTRL | Qt::Key_O, this, &Console::chooseWorkspace);
    m_recent = new RecentFiles("workspaces", tr("&Recent workspaces"), &menu);
    connect(m_recent, &RecentFiles::chosen, this, &Console::switchTo);
    menu.addMenu(m_recent);
    menu.addAction(tr("&Demo workspace"), this, [this] { switchTo(workspace::demoPath); });
    menu.addSeparator();
    m_edit =
        menu.addAction(tr("&Edit the file"), this, [this] { openOutside(m_workbench->station().workspace()->path); });
    m_showData =
        menu.addAction(tr("Show the data &folder"), this, [this] { openOutside(m_workbench->station().dataFolder()); });
    m_edit->setEnabled(false);
    m_showData->setEnabled(false);
}

Result<void> Console::openWorkspace(const QString& path, const QString& dataFolder)
{
    auto station = host::Station::open({.workspacePath = path, .dataFolder = dataFolder, .tracing = m_options.tracing});
    if (!station) {
        showFailure(path, station.error());
        return station.error();
    }
    // The old one goes first, because it holds the port.
    m_workbench.reset();
    m_workbench = std::make_unique<Workbench>(*this, std::move(*station), m_options.tracing.secrets);
    connect(m_workbench.get(), &Workbench::listening, this, &Console::listening);
    connect(m_workbench.get(), &Workbench::listenFailed, this, &Console::listenFailed);
    connect(&m_workbench->station(), &host::Station::workspaceReloaded, this, &Console::showReload);
    showWorkspace(*m_workbench->station().workspace());
    m_workbench->listen(m_options.port);
    emit opened(*m_workbench);
    return {};
}

void Console::tryToOpen(const QString& path, const QString& dataFolder)
{
    // A failure has been shown in the window, and there is nobody else to tell.
    std::ignore = openWorkspace(path, dataFolder);
}

QString Console::lastingDataFolder() const
{
    const QString folder = m_workbench ? m_workbench->station().dataFolder() : QString();
    return m_temporaryData && folder == m_temporaryData->path() ? QString() : folder;
}

void Console::openDropped(const QString& path)
{
    const bool isTrace = isOneFileOf({path}, {"har", "jsonl"});
    const bool isPage = m_workbench && !isTrace && page::loadDescription(path);
    if (isPage)
        m_workbench->openPage(path);
    else if (isOneFileOf({path}, {"yaml", "yml"}) || !m_workbench)
        switchTo(path);
    else
        m_workbench->openTrace(path);
}

void Console::showFailure(const QString& path, const Error& error)
{
    const auto folder = host::findDataFolder(path);
    const bool isFolderInQuestion = !folder && folder.error().message == error.message;
    if (isFolderInQuestion) {
        askForDataFolder(path, folder.error());
        return;
    }
    m_notice->showMessage(Banner::Tone::Error, error.message);
    // If the file is sound, the trouble is with its data folder.
    if (workspace::loadWorkspaceToServe(path))
        m_notice->addButton(tr("Use a temporary folder"), [this, path] { openInTemporaryFolder(path); });
    m_notice->addButton(tr("Try again"), [this, path] { tryToOpen(path); });
    if (m_workbench)
        m_notice->addCloseButton();
}

void Console::askForDataFolder(const QString& path, const host::DataFolderQuestion& question)
{
    // More would not fit. The command line offers them all.
    constexpr qsizetype mostOffered = 3;
    m_notice->showMessage(Banner::Tone::Warning,
                          tr("%1 seems to have moved. Should it go on with its earlier conversations, audit log and "
                             "operators?")
                              .arg(path));
    for (const QString& folder : question.earlier.mid(0, mostOffered))
        m_notice->addButton(tr("Go on with %1").arg(QFileInfo(folder).fileName()),
                            [this, path, folder] { tryToOpen(path, folder); });
    if (!question.fresh.isEmpty())
        m_notice->addButton(tr("Begin with no data"), [this, path, fresh = question.fresh] { tryToOpen(path, fresh); });
    if (m_workbench)
        m_notice->addCloseButton();
}

void Console::showWorkspace(const workspace::Workspace& workspace)
{
    const QString name = workspace.isDemo() ? tr("Demo workspace") : QFileInfo(workspace.path).fileName();
    setWindowTitle(name);
    m_workspaceButton->setText(name);
    m_workspaceButton->setToolTip(workspace.isDemo() ? QString() : plainToolTip(workspace.path));
    m_edit->setEnabled(!workspace.isDemo());
    m_showData->setEnabled(true);
    m_notice->hide();
    if (!workspace.isDemo())
        m_recent->remember(workspace.path);
}

void Console::showReload()
{
    m_workspaceButton->setText(tr("%1 · reloaded").arg(windowTitle()));
    m_reloadShown.start(std::chrono::seconds(4));
}

void Console::switchTo(const QString& path)
{
    const bool isOpen = m_workbench && QFileInfo(m_workbench->station().workspace()->path) == QFileInfo(path);
    if (!isOpen)
        tryToOpen(path);
}

void Console::chooseWorkspace()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Open a workspace"), {},
                                                      tr("Workspaces (*.yaml *.yml *.json);;All files (*)"));
    if (!path.isEmpty())
        switchTo(path);
}

void Console::createWorkspace()
{
    const QString path = askWhereToSave(this, tr("New workspace"), workspace::starterName,
                                        tr("Workspaces (*.yaml *.yml)"), QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty())
        return;
    if (const Result<void> created = host::createWorkspace(path); !created) {
        tell(Banner::Tone::Error, created.error().message);
    } else if (openWorkspace(path)) {
        m_notice->showMessage(Banner::Tone::Success,
                              tr("Created %1. Changes apply whenever you save the file.").arg(path));
        m_notice->addButton(m_edit->iconText(), [this] { m_edit->trigger(); });
        m_notice->addCloseButton();
    }
}

void Console::openInTemporaryFolder(const QString& path)
{
    if (!m_temporaryData)
        m_temporaryData.emplace();
    if (!m_temporaryData->isValid())
        tell(Banner::Tone::Error, m_temporaryData->errorString());
    else if (openWorkspace(path, m_temporaryData->path()))
        tell(Banner::Tone::Info, tr("Conversations and recordings are deleted when this window closes."));
}

void Console::openOutside(const QString& path)
{
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
        tell(Banner::Tone::Warning, tr("No program here is set up to open %1.").arg(path));
}

void Console::tell(Banner::Tone tone, const QString& text)
{
    m_notice->showMessage(tone, text);
    m_notice->addCloseButton();
}

} // namespace drawbridge::ui
