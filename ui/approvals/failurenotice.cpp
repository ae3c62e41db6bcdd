#include "ui/approvals/failurenotice.h"

#include "lib/model/desk/teamview.h"
#include "ui/approvals/deskkeys.h"
#include "ui/kit/layouts.h"
#include "ui/kit/toolbutton.h"

#include <QAccessible>

namespace drawbridge::ui {

FailureNotice::FailureNotice(QWidget* parent)
    : Surface(Color::ErrorFill, {}, 0, parent),
      m_heading(wrappedLabel({}, Color::Error, textFont(textSize::body, QFont::DemiBold))), m_call(new Label),
      m_reason(new Label({}, Color::Error, textFont(textSize::small)))
{
    auto* open = new ToolButton({}, tr("Show"), ToolButton::Look::Link);
    open->setToolTip(keysInWords(DeskKey::Failures));
    connect(open, &ToolButton::clicked, this, &FailureNotice::opened);
    m_call->setElideMode(Qt::ElideRight);
    m_reason->setElideMode(Qt::ElideRight);
    QHBoxLayout* top = rowOf(nullptr, 8);
    top->addWidget(new IconLabel("error", Color::Error, 16));
    top->addWidget(m_heading, 1);
    top->addWidget(open);
    QVBoxLayout* column = columnOf(this, 2, {16, 8, 16, 12});
    column->addLayout(top);
    column->addWidget(m_call);
    column->addWidget(m_reason);
    setDividers(Qt::TopEdge);
    setCursor(Qt::PointingHandCursor);
}

void FailureNotice::present(const operators::Failures& failures)
{
    if (failures.records.isEmpty()) {
        m_call->clear();
        m_reason->clear();
        return;
    }
    const operators::RowView latest = operators::endedRow(failures.records.first());
    m_heading->setText(operators::failuresInWords(failures.total));
    m_call->setText(latest.title + QStringLiteral(" · ") + latest.customer);
    m_reason->setText(latest.marks.value(0).words);
    setAccessibleName(m_heading->text());
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void FailureNotice::mouseReleaseEvent(QMouseEvent*)
{
    emit opened();
}

} // namespace drawbridge::ui
