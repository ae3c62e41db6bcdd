#include "ui/debug/trace/framemenu.h"

#include "lib/trace/index/traceindex.h"
#include "ui/debug/trace/tracefiles.h"
#include "ui/debug/trace/tracetable.h"

#include <QMenu>
#include <QRegularExpression>

namespace drawbridge::ui {
namespace {

/// The term `key:value`. It is empty when the value, which a peer chose, has characters that a filter would act on.
QString literalTerm(const QString& key, const QString& value)
{
    static const QRegularExpression plain(QRegularExpression::anchoredPattern("[A-Za-z0-9_.-]{1,100}"));
    return plain.match(value).hasMatch() ? key + ':' + value : QString();
}

} // namespace

FrameMenu::FrameMenu(traceindex::TraceIndex& index, TraceFiles& files, TraceTable* table)
    : QObject(table), m_index(index), m_files(files), m_table(table),
      m_copy(table->addAction(tr("Copy as JSON"), QKeySequence::Copy))
{
    m_copy->setShortcutContext(Qt::WidgetShortcut);
    connect(m_copy, &QAction::triggered, this, [this] {
        if (const TraceFiles::Rows rows = m_table->selectedRanges(); !rows.isEmpty())
            m_files.copyRows(rows, traceindex::Clip::Json);
    });
    table->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(table, &QWidget::customContextMenuRequested, this, &FrameMenu::popUp);
}

void FrameMenu::popUp(const QPoint& position)
{
    const QModelIndex current = m_table->currentIndex();
    if (!current.isValid() || !m_table->selectionModel()->isSelected(current))
        return;
    const traceindex::Snapshot& snapshot = m_table->traceModel().snapshot();
    const traceindex::Row row = snapshot.rows[current.row()];
    const Result<trace::Entry> entry = m_table->traceModel().entry(row.first);
    if (!entry)
        return;

    auto* menu = new QMenu(m_table);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(m_copy);
    if (isStreamed(snapshot.catalog.stretchOf(row.first).facts.type)) {
        menu->addAction(tr("Copy the text"), this,
                        [this] { m_files.copyRows(m_table->selectedRanges(), traceindex::Clip::Text); });
    }
    menu->addAction(tr("Export selected frames…"), this, [this] { m_files.exportRows(m_table->selectedRanges()); });

    menu->addSeparator();
    if (row.isRun()) {
        const bool folded = row.shape == traceindex::Row::Shape::Folded;
        menu->addAction(folded ? tr("Show each frame") : tr("Fold"), this,
                        [this, folded] { m_table->setRunExpanded(folded); });
    }
    if (const int partner = snapshot.catalog.partnerOf(row.first); partner != traceindex::none) {
        menu->addAction(partner > row.first ? tr("Go to the reply") : tr("Go to the request"), this,
                        [this, partner] { emit entryRequested(partner); });
    }
    const QString typeTerm = literalTerm("type", QString::fromUtf8(trace::typeOf(*entry)));
    addFilters(menu, row.first, typeTerm);

    menu->addSeparator();
    // Only this run's connections can be sent to.
    const trace::ConnectionId connection = m_files.isShowingLive() ? entry->connection : 0;
    QAction* resend = menu->addAction(tr("Edit and resend…"));
    resend->setEnabled(entry->isFrame() && !entry->binary);
    connect(resend, &QAction::triggered, this,
            [this, connection, from = entry->from, frame = entry->data.toByteArray()] {
                emit resendRequested(connection, from, frame);
            });
    const QString likeThis = typeTerm + " from:" + nameOf(entry->from);
    QAction* breakOn = menu->addAction(tr("Break on frames like this"));
    breakOn->setEnabled(entry->isFrame() && !typeTerm.isEmpty());
    connect(breakOn, &QAction::triggered, this, [this, likeThis] { emit breakpointRequested(likeThis); });
    menu->popup(m_table->viewport()->mapToGlobal(position));
}

void FrameMenu::addFilters(QMenu* menu, int number, const QString& typeTerm)
{
    const traceindex::Catalog& catalog = m_table->traceModel().snapshot().catalog;
    const traceindex::Stretch& stretch = catalog.stretchOf(number);
    const QString conversation = catalog.analysis.conversations.value(catalog.analysis.conversationOf(stretch.facts));
    const auto offer = [&](const QString& text, const QString& sign, const QString& term) {
        menu->addAction(text, this, [this, term = sign + term] { addTerm(term); })->setEnabled(!term.isEmpty());
    };
    offer(tr("Show only this type"), {}, typeTerm);
    offer(tr("Hide this type"), "-", typeTerm);
    offer(tr("Show only this conversation"), {}, literalTerm("conversation", conversation));
    const QString connection = stretch.isSpan() ? QString() : trace::connectionName(catalog.connectionOf(number).id);
    offer(tr("Show only this connection"), {}, literalTerm("conn", connection));
}

void FrameMenu::addTerm(const QString& term)
{
    const QString expression = (m_index.query().expression + ' ' + term).trimmed();
    if (const Result<trace::Filter> filter = trace::Filter::parse(expression))
        m_index.changeQuery([&](traceindex::Query& query) { query.setFilter(expression, *filter); });
}

} // namespace drawbridge::ui
