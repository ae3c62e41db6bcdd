#include "ui/approvals/customercard.h"

#include "ui/approvals/wording.h"
#include "ui/kit/layouts.h"

#include <QGridLayout>

namespace drawbridge::ui {
namespace {

/// It has one line, as a page's address can be as long as its visitor likes. A tooltip has the rest.
QWidget* makeFactValue(const operators::CustomerFact& fact)
{
    auto* value =
        new Label(operators::escapeHidden(fact.value.text).simplified(), Color::Text, textFont(textSize::small));
    value->setElideMode(Qt::ElideRight);
    value->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return value;
}

} // namespace

CustomerCard::CustomerCard(QWidget* parent) : Surface(Color::Base, {}, 0, parent)
{
    columnOf(this, 4, {16, 8, 16, 10});
    setDividers(Qt::BottomEdge);
}

void CustomerCard::present(const std::optional<operators::CustomerView>& customer)
{
    emptyLayout(*layout());
    setVisible(customer.has_value());
    if (!customer)
        return;
    const operators::Status& trust = customer->trust;
    setColors(trust.tone == operators::Tone::Warning ? Color::WarningFill : Color::Base);
    auto* name = new Label(customer->name, Color::Text, textFont(textSize::reading, QFont::DemiBold));
    name->setElideMode(Qt::ElideRight);
    layout()->addWidget(name);
    layout()->addWidget(iconNote(trust.icon, trust.words, colorOf(trust.tone), textFont(textSize::small)));
    if (customer->facts.isEmpty())
        return;

    auto* facts = new QWidget;
    auto* grid = new QGridLayout(facts);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    for (int line = 0; line < customer->facts.size(); ++line) {
        const operators::CustomerFact& fact = customer->facts[line];
        grid->addWidget(new Label(fact.label, Color::Secondary, textFont(textSize::small)), line, 0);
        grid->addWidget(makeFactValue(fact), line, 1);
    }
    layout()->addWidget(facts);
}

} // namespace drawbridge::ui
