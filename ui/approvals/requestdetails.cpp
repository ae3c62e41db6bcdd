#include "ui/approvals/requestdetails.h"

#include "lib/model/desk/teamview.h"
#include "ui/approvals/argumentpane.h"
#include "ui/approvals/countdown.h"
#include "ui/approvals/longtext.h"
#include "ui/approvals/revealedtext.h"
#include "ui/approvals/wording.h"
#include "ui/kit/flowlayout.h"
#include "ui/kit/layouts.h"
#include "ui/kit/surface.h"

namespace drawbridge::ui {
namespace {

QWidget* smallFact(const QString& name, const QString& value, const QFont& font)
{
    auto* fact = new QWidget;
    auto* shown = new Label(value, Color::Secondary, font);
    shown->setElideMode(Qt::ElideMiddle);
    shown->setMaximumWidth(200);
    QHBoxLayout* row = rowOf(fact, 4, {0, 0, 12, 0});
    row->addWidget(new Label(name, Color::Secondary, textFont(textSize::small)));
    row->addWidget(shown);
    return fact;
}

QWidget* makeExplanation(const operators::Explanation& explanation)
{
    const operators::Status& heading = explanation.heading;
    const bool isQuiet = heading.tone == operators::Tone::Quiet;
    QHBoxLayout* top = rowOf(nullptr, 8);
    top->addWidget(new IconLabel(heading.icon, colorOf(heading.tone), 16));
    top->addWidget(wrappedLabel(heading.words, isQuiet ? Color::Text : colorOf(heading.tone),
                                textFont(textSize::reading, QFont::DemiBold)),
                   1);
    QWidget* body =
        makeTextView(explanation.text.text, isQuiet ? Color::Secondary : Color::Text, textFont(textSize::reading));
    body->setAccessibleName(heading.words);
    auto* note = new QWidget;
    QVBoxLayout* column = columnOf(note, 5);
    column->addLayout(top);
    column->addWidget(body);
    column->addStretch();
    return note;
}

QWidget* makeHappening(const operators::Happening& happening)
{
    const operators::Status& what = happening.what;
    QHBoxLayout* top = rowOf(nullptr, 8);
    top->addWidget(new IconLabel(what.icon, colorOf(what.tone), 16));
    top->addWidget(wrappedLabel(what.words, Color::Text, textFont(textSize::body, QFont::Medium)), 1);
    top->addWidget(new Label(Wording::moment(happening.time), Color::Secondary, textFont(textSize::small)));
    auto* entry = new QWidget;
    QVBoxLayout* column = columnOf(entry, 0);
    column->addLayout(top);
    if (!happening.text.isEmpty()) {
        QWidget* text = makeTextView(happening.text.text, Color::Text, textFont(textSize::reading));
        text->setAccessibleName(what.words);
        QHBoxLayout* indented = rowOf(nullptr, 0, {24, 0, 0, 0});
        indented->addWidget(text);
        column->addLayout(indented);
    }
    return entry;
}

QWidget* highlighted(QWidget* content, Color fill)
{
    auto* card = new Surface(fill, {}, metric::cardRadius);
    rowOf(card, 0, {16, 10, 16, 12})->addWidget(content);
    return card;
}

} // namespace

RequestDetails::RequestDetails(QWidget* parent)
    : QWidget(parent), m_asker(wrappedLabel({}, Color::Secondary, textFont(textSize::reading))),
      m_title(new RevealedText({}, Color::Text, textFont(textSize::title, QFont::DemiBold))),
      m_countdown(new Countdown), m_foremost(columnOf(nullptr, 8)), m_description(columnOf(nullptr, 6)),
      m_arguments(new ArgumentPane), m_argumentsAsked(new ArgumentPane),
      m_explanations(rowOf(nullptr, 24, {0, 12, 0, 0})), m_happenings(columnOf(nullptr, 8)), m_facts(new FlowLayout)
{
    m_title->setAccessibleName(tr("Request"));

    QVBoxLayout* naming = columnOf(nullptr, 0);
    naming->addWidget(m_asker);
    naming->addWidget(m_title);
    QHBoxLayout* header = rowOf(nullptr, 24);
    header->addLayout(naming, 1);
    header->addWidget(m_countdown, 0, Qt::AlignTop);

    QVBoxLayout* column = columnOf(this, 14, {40, 20, 40, 14});
    column->addLayout(header);
    column->addLayout(m_description);
    column->addLayout(m_foremost);
    column->addWidget(m_arguments);
    column->addWidget(m_argumentsAsked);
    column->addLayout(m_explanations);
    column->addLayout(m_happenings);
    column->addStretch(1);
    column->addLayout(m_facts);
}

void RequestDetails::present(const ShownRequest& shown, const operators::RequestView& view)
{
    const operators::Request& request = shown.request;
    const bool isAnother = m_key != request.key;
    m_key = request.key;
    m_wholeTime = Millis(request.expiresAt - request.askedAt);
    m_asker->setText(view.asking);
    m_title->reveal(view.row.title);
    m_countdown->setVisible(!shown.ended);

    emptyLayout(*m_description);
    if (!view.description.isEmpty()) {
        QWidget* text = makeTextView(view.description.text, Color::Text, textFont(textSize::reading));
        text->setAccessibleName(tr("What it does"));
        m_description->addWidget(text);
    }
    if (const QString rules = operators::whyHeld(request); !shown.ended && !rules.isEmpty())
        m_description->addWidget(iconNote("shield", rules, Color::Secondary, textFont()));
    showValues(view, request.schema, isAnother);
    showExplanations(shown, view);
    showHappenings(view.happenings);

    emptyLayout(*m_facts);
    m_facts->addWidget(smallFact(tr("Tool"), view.tool, monoFont()));
    m_facts->addWidget(smallFact(tr("Request"), request.key, monoFont()));
    m_facts->addWidget(smallFact(tr("Asked at"), Wording::moment(request.askedAt, true), textFont(textSize::small)));
}

void RequestDetails::showValues(const operators::RequestView& view, const Json& schema, bool isAnother)
{
    const std::array panes{m_arguments, m_argumentsAsked};
    for (qsizetype index = 0; index < std::ssize(panes); ++index) {
        ArgumentPane* pane = panes[size_t(index)];
        const operators::HeadedValues values = view.values.value(index);
        if (isAnother || values.args != pane->args())
            pane->present(values, schema);
        else
            pane->setHeading(values.heading);
        pane->setVisible(index < view.values.size());
    }
}

void RequestDetails::showExplanations(const ShownRequest& shown, const operators::RequestView& view)
{
    emptyLayout(*m_foremost);
    emptyLayout(*m_explanations);
    for (const operators::Explanation& explanation : view.explanations) {
        if (explanation.heading.tone == operators::Tone::Error)
            m_foremost->addWidget(highlighted(makeExplanation(explanation), Color::ErrorFill));
        else
            m_explanations->addWidget(makeExplanation(explanation), 1);
    }
    if (shown.ended)
        return;
    const QString deadline = operators::ifNobodyDecides().arg(Wording::moment(shown.request.expiresAt, true));
    const operators::Status heading{"clock", operators::Tone::Quiet, tr("If nobody decides")};
    m_explanations->addWidget(makeExplanation({heading, operators::Revealed{deadline}}), 1);
    if (const std::optional<operators::Happening> note = operators::teamView(shown.request, {}, {}).lastNote)
        m_foremost->addWidget(highlighted(makeHappening(*note), Color::Selection));
}

void RequestDetails::showHappenings(const QList<operators::Happening>& happenings)
{
    emptyLayout(*m_happenings);
    if (happenings.isEmpty())
        return;
    m_happenings->addSpacing(4);
    m_happenings->addWidget(
        new Label(tr("What the team did"), Color::Text, textFont(textSize::reading, QFont::DemiBold)));
    for (const operators::Happening& happening : happenings)
        m_happenings->addWidget(makeHappening(happening));
}

void RequestDetails::setTimeLeft(Millis left)
{
    m_countdown->setTime(m_wholeTime, left);
}

} // namespace drawbridge::ui
