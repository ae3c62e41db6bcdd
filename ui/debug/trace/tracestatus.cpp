#include "ui/debug/trace/tracestatus.h"

#include "lib/trace/index/traceindex.h"
#include "ui/kit/label.h"
#include "ui/kit/surface.h"
#include "ui/kit/toolbutton.h"

#include <QHBoxLayout>
#include <QMenu>

namespace drawbridge::ui {
namespace {

Label* statusLabel(const QString& text = {})
{
    return new Label(text, Color::Secondary, textFont(textSize::small));
}

} // namespace

TraceStatus::TraceStatus(traceindex::TraceIndex& index, QWidget* parent)
    : QWidget(parent), m_index(index), m_dot(new IconLabel("dot")), m_source(new ToolButton({}, {})),
      m_noFindings(statusLabel(tr("none"))), m_reading(statusLabel()), m_secretsIcon(new IconLabel("eye-off")),
      m_secrets(statusLabel())
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, metric::panePadding, 0);
    row->setSpacing(4);
    const auto divide = [row](int before = 7) {
        row->addSpacing(before);
        row->addWidget(makeDivider(Qt::Vertical));
        row->addSpacing(7);
    };
    row->addWidget(m_dot);
    m_connections = addFigure();
    divide();
    row->addWidget(statusLabel(tr("Showing")));
    row->addSpacing(-4);
    row->addWidget(m_source);
    divide(0);
    m_frames = addFigure();
    divide();
    m_rate = addFigure();
    divide();
    row->addWidget(statusLabel(tr("Findings")));
    row->addWidget(m_noFindings);
    m_errors = addFindingsButton("error", Color::Error);
    m_lateReplies = addFindingsButton("warning", Color::Warning);
    m_warnings = addFindingsButton("warning", Color::Warning);
    row->addStretch();
    row->addWidget(m_reading);
    row->addSpacing(12);
    row->addWidget(m_secretsIcon);
    row->addWidget(m_secrets);

    auto* sources = new QMenu(this);
    connect(sources, &QMenu::aboutToShow, this, [this, sources] { fillSources(sources); });
    m_source->setMenu(sources);
    m_source->setTextColor(Color::Text);
    m_source->setFixedHeight(metric::statusHeight - 3);
    m_source->setToolTip(tr("Choose whose frames the trace shows"));
    m_noFindings->setColor(Color::Text);
    m_rate.number->setText("0");
    m_rate.unit->setText(tr("frames/s"));
    m_rateTimer.setInterval(1000);
    m_rateTimer.callOnTimeout(this, &TraceStatus::measureRate);
    connect(&index, &traceindex::TraceIndex::updated, this, &TraceStatus::takeSnapshot);
    takeSnapshot();
}

TraceStatus::Figure TraceStatus::addFigure()
{
    const Figure figure{new Label({}, Color::Text, textFont(textSize::small, QFont::Medium)), statusLabel()};
    layout()->addWidget(figure.number);
    layout()->addWidget(figure.unit);
    return figure;
}

ToolButton* TraceStatus::addFindingsButton(const QString& iconName, Color ink)
{
    auto* button = new ToolButton(iconName, {});
    button->setIconColor(ink);
    button->setTextColor(ink);
    button->setFixedHeight(metric::statusHeight - 3);
    button->setToolTip(tr("Show only the frames with findings"));
    connect(button, &ToolButton::clicked, this, [this] {
        m_index.changeQuery([](traceindex::Query& query) {
            query = {.scope = traceindex::Scope::Findings, .begin = query.begin, .fold = query.fold};
        });
    });
    layout()->addWidget(button);
    return button;
}

void TraceStatus::takeSnapshot()
{
    const traceindex::Snapshot& snapshot = *m_index.snapshot();
    const traceindex::Catalog& catalog = snapshot.catalog;
    const int connections = snapshot.growing ? catalog.openConnections : catalog.connections.size();
    const bool isConnected = snapshot.growing && connections > 0;
    m_dot->setIcon(isConnected ? "dot" : "circle", isConnected ? Color::Success : Color::Secondary);
    m_connections.number->setText(QLocale().toString(connections));
    m_connections.unit->setText(tr("connections", nullptr, connections));
    m_source->setText(sourceName(snapshot.query.source));
    m_frames.number->setText(QLocale().toString(catalog.frames));
    m_frames.unit->setText(tr("frames", nullptr, catalog.frames));
    showFindings(snapshot);
    m_reading->setText(snapshot.isLagging() ? tr("Reading… %1 %").arg(int(snapshot.progress * 100)) : QString());
    const bool masked = snapshot.about.secrets == trace::Secrets::Mask;
    m_secretsIcon->setIcon(masked ? "eye-off" : "warning", masked ? Color::Secondary : Color::Warning);
    m_secrets->setText(masked ? tr("Secrets masked") : tr("Secrets are kept in this trace"));
    m_secrets->setColor(masked ? Color::Secondary : Color::Warning);

    // Reading what a recording already holds is not traffic.
    if (!snapshot.growing || snapshot.path != m_measuredPath) {
        m_measuredFrames = catalog.frames;
        m_measuredPath = snapshot.progress < 1 ? QString() : snapshot.path;
    } else if (catalog.frames != m_measuredFrames && !m_rateTimer.isActive()) {
        m_sinceMeasured.start();
        m_rateTimer.start();
    }
}

void TraceStatus::showFindings(const traceindex::Snapshot& snapshot)
{
    using lint::Finding;
    // The totals include findings that are too many to be listed.
    const lint::Analysis& total = snapshot.catalog.analysis;
    const std::span cleared = snapshot.clearedFindings();
    const auto clearedErrors = std::ranges::count(cleared, lint::Severity::Error, &Finding::severity);
    const int late = int(std::ranges::count(snapshot.currentFindings(), lint::Rule::LateReply, &Finding::rule));
    // A late reply is an error, but it has a button of its own.
    const int errors = int(total.errors - clearedErrors) - late;
    const int warnings = int(total.warnings - (std::ssize(cleared) - clearedErrors));
    m_errors->setText(tr("%Ln errors", nullptr, errors));
    m_errors->setVisible(errors > 0);
    m_lateReplies->setText(tr("%Ln late replies", nullptr, late));
    m_lateReplies->setVisible(late > 0);
    m_warnings->setText(tr("%Ln warnings", nullptr, warnings));
    m_warnings->setVisible(warnings > 0);
    m_noFindings->setVisible(errors + late + warnings == 0);
}

void TraceStatus::measureRate()
{
    const int frames = m_index.snapshot()->catalog.frames;
    const int gained = qMax(0, frames - m_measuredFrames);
    m_measuredFrames = frames;
    const qint64 milliseconds = m_sinceMeasured.restart();
    m_rate.number->setText(QLocale().toString(qRound(gained * 1000.0 / double(milliseconds))));
    if (gained == 0)
        m_rateTimer.stop();
}

void TraceStatus::fillSources(QMenu* menu)
{
    constexpr int mostListed = 25;
    menu->clear();
    const auto add = [&](const QString& text, const traceindex::SourceChoice& source) {
        QAction* action = menu->addAction(withoutMnemonic(text), this, [this, source] {
            m_index.changeQuery([source](traceindex::Query& query) { query.source = source; });
        });
        action->setCheckable(true);
        action->setChecked(source == m_index.query().source);
    };
    add(tr("All connections"), {});
    add(tr("The simulator"), {.simulator = true});
    menu->addSeparator();
    const traceindex::Catalog& catalog = m_index.snapshot()->catalog;
    const int count = catalog.connections.size();
    for (int place = count - 1; place >= qMax(0, count - mostListed); --place) {
        const traceindex::ListedConnection& connection = catalog.connections[place];
        const QString text = trace::connectionName(connection.id) + "   " +
                             menu->fontMetrics().elidedText(connection.description, Qt::ElideMiddle, 480);
        add(connection.open ? text : tr("%1 (closed)").arg(text), {.connection = connection.id});
    }
    if (count > mostListed)
        menu->addAction(tr("For an older one, filter with conn:c1"))->setEnabled(false);
}

QString TraceStatus::sourceName(const traceindex::SourceChoice& source)
{
    if (source.simulator)
        return tr("simulator");
    return source.connection == 0 ? tr("all connections") : trace::connectionName(source.connection);
}

} // namespace drawbridge::ui
