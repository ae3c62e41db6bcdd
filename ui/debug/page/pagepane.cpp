#include "ui/debug/page/pagepane.h"

#include "lib/model/page/page.h"
#include "ui/debug/page/pageview.h"
#include "ui/kit/banner.h"
#include "ui/kit/filedrop.h"
#include "ui/kit/label.h"
#include "ui/kit/preferences.h"
#include "ui/kit/toolbutton.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMenu>

namespace drawbridge::ui {
namespace {

constexpr auto lastPageKey = "page/last";
constexpr auto recentPagesKey = "page/recent";
constexpr auto pageIdsKey = "page/ids";
constexpr int maxRecentPages = 8;

bool isBuiltInPage(const QString& path)
{
    return path.startsWith(':');
}

void rememberPage(const QString& path)
{
    Preferences settings;
    settings.setValue(lastPageKey, path);
    if (isBuiltInPage(path))
        return;
    QStringList recent = settings.value(recentPagesKey).toStringList();
    recent.removeAll(path);
    recent.prepend(path);
    settings.setValue(recentPagesKey, recent.mid(0, maxRecentPages));
}

} // namespace

PagePane::PagePane(page::Page& page, QWidget* parent)
    : Surface(Color::Window, {}, 0, parent), m_page(page), m_header(new PaneHeader(tr("Page"))),
      m_chooser(new ToolButton({}, {})), m_reset(new ToolButton("reset", tr("Reset"))), m_menu(new QMenu(this)),
      m_banner(new Banner), m_view(new PageView(page))
{
    m_chooser->setAccessibleName(tr("Choose a page"));
    m_chooser->setMenu(m_menu);
    m_menu->setToolTipsVisible(true);
    m_reset->setToolTip(tr("Put the page back as its file describes it"));
    auto* ids = new ToolButton("hash", tr("Element ids"));
    ids->setToolTip(tr("Show the id that a step would use as its target"));
    ids->setCheckable(true);
    ids->setChecked(Preferences().value(pageIdsKey, true).toBool());
    m_view->setIdsShown(ids->isChecked());

    QHBoxLayout* row = m_header->row();
    row->addWidget(m_chooser);
    row->addStretch();
    row->addWidget(ids);
    row->addWidget(m_reset);
    auto* body = new QVBoxLayout;
    body->setContentsMargins(8, 8, 8, 8);
    body->addWidget(m_view);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_header);
    column->addWidget(m_banner);
    column->addLayout(body, 1);

    connect(m_menu, &QMenu::aboutToShow, this, &PagePane::fillMenu);
    connect(m_reset, &ToolButton::clicked, &page, &page::Page::reset);
    connect(ids, &ToolButton::toggled, this, [this](bool shown) {
        m_view->setIdsShown(shown);
        Preferences().setValue(pageIdsKey, shown);
    });
    connect(&m_watch, &FileWatch::saved, this, [this] { open(m_watched); });
    acceptDroppedFiles(
        *this,
        [](const QStringList& paths) {
            return isOneFileOf(paths, {"yaml", "yml", "json"});
        },
        [this](const QStringList& paths) { open(paths.first()); });

    const QString last = Preferences().value(lastPageKey).toString();
    open(page::defaultPagePath);
    if (last != m_path && QFileInfo::exists(last))
        open(last);
}

bool PagePane::open(const QString& path)
{
    m_watched = QFileInfo(path).absoluteFilePath();
    m_watch.watch(m_watched);
    Result<page::Description> description = page::loadDescription(m_watched);
    if (!description) {
        m_banner->showMessage(
            Banner::Tone::Error,
            tr("%1\nThe last good page stays until this file is mended and saved.").arg(description.error().message));
        m_banner->addCloseButton();
        return false;
    }
    m_banner->hide();
    m_path = m_watched;
    m_chooser->setText(QFileInfo(m_path).fileName());
    m_chooser->setToolTip(isBuiltInPage(m_path) ? QString() : plainToolTip(m_path));
    m_page.load(std::move(*description));
    rememberPage(m_path);
    return true;
}

void PagePane::chooseFile()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open a page"), isBuiltInPage(m_path) ? QString() : m_path,
                                     tr("Page files (*.yaml *.yml *.json);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void PagePane::setFaultsButton(QWidget* button)
{
    m_header->row()->insertWidget(m_header->row()->indexOf(m_reset), button);
}

void PagePane::fillMenu()
{
    m_menu->clear();
    m_menu->addSection(tr("Built in"));
    for (const QFileInfo& file : QDir(page::builtInFolder).entryInfoList(QDir::Files, QDir::Name))
        addFileAction(file.filePath());
    const QStringList recent = Preferences().value(recentPagesKey).toStringList();
    if (!recent.isEmpty())
        m_menu->addSection(tr("Recent"));
    for (const QString& path : recent)
        addFileAction(path);
    m_menu->addSeparator();
    m_menu->addAction(tr("Open a page file…"), this, &PagePane::chooseFile);
}

void PagePane::addFileAction(const QString& path)
{
    QAction* action =
        m_menu->addAction(withoutMnemonic(QFileInfo(path).fileName()), this, [this, path] { open(path); });
    action->setCheckable(true);
    action->setChecked(path == m_path);
    if (!isBuiltInPage(path))
        action->setToolTip(plainToolTip(path));
}

} // namespace drawbridge::ui
