#include "ui/debug/trace/recordingsdialog.h"

#include "ui/kit/banner.h"
#include "ui/kit/label.h"
#include "ui/kit/style.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace drawbridge::ui {

using trace::Shelf;

RecordingsDialog::RecordingsDialog(const QString& dataFolder, QString shown, QString live, QWidget* parent)
    : QDialog(parent), m_shelf(dataFolder), m_selectedPath(std::move(shown)), m_livePath(std::move(live)),
      m_banner(new Banner), m_list(new QTreeWidget), m_open(new QPushButton(tr("Open"))), m_pin(new QPushButton),
      m_remove(new QPushButton(tr("Delete…")))
{
    setWindowTitle(tr("Recordings"));
    resize(720, 420);
    m_list->setAccessibleName(windowTitle());
    m_list->setHeaderLabels({tr("Recording"), tr("Started"), tr("Frames"), tr("Size"), tr("State")});
    m_list->setRootIsDecorated(false);
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* rule =
        new Label(tr("Every run is recorded. The oldest are deleted past %2 recordings, or past the workspace's "
                     "recordings.keep_mb (%1 unless set), but never one that is pinned or imported.")
                      .arg(QLocale().formattedDataSize(Shelf::defaultBudget, 0))
                      .arg(Shelf::maxPrunable),
                  Color::Secondary, textFont(textSize::small));
    rule->setWordWrap(true);
    auto* close = new QPushButton(tr("Close"));
    makePrimary(m_open);
    m_open->setDefault(true);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_pin);
    buttons->addWidget(m_remove);
    buttons->addStretch();
    buttons->addWidget(close);
    buttons->addWidget(m_open);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_list, 1);
    column->addWidget(m_banner);
    column->addWidget(rule);
    column->addLayout(buttons);

    connect(m_list, &QTreeWidget::currentItemChanged, this, &RecordingsDialog::updateButtons);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &RecordingsDialog::openSelected);
    connect(m_open, &QPushButton::clicked, this, &RecordingsDialog::openSelected);
    connect(m_remove, &QPushButton::clicked, this, &RecordingsDialog::removeSelected);
    connect(m_pin, &QPushButton::clicked, this,
            [this] { reload([item = *selected()] { return Shelf::setPinned(item.path, !item.about.pinned); }); });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(&m_job, &BackgroundJob::failed, this,
            [this](const QString& message) { m_banner->showMessage(Banner::Tone::Error, message); });
    updateButtons();
    reload();
}

void RecordingsDialog::reload(std::function<Result<void>()> change)
{
    const auto items = std::make_shared<QList<Shelf::Item>>();
    m_job.start(
        [shelf = m_shelf, change = std::move(change), items](const BackgroundJob::ReportProgress&) {
            Result<void> changed = change ? change() : Result<void>();
            *items = shelf.list();
            return changed;
        },
        [this, items] {
            const QList<Shelf::Item> before = m_items;
            m_items = *items;
            for (const Shelf::Item& old : before) {
                const bool isGone = std::ranges::find(m_items, old.path, &Shelf::Item::path) == m_items.end();
                if (isGone)
                    emit removed(old.path);
            }
            fill();
        });
}

void RecordingsDialog::fill()
{
    // It is copied, because filling the list moves the selection.
    const QString toSelect = m_selectedPath;
    m_list->clear();
    const QLocale locale;
    for (const Shelf::Item& item : std::as_const(m_items)) {
        auto* row = new QTreeWidgetItem(m_list, {item.about.title, startText(item.about), locale.toString(item.frames),
                                                 locale.formattedDataSize(item.bytes, 1), stateOf(item)});
        row->setToolTip(0, plainToolTip(item.path));
        row->setSizeHint(0, {0, metric::buttonHeight});
        if (item.path == toSelect || !m_list->currentItem())
            m_list->setCurrentItem(row);
    }
    for (int column = 1; column < m_list->columnCount(); ++column) {
        m_list->resizeColumnToContents(column);
        m_list->setColumnWidth(column, m_list->columnWidth(column) + metric::roomyPadding);
    }
    updateButtons();
}

QString RecordingsDialog::startText(const trace::About& about)
{
    return QDateTime::fromMSecsSinceEpoch(about.created).toString("yyyy-MM-dd HH:mm:ss");
}

const Shelf::Item* RecordingsDialog::selected() const
{
    const int row = m_list->currentIndex().row();
    return row >= 0 && row < m_items.size() ? &m_items[row] : nullptr;
}

QString RecordingsDialog::stateOf(const Shelf::Item& item) const
{
    QStringList words;
    if (!item.problem.isEmpty())
        words.append(tr("unreadable"));
    if (item.live)
        words.append(item.path == m_livePath ? tr("this run") : tr("recording now"));
    if (item.about.imported)
        words.append(tr("imported"));
    if (item.about.pinned)
        words.append(tr("pinned"));
    if (item.about.secrets == trace::Secrets::Keep)
        words.append(tr("secrets kept"));
    return words.join(", ");
}

void RecordingsDialog::updateButtons()
{
    const Shelf::Item* item = selected();
    const bool readable = item && item->problem.isEmpty();
    m_open->setEnabled(readable);
    m_pin->setEnabled(readable);
    m_pin->setText(item && item->about.pinned ? tr("Unpin") : tr("Pin"));
    m_remove->setEnabled(item && !item->live);
    if (item)
        m_selectedPath = item->path;
    if (item && !readable)
        m_banner->showMessage(Banner::Tone::Error, item->problem);
    else
        m_banner->hide();
}

void RecordingsDialog::openSelected()
{
    if (!m_open->isEnabled())
        return;
    emit chosen(*selected());
    accept();
}

void RecordingsDialog::removeSelected()
{
    const Shelf::Item item = *selected();
    m_banner->showMessage(Banner::Tone::Warning,
                          tr("Delete “%1” of %2? This cannot be undone.").arg(item.about.title, startText(item.about)));
    m_banner->addButton(tr("Delete"), [this, item] { reload([item] { return Shelf::remove(item.path); }); });
    m_banner->addButton(tr("Keep"), [this] { m_banner->hide(); });
}

} // namespace drawbridge::ui
