#include "ui/debug/page/pagepane.h"

#include "lib/client/browser/address.h"
#include "lib/client/simulator/settings.h"
#include "lib/model/page/page.h"
#include "ui/debug/page/browserbar.h"
#include "ui/debug/page/browserview.h"
#include "ui/debug/page/pagesaving.h"
#include "ui/debug/page/pageview.h"
#include "ui/kit/banner.h"
#include "ui/kit/filedrop.h"
#include "ui/kit/label.h"
#include "ui/kit/preferences.h"
#include "ui/kit/savedialog.h"
#include "ui/kit/toolbutton.h"

#include <QBoxLayout>
#include <QMenu>
#include <QStackedLayout>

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

void rememberRecent(const QString& page)
{
    Preferences settings;
    QStringList recent = settings.value(recentPagesKey).toStringList();
    recent.removeAll(page);
    recent.prepend(page);
    settings.setValue(recentPagesKey, recent.mid(0, maxRecentPages));
}

QString shortNameOf(const QUrl& address)
{
    return address.isLocalFile() ? address.fileName() : address.adjusted(QUrl::RemoveUserInfo).authority();
}

} // namespace

PagePane::PagePane(page::Page& page, QWidget* parent)
    : Surface(Color::Window, {}, 0, parent), m_page(page), m_header(new PaneHeader(tr("Page"))),
      m_chooser(new ToolButton({}, {})), m_ids(new ToolButton("hash", tr("Element ids"))),
      m_reset(new ToolButton("reset", tr("Reset"))), m_menu(new QMenu(this)), m_banner(new Banner),
      m_views(new QStackedLayout), m_simulatedView(new PageView(page))
{
    m_chooser->setAccessibleName(tr("Choose a page"));
    m_chooser->setMenu(m_menu);
    m_menu->setToolTipsVisible(true);
    m_ids->setToolTip(tr("Show the id that a step would use as its target"));
    m_ids->setCheckable(true);
    m_ids->setChecked(Preferences().value(pageIdsKey, true).toBool());

    QHBoxLayout* row = m_header->row();
    row->addWidget(m_chooser);
    row->addStretch();
    row->addWidget(m_ids);
    row->addWidget(m_reset);
    auto* body = new QVBoxLayout;
    body->setContentsMargins(8, 8, 8, 8);
    body->addLayout(m_views);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_header);
    column->addWidget(m_banner);
    column->addLayout(body, 1);
    adopt(m_simulatedView);

    connect(m_menu, &QMenu::aboutToShow, this, &PagePane::fillMenu);
    connect(m_reset, &ToolButton::clicked, this, &PagePane::reset);
    connect(m_ids, &ToolButton::toggled, this, [](bool shown) { Preferences().setValue(pageIdsKey, shown); });
    connect(&m_watch, &FileWatch::saved, this, [this] {
        if (!isReal() || m_awaitsMending)
            openFile(m_watched);
    });
    connect(&m_real, &client::BridgedPage::changed, this, &PagePane::showHeader);
    connect(&m_real.interruptions(), &browser::Interruptions::noted, this, &PagePane::showNote);
    connect(&m_real.interruptions(), &browser::Interruptions::popUpRefused, this, &PagePane::offerPopUp);
    const auto isPageFile = [](const QStringList& paths) {
        return isOneFileOf(paths, {"yaml", "yml", "json", "html", "htm"});
    };
    acceptDroppedFiles(*this, isPageFile, [this](const QStringList& paths) {
        if (isOneFileOf(paths, {"html", "htm"}))
            openAddress(QUrl::fromLocalFile(paths.first()));
        else
            openFile(paths.first());
    });

    // The built-in page comes first, so that there is one if the last has a mistake.
    const QString last = Preferences().value(lastPageKey).toString();
    openFile(page::defaultPagePath);
    if (last != m_path && QFileInfo::exists(last))
        openFile(last);
}

PagePane::~PagePane()
{
    // The view uses the real page, a member, which would otherwise be destroyed before it.
    delete m_realView;
}

bool PagePane::isReal() const
{
    return m_views->currentWidget() != m_simulatedView;
}

client::BridgedPage& PagePane::page()
{
    if (isReal())
        return m_real;
    return m_simulated;
}

FramedPage& PagePane::view() const
{
    return *static_cast<FramedPage*>(m_views->currentWidget());
}

void PagePane::adopt(FramedPage* frame)
{
    m_views->addWidget(frame);
    frame->setIdsShown(m_ids->isChecked());
    connect(m_ids, &ToolButton::toggled, frame, &FramedPage::setIdsShown);
    connect(frame, &FramedPage::picked, this, &PagePane::picked);
    connect(frame, &FramedPage::pickingChanged, this, &PagePane::pickingChanged);
    connect(&frame->bar(), &BrowserBar::addressEntered, this, &PagePane::enterAddress);
}

void PagePane::switchTo(FramedPage* frame)
{
    m_banner->hide();
    if (frame != &view()) {
        view().setPicking(false);
        m_views->setCurrentWidget(frame);
        emit pageSwitched();
        if (!isReal())
            m_real.tab().close();
    }
    showHeader();
}

void PagePane::showHeader()
{
    if (isReal()) {
        m_chooser->setText(shortNameOf(QUrl(m_real.url())));
        m_chooser->setToolTip({});
        m_reset->setToolTip(tr("Open the page again in a new browser, with no cookies or stored data"));
    } else {
        m_chooser->setText(QFileInfo(m_path).fileName());
        m_chooser->setToolTip(isBuiltInPage(m_path) ? QString() : plainToolTip(m_path));
        m_reset->setToolTip(tr("Put the page back as its file describes it"));
    }
}

bool PagePane::open(const QString& pathOrAddress)
{
    if (!browser::isAddress(pathOrAddress))
        return openFile(pathOrAddress);
    const Result<QUrl> url = browser::readAddress(pathOrAddress);
    if (url)
        openAddress(*url);
    else
        showMistake(url.error().message);
    return bool(url);
}

bool PagePane::openFile(const QString& path)
{
    m_watched = QFileInfo(path).absoluteFilePath();
    m_watch.watch(m_watched);
    Result<page::Description> description = page::loadDescription(m_watched);
    m_awaitsMending = !description;
    if (!description) {
        showMistake(
            tr("%1\nThe last good page stays until this file is mended and saved.").arg(description.error().message));
        return false;
    }
    m_path = m_watched;
    m_page.load(std::move(*description));
    switchTo(m_simulatedView);
    Preferences().setValue(lastPageKey, m_path);
    if (!isBuiltInPage(m_path))
        rememberRecent(m_path);
    return true;
}

void PagePane::openAddress(const QUrl& url)
{
    if (!m_realView) {
        m_realView = new BrowserView(m_real, this);
        adopt(m_realView);
    }
    m_awaitsMending = false;
    m_address = url;
    m_real.navigate(url);
    switchTo(m_realView);
    rememberRecent(browser::withoutSecrets(url));
}

void PagePane::enterAddress(const QString& typed)
{
    const Result<QUrl> url = browser::readTypedAddress(typed);
    if (!url)
        return showMistake(url.error().message);
    const bool wasSimulated = !isReal();
    const bool isSimulatedSite = client::isWebUrl(*url) && url->authority() == QUrl(m_page.url()).authority();
    if (wasSimulated && isSimulatedSite)
        return changePageUrlOnly(*url);
    openAddress(*url);
    m_realView->setFocus();
    if (wasSimulated && client::isWebUrl(*url)) {
        showOffer(tr("This is the real page, in a browser."), tr("Only change page_url"),
                  [this, url = *url] { changePageUrlOnly(url); });
    }
}

void PagePane::changePageUrlOnly(const QUrl& url)
{
    m_simulated.navigate(url);
    switchTo(m_simulatedView);
    showOffer(tr("Only page_url has changed. The page is still the simulated one."), tr("Open the real page"),
              [this, url] { openAddress(url); });
}

void PagePane::reset()
{
    if (!isReal())
        return m_page.reset();
    m_real.tab().close();
    openAddress(m_address);
}

void PagePane::showMistake(const QString& text)
{
    m_banner->showMessage(Banner::Tone::Error, text);
    m_banner->addCloseButton();
}

void PagePane::showNote(const QString& text)
{
    m_banner->showMessage(Banner::Tone::Info, text);
    m_banner->addCloseButton();
}

void PagePane::showOffer(const QString& text, const QString& button, std::function<void()> action)
{
    m_banner->showMessage(Banner::Tone::Info, text);
    m_banner->addButton(button, std::move(action));
    m_banner->addCloseButton();
}

void PagePane::offerPopUp(const QString& address)
{
    const QUrl url(address);
    if (!client::isWebUrl(url))
        return;
    // The banner has just told of the pop-up, and only lacks the button.
    const QString note = m_banner->text();
    showOffer(note, tr("Open it here"), [this, url] { openAddress(url); });
}

void PagePane::chooseFile()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open a page"), isBuiltInPage(m_path) ? QString() : m_path,
                                     tr("Page files (*.yaml *.yml *.json);;All files (*)"));
    if (!path.isEmpty())
        openFile(path);
}

void PagePane::savePageFile()
{
    const QString path = askWhereToSave(this, tr("Save as a page file"), "page.yaml",
                                        tr("Page files (*.yaml *.yml *.json);;All files (*)"));
    if (path.isEmpty())
        return;
    m_real.look(this, [this, path] {
        if (const Result<void> saved = saveAsPageFile(m_real, path); !saved)
            return showMistake(saved.error().message);
        showOffer(tr("Saved as %1.").arg(path), tr("Open it"), [this, path] { openFile(path); });
    });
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
        addPageAction(file.filePath());
    const QStringList recent = Preferences().value(recentPagesKey).toStringList();
    if (!recent.isEmpty())
        m_menu->addSection(tr("Recent"));
    for (const QString& page : recent)
        addPageAction(page);
    m_menu->addSeparator();
    m_menu->addAction(tr("Open a page file…"), this, &PagePane::chooseFile);
    m_menu->addAction(tr("Open a real page by its address"), this, [this] { view().bar().editAddress(); });
    m_menu->addAction(tr("Save as a page file…"), this, &PagePane::savePageFile)->setEnabled(isReal());
}

void PagePane::addPageAction(const QString& page)
{
    const QString name = browser::isAddress(page) ? page : QFileInfo(page).fileName();
    const QString shortened = m_menu->fontMetrics().elidedText(name, Qt::ElideMiddle, 400);
    QAction* action = m_menu->addAction(withoutMnemonic(shortened), this, [this, page] { open(page); });
    action->setCheckable(true);
    action->setChecked(page == (isReal() ? browser::withoutSecrets(m_address) : m_path));
    if (!isBuiltInPage(page))
        action->setToolTip(plainToolTip(page));
}

} // namespace drawbridge::ui
