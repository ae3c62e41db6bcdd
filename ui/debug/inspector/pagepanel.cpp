#include "ui/debug/inspector/pagepanel.h"

#include "ui/debug/inspector/pagechangesview.h"
#include "ui/debug/inspector/parts.h"
#include "ui/kit/label.h"
#include "ui/kit/layouts.h"
#include "ui/kit/surface.h"
#include "ui/kit/toolbutton.h"

#include <QGridLayout>

namespace drawbridge::ui {

PagePanel::PagePanel(QWidget* parent)
    : QWidget(parent), m_before(makeShortLine({}, Color::Secondary, textFont(textSize::small, QFont::Medium))),
      m_after(makeShortLine({}, Color::Secondary, textFont(textSize::small, QFont::Medium))),
      m_changesOnly(new ToolButton("filter", tr("Changes only"))), m_caveat(makeParagraph({}, Color::Warning)),
      m_view(new PageChangesView)
{
    m_changesOnly->setObjectName("changesOnly");
    m_changesOnly->setCheckable(true);
    connect(m_changesOnly, &ToolButton::toggled, this, &PagePanel::showRows);

    auto* head = new Surface(Color::Base);
    head->setDividers(Qt::BottomEdge);
    auto* grid = new QGridLayout(head);
    grid->setContentsMargins(metric::panePadding, 2, metric::panePadding, 3);
    grid->setHorizontalSpacing(PageChangesView::verdictWidth);
    grid->setVerticalSpacing(0);
    grid->setRowMinimumHeight(0, metric::buttonHeight);
    auto* right = new QHBoxLayout;
    right->setSpacing(8);
    right->addWidget(m_after, 1);
    right->addWidget(m_changesOnly);
    grid->addWidget(m_before, 0, 0);
    grid->addLayout(right, 0, 1);
    grid->addWidget(m_caveat, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(head);
    column->addWidget(m_view, 1);
}

void PagePanel::setPage(const inspect::Inspection::Page& page)
{
    m_page = page;
    m_before->setText(beforeHeading());
    m_after->setText(afterHeading());
    m_before->setColor(page.beforeInferred ? Color::Warning : Color::Secondary);
    m_after->setColor(page.afterInferred ? Color::Warning : Color::Secondary);
    m_changesOnly->setVisible(hasBefore());
    m_caveat->setText(caveat());
    m_caveat->setVisible(!m_caveat->text().isEmpty());
    showRows();
}

QString PagePanel::beforeHeading() const
{
    if (!hasBefore())
        return tr("Manifest #%1").arg(m_page.after.frame);
    if (m_page.beforeInferred)
        return tr("Before · inferred from manifest #%1 and later replies").arg(m_page.before.frame);
    return tr("Before · manifest #%1").arg(m_page.before.frame);
}

QString PagePanel::afterHeading() const
{
    if (!hasBefore())
        return {};
    if (m_page.afterInferred)
        return tr("After · inferred from the reply");
    if (m_page.afterIsOfLaterTurn)
        return tr("After · manifest #%1, of a later turn").arg(m_page.after.frame);
    return tr("After · manifest #%1").arg(m_page.after.frame);
}

QString PagePanel::caveat() const
{
    if (m_page.shortened)
        return tr("The manifest is too long to draw whole, so only its beginning is shown.");
    if (!m_page.unmappedBefore.isEmpty() || !m_page.unmappedAfter.isEmpty())
        return tr(
            "Elements of another shape are shown raw, at the end. Map their names under dialect in the workspace.");
    if (m_page.incomplete)
        return tr("The trace does not list all that this batch changed, so the page after it may differ.");
    return {};
}

void PagePanel::showRows()
{
    m_view->setPage(m_page, m_changesOnly->isChecked() && hasBefore());
}

} // namespace drawbridge::ui
