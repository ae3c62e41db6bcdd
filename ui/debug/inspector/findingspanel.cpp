#include "ui/debug/inspector/findingspanel.h"

#include "lib/trace/inspect/inspection.h"
#include "ui/debug/inspector/parts.h"
#include "ui/kit/label.h"
#include "ui/kit/surface.h"
#include "ui/kit/toolbutton.h"

#include <QGridLayout>
#include <QPushButton>

namespace drawbridge::ui {

FindingsPanel::FindingsPanel(QWidget* parent) : QScrollArea(parent)
{
    setAccessibleName(tr("Findings"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    auto* content = new Surface(Color::Base);
    m_column = new QVBoxLayout(content);
    m_column->setContentsMargins(0, metric::panePadding, 0, metric::panePadding);
    m_column->addStretch();
    setWidget(content);
}

void FindingsPanel::setInspection(const inspect::Inspection& inspection)
{
    constexpr qsizetype mostShown = 100;
    QVBoxLayout* cards = renewColumn(m_cards, m_column, 0);
    cards->setSpacing(8);
    for (const lint::Finding& finding : inspection.findings.mid(0, mostShown))
        cards->addWidget(makeCard(finding, finding.entry != inspection.self.entry));
    const qsizetype leftOut = inspection.findings.size() - mostShown;
    if (leftOut > 0)
        cards->addWidget(makeParagraph(tr("The lint command lists the other %1.").arg(leftOut)));
}

QWidget* FindingsPanel::makeCard(const lint::Finding& finding, bool isOnPartner)
{
    const lint::RuleInfo& rule = lint::ruleInfo(finding.rule);
    const bool isError = rule.severity == lint::Severity::Error;
    const Color tone = isError ? Color::Error : Color::Warning;
    auto* card = new Surface(Color::Window, Color::Divider, metric::cardRadius);
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(metric::panePadding, 8, metric::panePadding, 10);
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(4);
    grid->addWidget(new IconLabel(isError ? "error" : "warning", tone), 0, 0);

    auto* title = new QHBoxLayout;
    title->setSpacing(8);
    title->addWidget(makeParagraph(finding.message, tone, textFont(textSize::body, QFont::Medium)), 1);
    if (isOnPartner) {
        auto* link = new ToolButton({}, frameTitle(finding.frame, {}), ToolButton::Look::Link);
        link->setFont(monoFont());
        connect(link, &ToolButton::clicked, this, [this, entry = finding.entry] { emit entryRequested(entry); });
        title->addWidget(link);
    }
    title->addWidget(new Label(isError ? tr("Error") : tr("Warning"), Color::Secondary, textFont(textSize::small)));
    title->addWidget(new Label(rule.name, Color::Secondary, monoFont()));
    grid->addLayout(title, 0, 1);
    grid->addWidget(makeParagraph(tr("Rule: %1").arg(rule.demand())), 1, 1);
    grid->addWidget(makeParagraph(finding.advice(), Color::Text), 2, 1);
    if (finding.rule == lint::Rule::UnusualShape) {
        auto* propose = new QPushButton(tr("Propose a dialect…"));
        connect(propose, &QPushButton::clicked, this, &FindingsPanel::dialectRequested);
        grid->addWidget(propose, 3, 1, Qt::AlignLeft);
    }
    return card;
}

} // namespace drawbridge::ui
