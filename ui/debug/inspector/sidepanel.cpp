#include "ui/debug/inspector/sidepanel.h"

#include "lib/base/transport/closecode.h"
#include "lib/trace/inspect/inspection.h"
#include "ui/debug/inspector/parts.h"
#include "ui/debug/inspector/steplist.h"
#include "ui/kit/label.h"
#include "ui/kit/surface.h"
#include "ui/kit/toolbutton.h"

#include <QVBoxLayout>
#include <algorithm>

namespace drawbridge::ui {
namespace {

using inspect::Inspection;
using lint::durationText;

constexpr qsizetype maxFactsShown = 16;
constexpr qsizetype maxFieldsShown = 60;

struct ReplyFact {
    QString name;
    QString value;
};

QList<ReplyFact> factsOfReply(const Json& reply)
{
    QList<ReplyFact> facts;
    for (const char* key : {"plannedSteps", "stoppedAt", "addedTotal", "removedTotal", "pressed", "ok", "reason",
                            "moved", "at_top", "at_bottom", "section", "next", "handled_by_host"}) {
        if (const Json* value = reply.find(key))
            facts.append({key, lint::briefJson(*value)});
    }
    for (const Json::Member& list : reply["rows"].members().mid(0, maxFactsShown))
        facts.append({"rows." + list.key.left(80), lint::briefJson(list.value)});
    if (const Json& elements = reply["elements"]; elements.isArray())
        facts.append({"elements", QString::number(elements.items().size())});
    return facts;
}

/// Names differ at their ends, as addedTotal and removedTotal or two paths into one list do. So one that has no room is
/// shortened in its middle.
Label* makeFieldName(const QString& name, Color color)
{
    auto* label = new Label(name, color, monoFont());
    label->setElideMode(Qt::ElideMiddle);
    constexpr int alwaysShown = 180;
    label->setMinimumWidth(std::min(label->sizeHint().width(), alwaysShown));
    return label;
}

} // namespace

SidePanel::SidePanel(QWidget* parent) : QScrollArea(parent), m_steps(new StepList(StepList::Form::Brief))
{
    setAccessibleName(tr("Reply and fields"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(220);
    auto* content = new Surface(Color::Window);
    m_column = new QVBoxLayout(content);
    m_column->setContentsMargins(0, 6, 0, 8);
    m_column->setSpacing(0);
    m_column->addWidget(m_steps);
    m_column->addStretch();
    setWidget(content);
}

void SidePanel::setInspection(const Inspection& inspection)
{
    QVBoxLayout* above = renewColumn(m_above, m_column, 0);
    QVBoxLayout* below = renewColumn(m_below, m_column, 2);
    const bool paired = inspection.partner || inspection.bridge;
    if (!inspection.turn.isEmpty())
        above->addWidget(makeParagraph(inspection.turn));
    if (paired)
        addPartner(above, inspection);
    const QList<lint::StepReport> steps = inspection.bridge ? inspection.bridge->steps : QList<lint::StepReport>();
    m_steps->setSteps(steps, inspection.partner.has_value());
    m_steps->setVisible(!steps.isEmpty());
    if (!steps.isEmpty()) {
        const QFont font = textFont(textSize::badge);
        addLine(above, makeShortLine(tr("Step and target"), Color::Secondary, font),
                makeShortLine(tr("Value read back"), Color::Secondary, font));
        above->addSpacing(4);
    }
    if (inspection.bridge)
        addReplyFacts(below, inspection);
    if (paired)
        addDivider(below);
    else
        below->addSpacing(4);
    addFields(below, inspection);
}

QString SidePanel::timingText(const Inspection& inspection)
{
    const std::optional<Inspection::Partner>& partner = inspection.partner;
    if (!inspection.bridge)
        return partner ? durationText(partner->latency) : QString();
    const QString deadline = durationText(inspection.bridge->exchange.deadline);
    if (!partner)
        return tr("none, due within %1").arg(deadline);
    const QString pattern = inspection.bridge->exchange.isLate() ? tr("%1 of %2, late") : tr("%1 of %2");
    return pattern.arg(durationText(partner->latency), deadline);
}

void SidePanel::addPartner(QVBoxLayout* column, const Inspection& inspection)
{
    const std::optional<Inspection::Partner>& partner = inspection.partner;
    const bool partnerIsRequest = partner && !partner->isAnswer;
    Label* heading = makePanelHeading(partnerIsRequest ? tr("Request") : tr("Reply"));
    heading->setMinimumHeight(metric::buttonHeight);
    const bool late = inspection.bridge && inspection.bridge->exchange.isLate();
    auto* timing =
        new Label(timingText(inspection), late ? Color::Warning : Color::Secondary, textFont(textSize::small));
    QHBoxLayout* line = addLine(column, heading, timing);
    if (!partner)
        return;
    auto* link = new ToolButton({}, frameTitle(partner->frame, partner->type), ToolButton::Look::Link);
    link->setObjectName("partner");
    link->setFont(monoFont());
    connect(link, &ToolButton::clicked, this, [this, entry = partner->entry] { emit entryRequested(entry); });
    line->insertWidget(1, link);
}

void SidePanel::addReplyFacts(QVBoxLayout* column, const Inspection& inspection)
{
    const QList<ReplyFact> facts = factsOfReply(inspection.bridge ? inspection.bridge->reply : Json());
    if (facts.isEmpty())
        return;
    addDivider(column);
    for (const ReplyFact& fact : facts)
        addLine(column, makeFieldName(fact.name, Color::Secondary), makeShortLine(fact.value, Color::Text, monoFont()));
}

QString SidePanel::describeClose(int code)
{
    switch (code) {
    case transport::closecode::normal:
    case transport::closecode::none:
        return tr("The connection was closed normally.");
    case trace::Closing::unknownCode:
        return tr("The connection has ended. The browser tells neither the code nor which side closed it.");
    case transport::closecode::goingAway:
        return tr("One side went away, as when a page is left or a server shuts down.");
    case transport::closecode::lost:
        return tr("The connection was lost, with no close frame.");
    case transport::closecode::policyViolation:
        return tr("The server refused the key, the token or the origin.");
    case transport::closecode::tooBig:
        return tr("A message was too large.");
    case transport::closecode::heartbeatTimeout:
        return tr("The client did not answer the heartbeat, and should reconnect.");
    default:
        return tr("The connection was closed with the code %1.").arg(code);
    }
}

QString SidePanel::describeEntry(const Inspection& inspection)
{
    trace::Entry entry = inspection.entry;
    entry.data = inspection.bytes;
    if (entry.kind == trace::EntryKind::Open)
        return tr("Connection %1 opened with this request.").arg(trace::connectionName(entry.connection));
    if (entry.kind == trace::EntryKind::Close)
        return describeClose(trace::Closing::read(entry).code);
    if (entry.isSpan())
        return tr("The agent’s own work, as the recording keeps it. It was on no connection.");
    if (entry.binary)
        return tr("A binary frame, shown in hexadecimal. Neither protocol has those.");
    if (!inspection.listing.isJson)
        return tr("The frame is not JSON, so it is shown as it came.");
    if (!inspection.protocol)
        return tr("The connection has not shown either protocol, so the fields are not explained.");
    if (inspection.listing.notes.isEmpty())
        return tr("This side of the protocol has no such frame, so the fields are not explained.");
    return {};
}

void SidePanel::addFields(QVBoxLayout* column, const Inspection& inspection)
{
    if (const QString about = describeEntry(inspection); !about.isEmpty()) {
        column->addWidget(makeParagraph(about));
        return;
    }
    column->addWidget(makePanelHeading(tr("Fields")));
    QList<lint::FieldNote> notes = inspection.listing.notes;
    // Missing fields come first, as they are what the reader must mend.
    std::ranges::stable_sort(notes, std::greater(), &lint::FieldNote::missing);
    for (const lint::FieldNote& note : notes.mid(0, maxFieldsShown)) {
        column->addSpacing(6);
        const Color pathColor = note.missing ? Color::Error : Color::Accent;
        const Color formColor = note.missing ? Color::Error : Color::Secondary;
        const QString form = note.missing ? tr("missing: %1").arg(note.form) : note.form;
        addLine(column, makeFieldName(note.path, pathColor), makeShortLine(form, formColor, textFont(textSize::badge)));
        column->addWidget(makeParagraph(note.meaning));
    }
}

} // namespace drawbridge::ui
